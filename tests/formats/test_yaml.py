import pytest

from tests.formats.reading import card, clean, drinking, only, penalties, read


@pytest.mark.parametrize(
    "text",
    ["No", "null", "~", "007", "3:1", "1e3", "0x1F", "2024-01-01", "A & B", "<b>", "C#", "“A” “B”"],
)
def test_text_stays_as_typed(text):
    assert clean(card(title=text)).dilemmas[0].title == text


def test_only_a_story_and_a_note_keep_their_line_breaks():
    lines = '"one  two\\n\\n three"'
    [dilemma] = clean(card(f"note: {lines}", title=lines, story=lines)).dilemmas
    assert dilemma.title == "one two three"
    assert dilemma.story == dilemma.note == "one two\n\nthree"


def test_printed_text_knows_its_place():
    [dilemma] = clean(card()).dilemmas
    place = dilemma.story.place
    assert (str(place), place.path) == ("deck.yaml, line 3", ("dilemmas", 0, "story"))
    assert (place.subject, place.excerpt) == ("card “Fridge”", "story: Cheese is going.")


@pytest.mark.parametrize(
    "story",
    [
        "Warning: hot",
        "It ends with:",
        '"Hi," she said.',
        "*sigh* no",
        "!important thing",
        "[Draft] story",
        "{who} knows",
        "- a dash",
        "@home",
        "% off",
    ],
)
def test_text_that_needs_quotes_is_shown_with_them(story):
    found = only("error", card(story=story))
    assert found.place.line == 3
    mended = card(story=found.fix.removeprefix("Write: story: "))
    assert clean(mended).dilemmas[0].story == story


def test_reading_goes_on_after_a_slip_with_a_plain_fix():
    _, found = read(card("icon:car\n    pick: restd", title="Act 1: Fridge"))
    assert [error.place.line for error in found] == [2, 5, 6]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (card(story="'Tis the season"), 3, "never closed"),
        (card(story='"C:\\users"'), 3, "backslash"),
        (card(story="one\n    two"), 4, "no key"),
        (card(rewards="{cooperate: [3, 0], defect: [5, 1]"), 4, "brackets"),
        (card(rewards="{cooperate:[3, 0], defect:[5, 1]}"), 4, "space is missing"),
        (card(" note: x"), 5, "Line it up"),
        (card("title: Again"), 5, "lines 2 and 5"),
        (card(story="[Draft]"), 3, "double quotes"),
        (card(story="bell\x07"), 3, "U+0007"),
        (card(story='"bell\\a"'), 3, "U+0007"),
        (drinking("penalties:\n  J: {label: Rum, Coke}"), 3, "comma"),
        (drinking("penalties:\n  J:2"), 3, "space after the colon"),
        (drinking("penalties:\n  J: *nowhere"), 3, "anchor"),
        (drinking("title: !!python/name:os.getcwd\n---\ncap: 3"), 4, "second YAML document"),
        ("title: Neither", 1, "which game"),
        ("game: drinkin\ncap: 3", 1, "Did you mean “drinking”?"),
        ("just words", 1, "keys and values"),
        ("# nothing", 0, "empty"),
        ("format: 2\ngame: chess\nboard: []", 1, "Upgrade"),
    ],
)
def test_a_fault_is_named_at_its_line(content, line, words):
    found = only("error", content)
    assert found.place.line == line
    assert words in str(found)


@pytest.mark.parametrize("story", ["Ça is #1 here", "We are # 1", "&more words"])
def test_text_that_yaml_cuts_short_gets_a_warning(story):
    assert only("warning", card(title="Crème 🧀", story=story)).place.line == 3


def test_a_real_comment_gets_no_warning():
    assert clean(card(story="Go.   # 2 is enough")).dilemmas[0].story == "Go."


def test_anchors_and_merge_keys():
    game = clean(
        drinking(
            "shared: &big {amount: 4, label: Big}\n"
            "penalties:\n  J: *big\n  Q: {<<: *big, Label: Own}\n  K: {<<: [{amount: 1}, *big]}"
        )
    )
    assert penalties(game) == {"J": (4, "Big"), "Q": (4, "Own"), "K": (1, "Big")}


def test_a_dash_before_each_key_is_forgiven():
    assert penalties(clean(drinking("penalties:\n- J: 2\n- Q: 3"))) == {
        "J": (2, None),
        "Q": (3, None),
    }
