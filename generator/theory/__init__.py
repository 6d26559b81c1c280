"""Game theory of symmetric two-choice tables. Numbers in, numbers out; no I/O."""
