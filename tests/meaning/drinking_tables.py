"""Readers for the two tables that the one-page table and the rulebook both print."""

from tests.meaning.decks import AMOUNTS, COLUMNS, LABELS, OUTCOMES, RANKS, ROWS
from tests.meaning.places import cell_of, gap, heading_of, nearest, united


def headings(page):
    """The row and column headings of the table that has “You play” in its corner."""
    corner = page.label("You play")
    columns = [nearest(corner, page.labels(text)) for text in COLUMNS]
    rows = [nearest(corner, [m for m in page.labels(text) if m.y > corner.y]) for text in ROWS]
    return rows, columns


def outcomes(page):
    """Each outcome's words, by the row and column in which they lie."""
    rows, columns = headings(page)
    return {cell_of(page.label(text), rows, columns): text for text in OUTCOMES.values()}


def rank_headings(page):
    """Each rank that has a club sign right beside it, together with that sign."""
    ranks = [word for word in page.words if word.name in RANKS and not word.turn]
    pairs = [(nearest(sign, ranks), sign) for sign in page.icons("clubs") if not sign.turn]
    return [united(pair[0].name, pair) for pair in pairs if gap(*pair) < pair[1].height / 2]


def penalties(page, below):
    """The amount and the label under each rank, in the part of the page below a mark."""
    ranks = [rank for rank in rank_headings(page) if rank.y > below.y]

    def by_rank(marks):
        return {heading_of(mark, ranks).name: mark.name for mark in marks if mark.y > below.y}

    amounts = by_rank(page.phrases(*(f"{amount} chilies" for amount in AMOUNTS.values())))
    labels = by_rank(page.labels(*(label for label, _ in LABELS.values())))
    return {rank: int(text.split()[0]) for rank, text in amounts.items()}, labels
