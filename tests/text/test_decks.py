"""Fonts, scripts and emoji, from the deck file to the printed card."""

import shutil

from generator.diagnostics import Problems
from generator.games.files import file_keys, read_game
from tests import pdfs
from tests.kits import files, write_deck
from tests.text.samples import noto


def card_text(deck):
    pdf = files(deck, only="cards", layout="single", select="1")["cards.pdf"]
    return pdfs.page_texts(pdf)[0]


def test_a_list_of_fallback_fonts_prints_several_scripts_and_is_written_back(tmp_path):
    names = [f"{script}.ttf" for script in ("Hebrew", "Arabic", "Thai")]
    for name in names:
        shutil.copy(noto(name.removesuffix(".ttf")), tmp_path / name)
    deck = write_deck(tmp_path, {"title": "עוגה", "story": "كعكة\nเค้ก"}, fonts={"fallback": names})
    assert {"עוגה", "كعكة", "เค้ก"} <= set(card_text(deck).split())
    assert file_keys(read_game(deck, Problems()))["fonts"] == {"fallback": names}


def test_emoji_arrows_and_keycaps_need_no_font_of_ones_own(tmp_path):
    deck = write_deck(tmp_path, {"story": "Take 1️⃣ sip ➜ 🙏🤔😎🙈🤫🥰", "icon": "👨‍👩‍👧"})
    assert "1️⃣sip➜🙏🤔😎🙈🤫🥰" in card_text(deck).replace(" ", "")


def test_a_long_german_title_is_hyphenated_at_its_soft_hyphen(tmp_path):
    deck = write_deck(tmp_path, {"title": "Wohngemeinschafts\xadputzplan"})
    pdf = files(deck, only="cards", layout="single", select="1")["cards.pdf"]
    lines = pdfs.pages(pdf)[0].extract_text().lower().splitlines()
    assert any(line.endswith("schafts-") for line in lines)
