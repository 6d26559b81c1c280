"""The tree that every file format is read into."""

from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Node:
    """Text as typed, a list, or a mapping (in which a key may occur twice)."""

    value: "str | list[Node] | dict[Node, Node]"
    line: int
    cell: str = ""  # in a spreadsheet: row 4, column C
    cut_off: str = ""  # in YAML: a comment that looks like the rest of this text
    reused: bool = False  # in YAML: an alias refers to this
