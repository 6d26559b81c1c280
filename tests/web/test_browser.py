"""The page in real Chromium, against a real server."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
import yaml
from playwright.sync_api import expect

from tests import pdfs
from tests.kits import write_deck

PICTURE = re.compile("^data:image/png")


def button(page, name):
    return page.get_by_role("button", name=name)


def field(page, name):
    return page.get_by_label(name).filter(visible=True)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def picture(page, selector):
    expect(page.locator(selector)).to_have_attribute("src", PICTURE)
    return page.locator(selector).get_attribute("src")


def open_file(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files(path)


@pytest.mark.parametrize(("locale", "width"), [("en-US", 792), ("de-DE", 842)])
def test_one_click_gives_a_kit_on_the_local_paper(visit, locale, width):
    page = visit(locale=locale)
    with ZipFile(BytesIO(download(page, "Download the kit"))) as kit:
        assert round(pdfs.pages(kit.read("cards.pdf"))[0].width) == width
    expect(page.locator(".takeaway")).to_contain_text(re.compile(r"\d+ sheets in all.*100%"))


def test_a_penalty_table_is_edited_and_printed(page):
    field(page, "Drinking game").check()
    button(page, "Face value").click()
    expect(page.locator("#worst")).to_contain_text("36 sips")
    expect(field(page, "Cap in one match")).to_have_accessible_description(re.compile("alcohol"))
    field(page, "Name your game").fill("Zoë at 30")
    page.get_by_role("textbox", name="Unit", exact=True).fill("jelly bean")
    field(page, "Label for Q").fill("G&T <b>")
    expect(field(page, "Amount for Q")).to_have_value("12")
    field(page, "K is in play").uncheck()
    field(page, "Amount for J").fill("40")
    field(page, "Known penalty").check()
    expect(page.locator("#worst")).to_contain_text("62 jelly beans")
    field(page, "Cap in one match").fill("45")
    page.reload()
    expect(page.locator("#worst")).to_contain_text("45 jelly beans")
    text = pdfs.text(download(page, "Download this page"))
    for words in ("Zoë at 30", "G&T <b>", "40", "jelly beans", "face up"):
        assert words in text
    with page.expect_download() as started:
        button(page, "The deck as YAML").click()
    assert started.value.suggested_filename == "zoë-at-30.yaml"


def test_a_random_deck_is_dealt_edited_and_printed(page):
    field(page, "Players").and_(page.locator("select")).select_option("6")
    field(page, "Theme").select_option("work")
    page.get_by_role("spinbutton", name="Cards", exact=True).fill("5")
    button(page, "Deal a random deck").click()
    titles = page.locator("#gallery strong")
    expect(titles).to_have_count(5)
    dealt = titles.all_text_contents()

    button(page, "Re-roll").nth(1).click()
    expect(titles.nth(1)).not_to_have_text(dealt[1])
    button(page, "Undo").click()
    expect(titles).to_have_text(dealt)

    button(page, "Check the balance").click()
    expect(page.locator("#verdict h2")).to_be_visible()

    button(page, "Add a card").click()
    expect(page.locator("#verdict")).to_be_hidden()
    expect(page.locator("#family")).to_have_text("Prisoner’s dilemma")
    page.keyboard.type("<img src=x>")
    field(page, "Story").and_(page.locator("textarea")).fill("Nobody has fed the cat.")
    field(page, "Points if you cooperate and 1").fill("9")
    expect(page.locator("#family")).to_have_text("Stag hunt")
    button(page, "Done").click()
    expect(titles).to_have_text([*dealt, "<img src=x>"])

    text = pdfs.text(download(page, "cards.pdf"))
    assert "<img src=x>" in text
    assert "Nobody has fed the cat." in text
    deck = yaml.safe_load(download(page, "The deck as YAML"))
    assert (deck["players"], deck["dilemmas"][5]["rewards"]["cooperate"]) == (6, [9, 0])


def test_an_error_stands_beside_its_field_and_the_preview_stays(page):
    button(page, "Edit Two Rooms").click()
    good = picture(page, "dialog img")
    story = page.get_by_role("textbox", name="Story")
    story.fill("Far too long. " * 80)
    expect(story).to_have_accessible_description(re.compile("does not fit"))
    assert picture(page, "dialog img") == good
    page.keyboard.press("Escape")
    expect(page.locator("#gallery .flag").first).to_have_text("Needs mending")
    button(page, "Download the kit").click()
    expect(page.locator("#toast")).to_contain_text("does not fit")
    page.locator("#problems").get_by_role("button").click()
    story.fill("Short.")
    expect(page.locator("dialog img")).not_to_have_attribute("src", good)
    expect(page.locator("dialog .problem")).to_have_count(0)


def test_a_bad_option_stands_beside_its_field(page):
    page.get_by_text("More options").click()
    field(page, "Bleed").fill("wide")
    expect(page.get_by_role("textbox", name="Bleed")).to_have_accessible_description(
        re.compile("not a length")
    )
    field(page, "Bleed").fill("2mm")
    expect(page.locator("#command")).to_have_text("dilemma-deck build jailbreak.yaml --bleed 2mm")


def test_an_impossible_deal_stands_beside_its_field(page):
    size = page.get_by_role("spinbutton", name="Cards", exact=True)
    size.fill("0")
    button(page, "Deal a random deck").click()
    expect(size).to_have_accessible_description(re.compile("from 1 to 20,000"))


def test_a_slow_preview_never_replaces_a_newer_one(page):
    field(page, "Drinking game").check()
    expect(page.locator("#worst")).to_contain_text("5 sips")
    page.evaluate("""() => {
        window.shown = [];
        const worst = document.querySelector("#worst");
        new MutationObserver(() => shown.push(worst.textContent)).observe(worst, {childList: true});
    }""")
    held = []
    page.route("**/api/table", lambda route: held.append(route), times=1)
    field(page, "Cap in one match").fill("2")
    field(page, "Cap in one match").fill("3")
    with page.expect_response("**/api/summary"):
        pass
    held[0].continue_()
    expect(page.locator("#worst")).to_contain_text("3 sips")
    assert len(page.evaluate("shown")) == 1


def test_a_thousand_cards_are_drawn_a_screenful_at_a_time(page, tmp_path):
    open_file(page, write_deck(tmp_path, *({"title": f"Card {n}"} for n in range(1, 1001))))
    expect(page.locator("#card-count")).to_have_text("1,000 dilemmas")
    expect(page.locator("#gallery li")).to_have_count(40)
    field(page, "Go to").select_option(label="961 to 1000 of 1000")
    with page.expect_request(lambda asked: '"number":1000' in (asked.post_data or "")) as sent:
        button(page, "Edit Card 1000").click()
    assert len(sent.value.post_data_json["deck"]["dilemmas"]) == 1
    picture(page, "dialog img")


def test_a_broken_file_is_reported_and_changes_nothing(page, tmp_path):
    open_file(page, write_deck(tmp_path, {"stroy": "A slip"}))
    expect(page.locator("#file-report")).to_contain_text("mine.yaml, line")
    expect(page.locator("#card-count")).to_have_text("32 dilemmas")


def test_the_print_preview_shows_any_file(page):
    page.get_by_role("radio", name="Print preview").check()
    page.get_by_role("button", name="tiles.pdf", exact=True).click()
    expect(page.get_by_alt_text("Page 1 of tiles.pdf")).to_have_attribute("src", PICTURE)
    assert "Jailbreak" in pdfs.text(download(page, "Download tiles.pdf"))


def test_a_watched_file_is_shown_on_every_save(visit, serving, tmp_path):
    file = write_deck(tmp_path, {"title": "First"})
    with serving(file) as address:
        page = visit(address)
        titles = page.locator("#gallery strong")
        expect(titles).to_have_text(["First"])
        write_deck(tmp_path, {"title": "Second", "rewards": "none"})
        expect(page.locator("#file-report")).to_contain_text("needs mending")
        expect(titles).to_have_text(["First"])
        write_deck(tmp_path, {"title": "Third"})
        expect(titles).to_have_text(["Third"])
        expect(page.locator("#file-report")).to_be_hidden()
        field(page, "Name your game").fill("Kept")
        page.reload()
        for _ in range(2):
            with page.expect_response("**/api/watched/stamp"):
                pass
        expect(field(page, "Name your game")).to_have_value("Kept")


def test_a_card_is_edited_by_keyboard_alone(page):
    def tab_to(control):
        expect(control).to_be_attached()
        for _ in range(40):
            page.keyboard.press("Tab")
            if control.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
        pytest.fail("Tab never reached it.")

    tab_to(page.get_by_role("link", name="Skip to the editor"))
    tab_to(button(page, "Edit Two Rooms"))
    page.keyboard.press("End")
    page.keyboard.type(" Up")
    page.keyboard.press("Escape")
    expect(button(page, "Edit Two Rooms Up")).to_be_focused()


def test_every_view_fits_a_phone_and_labels_its_controls(visit):
    page = visit(viewport={"width": 340, "height": 700})
    page.get_by_text("More options").click()
    for step in (
        button(page, "Edit Over the Wall"),
        button(page, "Done"),
        field(page, "Drinking game"),
        page.get_by_role("radio", name="Print preview"),
    ):
        step.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 340
        unnamed = r"- (?:button|textbox|combobox|checkbox|radio|spinbutton)(?! \").*"
        assert re.findall(unnamed, page.locator("body").aria_snapshot()) == []
