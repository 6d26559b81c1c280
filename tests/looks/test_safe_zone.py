"""Text and icons that a user's look puts within 3 mm of the cut are reported."""

import pytest

from tests.looks.trying import faults


def card(part):
    return f"templates:\n  dilemma:\n    overlay:\n      - {part}\n"


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (
            "{name: stamp, icon: star, size: 9, at: [0%, 50%], offset: [2mm, 0]}",
            "“stamp”: It is 2.0",
        ),
        ('{text: "{title}", valign: top, padding: [0, 20]}', "text “{title}”"),
        ("{text: Hello, align: right, offset: [5, 0]}", "runs past the cut"),
        ("{text: Hello, turn: 90, width: 10, height: 99, at: [100%, 50%]}", "from the cut"),
    ],
)
def test_a_part_outside_is_named_with_its_line(tmp_path, part, words):
    [found] = faults(tmp_path, card(part))
    assert (found.severity, found.file, found.line) == ("warning", str(tmp_path / "look.yaml"), 4)
    assert words in str(found)


@pytest.mark.parametrize(
    "part",
    [
        "{icon: star, size: 9, at: [0%, 50%], offset: [3mm, 0]}",
        "{text: Hello, align: center, fill: accent, pattern: {name: rays, color: white}}",
        "{icon: star, size: 200%, bleed: all}",
        "{width: 50%, height: 50%, clip: yes, overlay: [{icon: star, size: 400%}]}",
    ],
)
def test_what_is_inside_or_meant_to_bleed_is_not(tmp_path, part):
    assert faults(tmp_path, card(part)) == ()


def test_an_inherited_part_is_blamed_on_the_change_that_moved_it(tmp_path):
    found = faults(tmp_path, "parts:\n  foot: {padding: 0, height: 7}")
    assert {(own.line, own.place.subject) for own in found} == {
        (2, "text “kind”"),
        (2, "text “number”"),
    }
