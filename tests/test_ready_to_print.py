"""The committed kits say what a fresh build says."""

from pathlib import Path

import pytest

from generator.building.built_ins import DEFAULT_SOURCES
from tests import pdfs
from tests.kits import files

READY = Path(__file__).parent.parent / "output" / "ready-to-print"


@pytest.mark.parametrize("source", DEFAULT_SOURCES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_committed_kit_is_current(paper, source):
    fresh = {
        name: pdfs.page_texts(content)
        for name, content in files(source, paper=paper).items()
        if name.endswith(".pdf")
    }
    committed = {
        path.name: pdfs.page_texts(path) for path in (READY / paper / source).glob("*.pdf")
    }
    assert committed == fresh, "Run `make ready-to-print`, and commit the result."
