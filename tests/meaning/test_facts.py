"""The line of facts on the cover and the box: how many play, how old they are, and for how long."""

import pytest

from tests.meaning.pages import printed
from tests.meaning.places import gap


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("part", ["rules", "box"])
def test_no_line_starts_or_ends_with_a_dot_that_parts_two_facts(look, part, language):
    page = printed({"game": "drinking"}, part, look=look, language=language)[0]
    words = [word for word in page.words if not word.turn]
    dots = [word for word in words if word.name == "·"]
    assert len(dots) >= 3
    for dot in dots:
        beside = [word for word in words if abs(word.y - dot.y) < 2 and gap(word, dot) < 10]
        assert min(word.x for word in beside) < dot.x < max(word.x for word in beside), beside
