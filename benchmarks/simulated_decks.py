"""The decks on which `analyze` and `balance` are timed."""

from collections.abc import Iterable

_Rows = tuple[list[int], list[int]]


def too_tempting() -> str:
    """32 cards in a usual mix of families, on which defecting pays far too well."""
    tables: list[_Rows] = [([3, 0], [5, 2])] * 14 + [([4, 2, 0], [5, 3, 1])] * 3
    tables += [([4, 0], [3, 3])] * 6 + [([3, 1], [6, 0])] * 5 + [([3, 3, 0], [6, 2, 2])] * 4
    return _deck(tables)


def large_rewards(with_tiles: bool) -> str:
    """15 cards, and if asked one tile of each value to 99, which makes exact sums hard to find."""
    tiles = ", ".join(f"{{value: {value}, count: 1}}" for value in range(1, 100))
    deck = _deck(([60 + n, 3], [80 + n, 11]) for n in range(15))
    return f"{deck}tiles: [{tiles}]\n" if with_tiles else deck


def _deck(tables: Iterable[_Rows]) -> str:
    return "dilemmas:\n" + "".join(
        f"  - {{title: Card {n}, story: A story., rewards: {{cooperate: {c}, defect: {d}}}}}\n"
        for n, (c, d) in enumerate(tables, start=1)
    )
