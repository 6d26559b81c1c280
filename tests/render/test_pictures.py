"""Users' pictures and fonts, from the deck file to the page."""

import shutil

import pytest
from PIL import Image

from generator.building.kits import check_source
from generator.options import Options
from generator.resources import package_file
from tests import pdfs
from tests.kits import files, write_deck

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 160, 0)
EXIF_ORIENTATION, TURN_CLOCKWISE = 0x0112, 6


def card(deck):
    return files(deck, only="cards", layout="single", bleed="0", select="1")["cards.pdf"]


def printed_picture(folder, name):
    pdf = card(write_deck(folder, {"image": name}))
    [box] = pdfs.pages(pdf)[0].images
    return pdfs.images(pdf, dpi=72)[0].crop((box["x0"], box["top"], box["x1"], box["bottom"]))


def colour(image, across, down):
    return pytest.approx(image.getpixel((image.width * across, image.height * down)), abs=12)


def test_exif_rotation_is_obeyed(tmp_path):
    image, exif = Image.new("RGB", (600, 600), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 300, 600))
    exif[EXIF_ORIENTATION] = TURN_CLOCKWISE
    image.save(tmp_path / "photo.jpg", exif=exif)
    picture = printed_picture(tmp_path, "photo.jpg")
    assert (colour(picture, 0.7, 0.2), colour(picture, 0.3, 0.8)) == (RED, BLUE)


def test_a_wide_picture_is_cropped_and_not_squeezed(tmp_path):
    image = Image.new("RGB", (3000, 500), RED)
    image.paste(GREEN, (1000, 0, 2000, 500))
    image.save(tmp_path / "wide.png")
    picture = printed_picture(tmp_path, "wide.png")
    assert colour(picture, 0.05, 0.5) == GREEN
    assert colour(picture, 0.95, 0.5) == GREEN


@pytest.mark.parametrize(
    ("mode", "value", "name", "expected"),
    [
        ("CMYK", (255, 0, 0, 0), "a.jpg", (0, 174, 239)),
        ("I;16", 32896, "a.png", (128, 128, 128)),
        ("L", 60, "a.jpg", (60, 60, 60)),
        ("LA", (60, 255), "a.png", (60, 60, 60)),
        ("1", 0, "a.png", (0, 0, 0)),
    ],
)
def test_every_kind_of_picture_keeps_its_colour(tmp_path, mode, value, name, expected):
    Image.new(mode, (400, 400), value).save(tmp_path / name)
    assert colour(printed_picture(tmp_path, name), 0.5, 0.5) == expected


def test_the_card_shows_through_a_transparent_picture(tmp_path):
    Image.new("RGBA", (400, 400), (0, 0, 0, 0)).save(tmp_path / "clear.png")
    assert printed_picture(tmp_path, "clear.png").getpixel((20, 20))[0] > 240


@pytest.mark.parametrize(("pixels", "warnings"), [(100, 1), (400, 0)])
def test_a_picture_under_200_dpi_gets_a_warning(tmp_path, pixels, warnings):
    Image.new("RGB", (pixels, pixels)).save(tmp_path / "small.png")
    found = check_source(write_deck(tmp_path, {"image": "small.png"}), Options())
    assert [("dpi" in d.message, d.severity, d.place.line) for d in found] == [
        (True, "warning", 12)
    ] * warnings


def test_a_decks_own_font_is_embedded_and_others_stand_in_for_what_it_lacks(tmp_path):
    stencil = package_file("fontpkg_black_ops_one", "files/BlackOpsOne-Regular.ttf")
    shutil.copy(stencil, tmp_path / "mine.ttf")
    pdf = card(write_deck(tmp_path, {"story": "Q Ж"}, fonts={"body": "mine.ttf"}))
    fonts = {char["text"]: char["fontname"] for char in pdfs.pages(pdf)[0].chars}
    assert "BlackOpsOne" in fonts["Q"]
    assert "FiraSans" in fonts["Ж"]
