"""The committed kits say and show what a fresh build does."""

import pytest

from docs.refresh import READY, pdfs_of, ready_to_print
from tests import pdfs
from tests.kits import files, write_deck

ADVICE = "Run `make ready-to-print`, and commit the result."


@pytest.mark.parametrize("folder", ready_to_print())
def test_the_committed_kit_is_current(folder):
    fresh = pdfs_of(ready_to_print()[folder])
    committed = {path.name: path for path in (READY / folder).glob("*.pdf")}
    assert committed.keys() == fresh.keys(), ADVICE
    for name, path in committed.items():
        assert pdfs.changed_pages(path, fresh[name]) == [], f"{name} has changed. {ADVICE}"


def test_the_comparison_sees_one_small_icon_change(tmp_path):
    def cards(jobs):
        deck = write_deck(tmp_path, {}, {"twists": [{"who": "Cook", "reward": "half"}]}, jobs=jobs)
        return files(deck, only="cards", layout="single")["cards.pdf"]

    before, after = cards({"Cook": "lemon"}), cards({"Cook": "carrot"})
    assert pdfs.page_texts(before) == pdfs.page_texts(after)
    assert len(pdfs.changed_pages(before, after)) == 1
    assert pdfs.changed_pages(before, before + b"\n") == []
