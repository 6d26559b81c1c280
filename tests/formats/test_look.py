"""Colours, phrases, pictures and fonts."""

import struct
from pathlib import Path

import pytest
from PIL import Image

from generator.looks.look import Look
from generator.resources import package_file
from tests.formats.reading import card, clean, drinking, only

FONT = package_file("fontpkg_black_ops_one", "files/BlackOpsOne-Regular.ttf").read_bytes()


@pytest.mark.parametrize("typed", ['"#AABBCC"', "#aabbcc", "#abc  # pale", "aabbcc"])
def test_a_colour_with_or_without_quotes(typed):
    assert clean(drinking(f"colours:\n  Accent: {typed}")).look.colors == {"accent": "#aabbcc"}


def test_phrases_flat_or_by_group():
    flat = clean(card() + "phrases: {jailbreak.title: Escape}")
    assert flat == clean(card() + "phrases:\n  Jailbreak:\n    Title: Escape")
    assert flat.title == "Escape"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("colors: {accent: red}", "not a colour"),
        ("colors: {acent: abc}", "Did you mean “accent”?"),
        ("phrases: {dilemma.doubel: x}", "Did you mean “dilemma.double”?"),
        ("phrases: {dilemma.double: 'For {whom}'}", "It can use {who}."),
        ("phrases: {dilemma.double: 'For {who'}", "brace"),
        ("phrases: {dilemma.defect: a, dilemma: {defect: b}}", "twice"),
    ],
)
def test_a_wrong_colour_or_phrase(lines, words):
    assert words in str(only("error", drinking(lines)))


def test_a_picture_is_measured_after_its_rotation(tmp_path):
    (tmp_path / "art").mkdir()
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (400, 300)).save(tmp_path / "art/cat.jpg", exif=exif)
    photo = clean(card("image: art\\cat.jpg"), folder=tmp_path).dilemmas[0].image
    assert (photo.content.width, photo.content.height, photo.path.name) == (300, 400, "cat.jpg")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hole.png", "Did you mean “whole.png”?"),
        ("cut.png", "not a whole PNG, JPEG"),
        ("gif.png", "not a whole PNG, JPEG"),
        ("vast.png", "over 50 megapixels"),
        (".", "folder"),
    ],
)
def test_an_unusable_picture(tmp_path, name, words):
    picture = Image.effect_mandelbrot((200, 200), (-2, -1, 1, 1), 50)
    picture.save(tmp_path / "whole.png")
    picture.save(tmp_path / "gif.png", "GIF")
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:-500])
    if name == "vast.png":
        Image.new("1", (8000, 6251)).save(tmp_path / name)
    found = only("error", card(f"image: {name}"), folder=tmp_path)
    assert found.place.line == 5
    assert words in str(found)


@pytest.mark.parametrize("content", [card("image: mine.png"), drinking("fonts: {body: mine.ttf}")])
def test_an_upload_makes_no_call_on_the_paths_it_names(content, monkeypatch):
    asked, stat = [], Path.stat
    monkeypatch.setattr(Path, "stat", lambda path, **how: asked.append(path) or stat(path, **how))
    assert "did not come with the deck" in only("error", content).message
    assert not [path for path in asked if "mine" in path.name]


@pytest.mark.parametrize("place", ["mine.ttf", "fonts/mine.ttf"])
def test_a_font_beside_the_deck(tmp_path, place):
    (tmp_path / "fonts").mkdir()
    (tmp_path / place).write_bytes(FONT)
    game = clean(drinking("fonts: {Title: mine.ttf}"), folder=tmp_path)
    assert game.look.fonts["title"].path == (tmp_path / place).resolve()


def _restricted(font):
    [table] = struct.unpack_from(">I", font, font.index(b"OS/2") + 8)
    return font[: table + 8] + b"\0\2" + font[table + 10 :]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda font: b"wOF2" + font[4:], "damaged"),
        (lambda font: font[:3000], "damaged"),
        (lambda font: b"", "not a font"),
        (_restricted, "forbids embedding"),
    ],
)
def test_an_unusable_font(tmp_path, damage, words):
    (tmp_path / "mine.ttf").write_bytes(damage(FONT))
    assert words in only("error", drinking("fonts: {title: mine.ttf}"), folder=tmp_path).message


def test_an_unknown_colour_lists_the_names():
    fix = only("error", drinking('colors: {background: "#ffffff"}')).fix
    assert set(fix.removeprefix("Use one of: ").rstrip(".").split(", ")) == set(Look().palette())
