"""Office Politics, and the page of the manual that builds it."""

import pytest
import yaml

from docs.refresh import DECK, EXAMPLE, LOOK, follow_steps
from generator import check


@pytest.mark.parametrize("options", [{}, {"ink": "low", "only": "cards", "card_size": "bridge"}])
def test_the_example_has_no_warning(options):
    assert [str(found) for found in check(EXAMPLE / DECK, **options)] == []


def test_each_step_prints_and_the_last_has_the_examples_look(tmp_path):
    found = [list(map(str, check(deck, only="cards"))) for deck in follow_steps(tmp_path)]
    assert found == [[]] * 6
    made, shipped = (yaml.safe_load((own / LOOK).read_bytes()) for own in (tmp_path, EXAMPLE))
    assert made == shipped
