"""Short ways to try a look on a deck of one card."""

from generator import check
from tests.meaning.pages import printed

DILEMMA = {
    "title": "Last Bun",
    "story": "One bun is left.",
    "rewards": {"cooperate": [3, 0], "defect": [5, 1]},
}


def front(folder, look, deck=None, **options):
    """The first card of a deck in this look, as it is printed."""
    (path := folder / "look.yaml").write_text(look, "utf-8")
    deck = (deck or {"dilemmas": [DILEMMA], "votes": {"pairs": 0}}) | {"look": "look.yaml"}
    return printed(deck, "cards", [path], layout="single", **options)[0]


def faults(folder, look, **options):
    """What `check` says of the cards of a small deck in this look."""
    (folder / "look.yaml").write_text(look, "utf-8")
    (deck := folder / "deck.yaml").write_text(f"look: look.yaml\ndilemmas: [{DILEMMA}]")
    return check(deck, **{"only": "cards"} | options)
