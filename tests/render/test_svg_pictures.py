"""SVG pictures: drawn as shapes, from nothing but their own text."""

import pytest
from PIL import Image

from generator.formats.pictures.svg import read_svg
from generator.frame import Page
from generator.render.pdf import render_pdf
from tests import pdfs
from tests.formats.reading import card, only
from tests.kits import files, write_deck

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
LEFT_HALF = '<rect width="5" height="10" {}/>'
GRADIENT = '<stop stop-color="red"/><stop offset="1" style="stop-color: blue"/>'


def svg(body, root='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def colours(text):
    """The colours a quarter and three quarters of the way across."""
    drawing = read_svg(text.encode())
    assert drawing.left_out == []
    [image] = pdfs.images(render_pdf([Page(drawing.frame)]), dpi=7.2)
    return [pytest.approx(image.getpixel((x, image.height // 2)), abs=8) for x in (25, 75)]


@pytest.mark.parametrize(
    ("body", "left", "right"),
    [
        (LEFT_HALF.format('fill="red"'), RED, WHITE),
        (LEFT_HALF.format('class="a"') + "<style>.a {fill: #00f}</style>", BLUE, WHITE),
        (f'<g transform="rotate(180 5 5)" fill="red">{LEFT_HALF.format("")}</g>', WHITE, RED),
        ('<g opacity=".5"><rect width="5" height="10" opacity="50%"/></g>', (191,) * 3, WHITE),
        (LEFT_HALF.format('display="none"'), WHITE, WHITE),
        ('<path d="M0 0H10V10H0zM5 1H9V9H5z" fill="red" fill-rule="evenodd"/>', RED, WHITE),
        ('<path d="M1 5A2 2 0 0 1 4 5A2 2 0 0 1 1 5" fill="red"/>', RED, WHITE),
        ('<path d="M0 5H2" stroke="red" stroke-width="2" stroke-linecap="round"/>', RED, WHITE),
        (
            '<symbol id="s" viewBox="0 0 1 1"><circle cx=".5" cy=".5" r=".5"/></symbol>'
            '<use href="#s" x="6" y="3" width="4" height="4" fill="blue"/>',
            WHITE,
            BLUE,
        ),
        (
            '<g transform="translate(5)" clip-path="url(#c)"><circle r="20" fill="red"/></g>'
            f'<clipPath id="c">{LEFT_HALF.format("")}</clipPath>',
            WHITE,
            RED,
        ),
        (
            f'<linearGradient id="a">{GRADIENT}</linearGradient><linearGradient id="b" href="#a"/>'
            '<rect width="10" height="10" fill="url(#b)"/>',
            (191, 0, 64),
            (64, 0, 191),
        ),
        (
            f'<radialGradient id="a" gradientUnits="userSpaceOnUse" cx="2.5" cy="5" r="4">'
            f'{GRADIENT}</radialGradient><rect width="10" height="10" fill="url(#a)"/>',
            RED,
            BLUE,
        ),
    ],
)
def test_what_is_drawn(body, left, right):
    assert colours(svg(body)) == [left, right]


def test_a_size_may_stand_in_for_a_view_box():
    text = svg('<rect width="48" height="96" fill="red"/>', 'width="1in" height="72pt"')
    assert colours(text) == [RED, WHITE]


def test_it_stays_vector_and_is_cropped_to_its_place(tmp_path):
    (tmp_path / "a.svg").write_text(svg('<circle r="500" fill="blue"/>'))
    deck = write_deck(tmp_path, {"image": "a.svg"})
    pdf = files(deck, only="cards", layout="single", select="1")["cards.pdf"]
    [page] = pdfs.images(pdf)
    assert b"/Subtype /Image" not in pdf
    assert 0.05 < {c: n for n, c in page.getcolors(1 << 20)}[BLUE] / page.width / page.height < 0.15


def test_it_names_what_it_cannot_draw_and_opens_nothing_else(tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "beside.png")
    (tmp_path / "beside.svg").write_text(svg('<circle id="c" r="50" fill="red"/>'))
    body = (
        f'<image href="{tmp_path}/beside.png" width="10" height="10"/><use href="beside.svg#c"/>'
        '<text>Hello</text><rect width="1" height="1" style="filter: url(#f)"/>'
    )
    (tmp_path / "a.svg").write_text(svg(body))
    warning = only("warning", card("image: a.svg"), folder=tmp_path)
    assert "without its filters, images, links to other files, text" in warning.message
    assert len(read_svg(svg(body).encode()).frame.items) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (svg("<g>"), "not a whole SVG file"),
        ("<html/>", "not SVG"),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "beside.txt">]>' + svg("&a;"), "XML entities"),
        (svg('<g id="a"><use href="#a"/></g>'), "levels"),
        pytest.param(
            svg(
                f'<path id="a" d="M0 0{"h1v1" * 5000}"/>' + '<use href="#a"/>' * 1000,
            ),
            "parts",
            id="repeats",
        ),
        (svg("", 'viewBox="0 0 0 0"'), "cannot be read"),
        (svg('<path d="M0 0L1e999 0"/>'), "cannot be read"),
    ],
)
def test_a_broken_one_is_an_error(tmp_path, text, words):
    (tmp_path / "a.svg").write_text(text)
    assert words in only("error", card("image: a.svg"), folder=tmp_path).message
