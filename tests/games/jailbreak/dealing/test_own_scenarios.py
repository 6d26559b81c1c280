"""A scenario file can be a spreadsheet, and can carry pictures and markup into the drawn deck."""

import pytest
from PIL import Image

from generator.building.random_decks import write_random_deck
from generator.diagnostics import DeckError, Problems
from generator.games.jailbreak.file.scenarios import read_theme
from generator.options import parse_options
from tests import pdfs
from tests.formats.reading import as_xlsx
from tests.kits import files

ROWS = [
    ["theme", "club"],
    ["markup", "true"],
    ["Title", "Family", "Participants", "Image", "Wording", "Wording 2", "Slots"],
    [
        "The *Minibus*",
        "threshold",
        "3, 4",
        "file: bus.png, fit: whole",
        "{Needed} fares get you, **at last**, to {place}.",
        "It runs, **at last**, if {needed} pay.",
        "place: [the final, the sea]",
    ],
]


@pytest.fixture
def sheet(tmp_path):
    Image.new("RGB", (600, 300), "red").save(tmp_path / "bus.png")
    (tmp_path / "mine.xlsx").write_bytes(as_xlsx(ROWS))
    return tmp_path / "mine.xlsx"


def test_a_row_is_a_scenario(sheet):
    theme = read_theme(sheet, Problems())
    [scenario] = theme.scenarios
    assert (theme.name, scenario.title, scenario.participants) == ("club", "The Minibus", (3, 4))
    assert scenario.stories(3, 2) == [
        "Two fares get you, **at last**, to the final.",
        "Two fares get you, **at last**, to the sea.",
        "It runs, **at last**, if two pay.",
    ]


def test_a_deck_saved_in_another_folder_keeps_the_picture_and_the_markup(sheet, tmp_path):
    deck = tmp_path / "elsewhere" / "deck.yaml"
    write_random_deck(parse_options(scenarios=sheet, cards=1, seed=1), deck)
    page = pdfs.pages(files(deck, only="cards", layout="single")["cards.pdf"])[0]
    [picture] = page.images
    assert picture["width"] == pytest.approx(2 * picture["height"], rel=0.01)
    assert "*" not in page.extract_text()
    assert "Italic" in page.chars[5]["fontname"]


def test_a_mistake_is_reported_at_its_cell(sheet, tmp_path):
    (tmp_path / "bus.png").unlink()
    with pytest.raises(DeckError, match=r"row 4, column D.*“bus.png” does not exist"):
        read_theme(sheet, Problems())
