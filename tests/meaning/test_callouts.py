"""In “Reading a card”, each note's line must end at the part that the note describes."""

import pytest

from tests.meaning.decks import DRINKING, UNIT_ICON, dilemma, jailbreak
from tests.meaning.pages import printed
from tests.meaning.places import nearest, united

SLACK = 2  # points by which a line may pass over or under its part


def section(pages, heading):
    """A section's page, and a filter for the marks that lie in that section."""
    page = next(page for page in pages if heading in page.headings)
    top = page.label(heading).bottom
    later = [mark.top for mark in page.labels(*page.headings) if mark.top > top]
    bottom = min(later, default=max(line.top for line in page.lines))
    return page, lambda marks: [mark for mark in marks if top < mark.y < bottom]


def assert_each_line_ends_at_its_part(page, parts, others=()):
    """Of all that is level with a line's end, the nearest is the part named by the line's note."""
    marks = [*(united(note, marks) for note, marks in parts.items()), *others]
    for note in parts:
        tip = page.pointed_at(max(page.phrases(note), key=lambda lead: lead.height))
        level = [mark for mark in marks if mark.top - SLACK < tip.y < mark.bottom + SLACK]
        assert nearest(tip, level).name == note


def test_the_lines_on_a_dilemma(look):
    card = dilemma("Pair", [23, 10], [35, 17], pick="rested")
    page, within = section(printed(jailbreak(card), "rules", look=look), "Reading a card")
    words = {
        "Who takes part": ["You + 1"],
        "The story": [card["story"]],
        "Your points": ["if they cooperate", "23", "10", "35", "17"],
        "Special rule": ["Pick someone who sat out last turn"],
        "The foot": ["Prisoner’s dilemma", "01"],
    }
    parts = {note: within(page.phrases(*texts)) for note, texts in words.items()}
    assert_each_line_ends_at_its_part(page, parts, within(page.labels("Pair")))


@pytest.mark.parametrize("note", ["The name", "The picture"])
def test_the_lines_on_a_penalty(look, note):
    penalty = {"amount": 3, "label": "Herring", "icon": "fish"} if note == "The name" else 3
    deck = DRINKING | {"penalties": dict.fromkeys(DRINKING["penalties"], 1) | {"K": penalty}}
    page, within = section(printed(deck, "rules", look=look), "Reading a penalty")
    index = within([*page.icons("clubs"), *(word for word in page.words if word.name == "K")])
    parts = {
        "Rank and suit": [mark for mark in index if not mark.turn],
        "The amount How many": within(page.labels("3")),
        note: within(page.labels("Herring") + page.icons("fish", UNIT_ICON)),
        "The foot": within(page.phrases("Penalty card", "39")),
    }
    upside_down = united("The lower index", [mark for mark in index if mark.turn])
    assert_each_line_ends_at_its_part(page, parts, [upside_down])
