"""No look, however wrong, gives a traceback, or an error with no place."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator import DeckError
from generator.color import BLACK
from generator.looks.changes import PLACES
from generator.looks.look_file import MODES
from generator.looks.making import CONTAINERS, LEAVES
from generator.looks.part import TESTS
from generator.looks.reading import LOOK_KEYS
from generator.looks.settings import Settings
from tests.kits import files, write_deck

FIELDS = ("title", "story", "icon", "image", "family", "participants", "rows", "rules", "logo")
NAMES = ("title", "story", "head", "art", "foot", "rewards", "dilemma", "new")
WORDS = st.sampled_from(
    [
        *("", "none", "drop", "all", "yes", "0", "-1", "3", "0.0001", "99999", "50%", "3mm", "{"),
        *("accent", "ink + 50% white", "#f00", "star", "circle", "left", "rays", "a.b", "x.png"),
        *(*FIELDS, *NAMES, *(f"{{{name}}}" for name in FIELDS)),
    ]
)
KEYS = [*Settings({"ink": BLACK}, {}, 0).readers, *CONTAINERS, *LEAVES, *TESTS, *MODES, *PLACES]
KEYS += ["use", "with", "file", "package", "ink", "accent", "cooperate", "dilemma", "dilemma.title"]
ANYTHING = st.recursive(
    WORDS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3)
    ),
    max_leaves=8,
)

# Values that are allowed, at the ends of their ranges, so that these reach the layout.
LENGTHS = ["0", "0.001", "1", "30", "2000", "0%", "100%"]
ALLOWED = {
    **dict.fromkeys(("width", "height", "min-width", "max-width"), LENGTHS),
    **dict.fromkeys(("min-height", "max-height"), LENGTHS),
    "aspect": ["0.02", "1", "50"],
    "grow": ["0.0001", "1", "9999"],
    "turn": ["90", "-90", "33", "360"],
    "padding": ["-100", "3", "1000"],
    "offset": ["-2000", "5"],
    "at": ["-300%", "100%"],
    "radius": ["2000", "3"],
    "shape": ["circle", "hexagon"],
    "clip": ["yes"],
    "bleed": ["all"],
    "stroke": ["ink"],
    "for": ["0", "3", "rows", "rules"],
    "pattern": [{"name": name, "color": "ink"} for name in ("rays", "bricks", "stripes", "bars")],
}
OF_TEXT = {"size": ["1", "500"], "smallest": ["1", "500"], "largest": ["0.1", "500"]}
OF_TEXT |= {"leading": ["0.5", "5"], "overflow": ["break", "abridge"], "even": ["yes"]}


def _part(content, more=None):
    pairs = [(key, value) for key, own in (ALLOWED | (more or {})).items() for value in own]
    settings = st.lists(st.sampled_from(pairs), max_size=4).map(dict)
    return st.builds(dict.__or__, content, settings)


def _holding(kinds, inner):
    return st.builds(lambda kind, own: {kind: own}, st.sampled_from(kinds), inner)


SOUND_PARTS = st.recursive(
    _part(st.sampled_from([{}, {"icon": "star"}, {"use": "foot"}]))
    | _part(st.just({"text": "{story}"}), OF_TEXT),
    lambda inner: (
        _part(_holding(["overlay", "first"], st.lists(inner, max_size=3)))
        | _part(_holding(["row", "column", "grid"], st.lists(inner, max_size=3)), {"gap": ["-100"]})
    ),
    max_leaves=6,
)
CHANGES = st.dictionaries(
    st.sampled_from([f"dilemma.{name}" for name in NAMES] + ["foot"]),
    ANYTHING
    | st.builds(dict.__or__, _holding(PLACES, st.sampled_from(NAMES)), SOUND_PARTS | st.just({})),
    min_size=1,
    max_size=3,
)
LOOKS = st.one_of(
    _holding(list(LOOK_KEYS.meanings), ANYTHING),
    st.fixed_dictionaries({"templates": _holding(["dilemma", "foot", "new"], ANYTHING)}),
    st.fixed_dictionaries({"templates": _holding(["dilemma"], SOUND_PARTS)}),
    st.fixed_dictionaries({"parts": CHANGES}),
)


@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(LOOKS)
def test_any_look_prints_or_is_refused_with_a_place(tmp_path_factory, look):
    folder = tmp_path_factory.mktemp("look")
    (folder / "look.yaml").write_text(json.dumps(look, indent=1))
    try:
        printed = files(write_deck(folder, look="look.yaml", votes={"pairs": 0}), only="cards")
    except DeckError as error:
        errors = [found for found in error.diagnostics if found.severity == "error"]
        assert errors
        assert [str(found) for found in errors if not (found.file and found.line)] == []
    else:
        assert printed["cards.pdf"].startswith(b"%PDF")
