import pytest
import yaml

from generator.diagnostics import DeckError, Problems, place_of
from generator.games.jailbreak.file.scenarios import read_theme

SCENARIO = {"title": "The Cake", "family": "commons", "wordings": ["Take a slice?"]}


@pytest.fixture
def read(tmp_path):
    def read_scenarios(*changes):
        path = tmp_path / "mine.yaml"
        path.write_text(yaml.safe_dump({"scenarios": [SCENARIO | change for change in changes]}))
        return read_theme(path, Problems())

    return read_scenarios


def test_numbers_are_spelt_out_capitalised_and_choose_between_forms(read):
    wording = "{N}/{others}/{needed}/{too_many}. {Spare} {spare:slice is/slices are} free."
    [scenario] = read({"wordings": [wording], "participants": [3, 4]}).scenarios
    assert scenario.stories(3, 2) == ["Three/two/two/two. One slice is free."]
    assert scenario.stories(4, 2) == ["Four/three/two/three. Two slices are free."]


def test_a_slot_has_one_value_throughout_a_story_and_stories_know_their_line(read):
    slots = {"Cake": ["an éclair", "the BIG one"], "unused": ["x", "y"]}
    [scenario] = read({"wordings": ["{Cake}? Yes, {cake}."], "slots": slots}).scenarios
    stories = scenario.stories(3, 2)
    assert stories == ["An éclair? Yes, an éclair.", "The BIG one? Yes, the BIG one."]
    assert "{Cake}" in place_of(stories[0]).excerpt


def test_only_a_title_a_family_and_a_wording_are_needed(read):
    theme = read({"wordings": "Well, then; eat."}, {"title": "Two", "family": "Stag Hunt"})
    assert theme.name == "mine"
    assert [scenario.participants for scenario in theme.scenarios] == [(3,), (2,)]
    assert theme.scenarios[0].wordings == ("Well, then; eat.",)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"family": "comons"}, "Did you mean “commons”?"),
        ({"participants": [2]}, "takes 3 or 4"),
        ({"participants": [5]}, "from 2 to 4"),
        ({"wordings": []}, "“wordings” is missing"),
        ({"wordings": [""]}, "A wording is empty"),
        ({"wordings": ["{neded}"]}, "Did you mean “needed”?"),
        ({"wordings": ["{needed}"], "family": "chicken"}, "Only threshold and commons"),
        ({"wordings": ["Take {one"]}, "A brace is not part of a slot"),
        ({"wordings": ["{x:a/b}"], "slots": {"x": ["y"]}}, "is no number"),
        ({"slots": {"n": ["y"]}}, "is built in"),
        ({"slots": {"x": []}}, "has no values"),
        ({"slots": {"x": ["{n}"]}}, "Only a wording can have slots"),
        ({"title": "The {thing}"}, "Only a wording can have slots"),
        ({"icon": "cheeze"}, "Did you mean “cheese”?"),
        ({"story": "Hello"}, "There is no key “story”"),
        (
            {"wordings": ["{a}{b}{c}"], "slots": dict.fromkeys("abc", "1,2,3,4,5,6,7,8,9,10,11")},
            "1,000",
        ),
    ],
)
def test_a_mistake_is_reported_with_its_line(read, change, message):
    with pytest.raises(DeckError) as raised:
        read(change)
    [problem] = raised.value.diagnostics
    assert message in str(problem) and problem.place.line


def test_all_mistakes_are_reported_at_once(read):
    with pytest.raises(DeckError) as raised:
        read({}, {"icon": "cheeze"})
    assert len(raised.value.diagnostics) == 2
    assert "This title is set twice" in str(raised.value)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("mine.csv", "title", "No header row"),
        ("mine.yaml", "", "empty"),
        ("mine.yaml", "dilemmas: [x]", "This is a deck"),
        ("mine.yaml", "theme: club", "“scenarios” is missing"),
        ("mine.yaml", "- just a list", "keys and values"),
        ("mine.yaml", "scenarios: [a, b]", "keys and values"),
    ],
)
def test_a_file_of_another_kind_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(DeckError, match=message):
        read_theme(tmp_path / name, Problems())
