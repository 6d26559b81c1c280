import io
import zipfile

import pytest

from generator.diagnostics import Problems
from generator.formats.limits import MOST_BYTES, MOST_ERRORS
from generator.games.files import read_game, write_game
from tests.formats.reading import card, clean, drinking, only, read

_ALIASES = "a0: &a0 [x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)
)


def _workbook(change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(write_game(clean(drinking("")), ".xlsx"))) as sound,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as changed,
    ):
        for name in sound.namelist():
            part = sound.read(name)
            changed.writestr(name, change(part) if "sheet1" in name else part)
    return file.getvalue()


REFUSED = {
    "copies.yaml": (lambda: card("copies: 20000") + card()[10:], "past 20,000 cards"),
    "items.yaml": (lambda: "dilemmas:\n" + "- x\n" * 20_001, "past 20,000 cards"),
    "rows.csv": (lambda: "card,amount\n" + "J,1\n" * 30_000, "past 20,000 cards"),
    "large.yaml": (lambda: b"#" * (MOST_BYTES + 1), "over 20 MB"),
    "large.xlsx": (lambda: _workbook(lambda xml: xml + b" " * MOST_BYTES), "over 20 MB"),
    "deep.yaml": (lambda: "a: " + "[" * 50 + "]" * 50, "50 levels"),
    "deeper.yaml": (lambda: "a: " + "[" * 5000, "50 levels"),
    "aliases.yaml": (lambda: _ALIASES, "aliases written out"),
    "circle.yaml": (lambda: "dilemmas: &a [*a]", "brackets"),
    "long.yaml": (lambda: card(story="x" * 5001), "5,000 characters"),
    "entities.xlsx": (
        lambda: _workbook(lambda xml: b'<!DOCTYPE a [<!ENTITY a "a">]>' + xml),
        "damaged",
    ),
    "binary.yaml": (lambda: bytes(range(256)), "not a text file"),
    "text.xlsx": (lambda: "card,amount", "not an XLSX workbook"),
    "deck.docx": (lambda: "", ".yaml, .yml, .csv, .tsv, .xlsx"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_says_why(name):
    content, words = REFUSED[name]
    assert words in str(only("error", content(), name))


def test_a_deck_at_the_limit_is_read():
    assert len(list(clean(card("copies: 20000")).numbered())) == 20_000


def test_reading_stops_when_there_are_more_errors_than_anyone_would_read():
    game, found = read("dilemmas:\n" + "- x\n" * 2000)
    assert (game, len(found)) == (None, MOST_ERRORS + 1)
    assert "stopped" in found[-1].message


@pytest.mark.parametrize(("name", "words"), [("no.yaml", "no such file"), (".", "is a folder")])
def test_what_is_not_a_file_gets_one_line(tmp_path, name, words):
    problems = Problems()
    assert read_game(tmp_path / name, problems) is None
    [line] = "\n".join(map(str, problems.diagnostics)).splitlines()
    assert words in line
