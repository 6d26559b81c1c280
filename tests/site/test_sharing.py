"""A deck goes from one browser to another in a link."""

import gzip
import zlib
from base64 import urlsafe_b64encode

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.kits import write_deck

MARKUP = "<img src=x onerror=alert(1)>"


def fragment(packed):
    return "#deck=" + urlsafe_b64encode(packed).decode().rstrip("=")


def share(host):
    host.press("Share")
    expect(host("#sharing")).to_be_visible()
    return host.field("Link").input_value().removeprefix(host.url)


def test_a_table_is_edited_on_a_phone_and_printed_from_a_laptop(guest):
    clipboard = ["clipboard-read", "clipboard-write"]
    phone = guest(viewport={"width": 340, "height": 640}, permissions=clipboard).drinking()
    phone.fill("Name your game", "Zoë 🥳")
    phone.fill("Label for Q", "G&T <b>")
    table = phone.download("table.pdf")
    link = share(phone)
    assert Axe().run(phone.page).violations_count == 0
    phone.press("Copy the link")
    expect(phone("#sharing .notice")).to_have_text("Copied.")
    assert phone.page.evaluate("navigator.clipboard.readText()") == phone.url + link

    laptop = guest(link)
    expect(laptop.field("Name your game")).to_have_value("Zoë 🥳")
    assert laptop.download("table.pdf") == table
    assert "#" not in laptop.page.url


def test_a_link_starts_a_new_deck_once_and_its_text_stays_text(guest, tmp_path):
    host = guest().open_cards("Old", title="Mine")
    shared = write_deck(tmp_path, {"title": MARKUP}, title=MARKUP).read_bytes()
    host.page.goto(host.url + fragment(gzip.compress(shared)))
    expect(host.titles).to_have_text([MARKUP])
    host.reload()
    host.press("My decks")
    expect(host("#library .file strong")).to_have_text([MARKUP, "Mine"])
    expect(host("#library .file").first).to_contain_text("From a link")
    expect(host("img[src=x]")).to_have_count(0)


def test_a_link_says_that_it_is_being_opened(visit, server):
    server.held = "^engine/"
    host = visit(fragment(gzip.compress(b"game: drinking")))
    expect(host("#loading")).to_have_text("Opening the deck in this link…")


def test_a_link_s_warnings_are_reported(guest):
    host = guest(fragment(gzip.compress(b"game: drinking\nunit: shot\nvalues: face")))
    expect(host("#file-report")).to_contain_text("is open, with warnings")
    expect(host("#notice")).to_contain_text("Opened")
    expect(host("#file-report")).to_be_visible()
    expect(host("#loading")).to_be_hidden()


def test_a_link_leaves_out_pictures_and_says_so(guest, tmp_path):
    Image.new("RGB", (900, 600), "red").save(tmp_path / "a.png")
    deck = write_deck(tmp_path, {"image": "a.png"}, {"title": "B", "image": {"file": "a.png"}})
    host = guest()
    host.open(deck, tmp_path / "a.png")
    link = share(host)
    expect(host("#share-without-files")).to_be_visible()
    expect(guest(link).titles).to_have_text(["Last Biscuit", "B"])


def huge():
    """Half a gigabyte, in a link of some 650 kB."""
    packer = zlib.compressobj(9, wbits=31)
    first, again = (packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return first + again * 500


def laughs():
    levels = (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12))
    return gzip.compress("\n".join(["game: jailbreak", "l0: &l0 [ha]", *levels]).encode())


@pytest.mark.parametrize(
    ("link", "complaint"),
    [
        (fragment(huge()), "20 MB"),
        (fragment(laughs()), "alias"),
        (fragment(gzip.compress(b"game: drinking\nfonts: {body: /lib/a.ttf}")), "cannot be used"),
        (fragment(gzip.compress(b"game: drinking\ntitle: Cut short")[:-9]), "cut short"),
        ("#deck=%%%", "damaged"),
        ("#deck=", "damaged"),
    ],
    ids=["huge", "aliases", "names a file", "cut short", "not base 64", "empty"],
)
def test_a_bad_link_is_refused_and_changes_nothing(guest, link, complaint):
    host = guest(link)
    expect(host("#file-report")).to_contain_text(complaint)
    expect(host("#card-count")).to_have_text("32 dilemmas")
    expect(host.button("Undo")).to_be_disabled()
