"""Game theory of symmetric two-choice tables. It reads and writes nothing."""
