import re
from base64 import b64decode
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import generator.web
from generator.building.built_ins import built_in_files
from generator.building.sources import open_source
from generator.diagnostics import Problems
from generator.editing.watching import WatchedFile
from generator.formats.limits import MOST_BYTES
from generator.games.drinking.game import Variant
from generator.games.files import write_game
from generator.impose.setup import Duplex, Layout
from generator.text.icons import is_icon
from generator.units import CARD_SIZES, PAPERS
from generator.web.app import create_app
from tests.kits import DILEMMA, write_deck

STATIC = Path(generator.web.__file__).parent / "static"

ELABORATE_DECK = """
title: 'No: 007 <b>'
seed: 123456789012345678901234567890
players: 5
jobs: {Baker: cheese}
dilemmas:
  - title: Yes
    story: "Two lines,\\nand a key 🔑"
    rewards: {cooperate: [3 Baker, 0], defect: [5, 1]}
    twists: [{who: leader, when: defect, reward: half}]
    pick: rested
    copies: 2
votes: {cooperate: Trust}
tiles: [{value: 1, count: 30}, {value: 2, count: 2, job: Baker}, {value: 3, count: 1, power: veto}]
colors: {accent: "#123456"}
phrases: {dilemma.your-points: SCORE}
"""
ELABORATE_TABLE = """
unit: {one: chili, many: chilies, icon: pepper-hot}
alcohol: no
penalties: {7: 0, J: Dare, Q clubs: {amount: 2, label: Sing, icon: music}, K: remove}
suits: {pairing: [diamonds], penalty: [clubs, spades]}
outcomes: {both-snitch: own + 1}
variants: [talk]
"""


def upload(client, content, name="mine.yaml"):
    return client.post("/api/open", query_string={"name": name}, data=content)


def card(client, **changes):
    return client.post("/api/card", json={"deck": {"dilemmas": [DILEMMA | changes]}, "number": 1})


@pytest.mark.parametrize(
    "text",
    [ELABORATE_DECK, ELABORATE_TABLE, *(f.read_text("utf-8") for f in built_in_files().values())],
    ids=["deck", "table", *built_in_files()],
)
def test_an_opened_file_loses_nothing(client, tmp_path, text):
    original, saved = tmp_path / "original.yaml", tmp_path / "saved.yaml"
    original.write_text(text, "utf-8")
    deck = upload(client, original.read_bytes()).json["deck"]
    saved.write_bytes(client.post("/api/download/deck.yaml", json={"deck": deck}).data)
    assert open_source(saved, Problems()) == open_source(original, Problems())


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_spreadsheets_open(client, tmp_path, suffix):
    content = write_game(open_source(write_deck(tmp_path), Problems()), suffix)
    assert upload(client, content, f"mine{suffix}").json["deck"]["dilemmas"] == [DILEMMA]


@pytest.mark.parametrize("text", [ELABORATE_DECK, ELABORATE_TABLE], ids=["deck", "table"])
def test_the_command_shown_builds_the_same_kit(client, run, tmp_path, text):
    options = {"paper": "letter", "ink": "color", "back_offset": "-1, 2", "reverse_backs": True}
    job = {"deck": upload(client, text).json["deck"], "options": options}
    program, *arguments = client.post("/api/summary", json=job).json["command"].split()
    with ZipFile(BytesIO(client.post("/api/download/kit.zip", json=job).data)) as archive:
        downloaded = {name: archive.read(name) for name in archive.namelist()}
    source = tmp_path / arguments[1]
    source.write_bytes(downloaded.pop(source.name))
    assert (program, run(*arguments).exit_code) == ("dilemma-deck", 0)
    built = (tmp_path / "output" / source.stem).glob("[!.]*")
    assert downloaded == {file.name: file.read_bytes() for file in built}
    for name in downloaded.keys() - {"preview.png"}:
        assert client.post(f"/api/download/{name}", json=job).data == downloaded[name]


def test_a_broken_upload_is_refused_in_the_command_line_s_words(client, run, tmp_path):
    file = write_deck(tmp_path, {}, {"stroy": "A slip"})
    response = upload(client, file.read_bytes())
    assert response.status_code == 422
    assert response.json["problems"][0]["report"] == run("check", file.name).stderr.strip()


def test_an_upload_keeps_the_loader_s_limit(client):
    [problem] = upload(client, b"#" * (MOST_BYTES + 1)).json["problems"]
    assert "over 20 MB" in problem["message"]


@pytest.mark.parametrize(
    ("changes", "path", "words"),
    [
        ({"story": "Long story. " * 90}, ["story"], "does not fit"),
        ({"title": ""}, ["title"], "is missing"),
        ({"title": "A\x9fB"}, ["title"], "control character"),
        ({"rewards": {"cooperate": [3, "x"], "defect": [5, 1]}}, ["rewards", "cooperate", 1], "x"),
    ],
)
def test_an_error_names_its_field(client, changes, path, words):
    [problem] = card(client, **changes).json["problems"]
    assert problem["path"] == ["dilemmas", 0, *path]
    assert words in problem["message"]


def test_a_card_has_its_shape_and_its_family(client):
    answer = card(client, rewards={"cooperate": [5, 0], "defect": [2, 2]}).json
    assert answer["family"] == {"key": "stag-hunt", "name": "Stag hunt"}
    assert Image.open(BytesIO(b64decode(answer["image"].partition(",")[2]))).size == (600, 840)


def test_the_table_gives_its_amounts_and_worst_case(client):
    deck = {"game": "drinking", "unit": "peg", "penalties": {"Q clubs": 20, "K": "remove"}}
    answer = client.post("/api/table", json={"deck": deck}).json
    assert list(answer["amounts"].items())[-2:] == [("J", 11), ("Q clubs", 20)]
    assert "41 pegs" in answer["worst"]


def test_a_deck_of_prisoner_s_dilemmas_is_unbalanced(client):
    deck = {"players": 4, "dilemmas": [DILEMMA | {"copies": 16}]}
    assert client.post("/api/balance", json={"deck": deck}).json["grade"] == "unbalanced"


def test_a_rerolled_card_is_new_and_of_the_same_family(client, decks):
    old = decks["jailbreak"]["dilemmas"][3]
    request = {"deck": decks["jailbreak"], "index": 3, "theme": "adventure"}
    new = client.post("/api/reroll", json=request).json["card"]
    assert new["title"] != old["title"]
    assert new["family"] == old["family"]


def test_no_upload_or_edit_can_name_a_local_file(client, tmp_path):
    Image.new("RGB", (400, 400)).save(picture := tmp_path / "private.png")
    for name in (str(picture), str(tmp_path / "absent.png")):
        with_font = {"dilemmas": [DILEMMA], "fonts": {"body": name}}
        for response in (
            card(client, image=name),
            upload(client, yaml.safe_dump({"dilemmas": [DILEMMA | {"image": name}]})),
            client.post("/api/download/kit.zip", json={"deck": with_font}),
        ):
            assert "cannot be used" in response.json["problems"][0]["message"]


def test_only_built_in_names_are_sources(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert client.get(f"/api/built-in/{write_deck(tmp_path).name}").status_code == 404


def test_a_watched_file_lends_its_own_pictures_and_no_others(tmp_path):
    for name in ("own.png", "other.png"):
        Image.new("RGB", (400, 400)).save(tmp_path / name)
    client = create_app(WatchedFile(str(write_deck(tmp_path, {"image": "own.png"})))).test_client()
    assert card(client, image="own.png").status_code == 200
    assert card(client, image="other.png").status_code == 422
    before = client.get("/api/watched/stamp").json["stamp"]
    Image.new("RGB", (500, 500)).save(tmp_path / "own.png")
    assert client.get("/api/watched/stamp").json["stamp"] != before


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("summary", "[]"),
        ("summary", "{"),
        ("summary", "[" * 100_000),
        ("summary", '{"deck": {"cap": 1}, "options": {"colour": "red"}}'),
        ("summary", '{"deck": {"cap": 1}, "options": {"blanks": "many"}}'),
        ("summary", '{"deck": {"cap": 1}, "options": {"scenarios": "private.yaml"}}'),
        ("card", '{"deck": {"cap": 1}, "number": 1}'),
        ("reroll", '{"deck": {"cap": 1}, "index": 0}'),
        ("random", '{"cards": true}'),
    ],
    ids=lambda value: value[:60],
)
def test_a_malformed_request_is_explained(client, route, body):
    response = client.post(f"/api/{route}", data=body, content_type="application/json")
    assert response.status_code == 400
    assert response.json["problems"][0]["message"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(key=st.sampled_from([*DILEMMA, "icon", "twists", "copies"]), value=JSON)
def test_any_value_gives_a_picture_or_a_diagnostic(key, value):
    assert card(create_app().test_client(), **{key: value}).status_code in (200, 422)


def test_the_page_offers_every_choice():
    html = (STATIC / "index.html").read_text("utf-8")
    offered = set(re.findall(r'value="([^"]+)"', html))
    assert offered >= {*PAPERS, *CARD_SIZES, *Layout, *Duplex, *Variant}


def test_every_icon_on_the_page_exists():
    source = "".join(f.read_text("utf-8") for f in STATIC.rglob("*.*"))
    names = re.findall(r'(?:data-icon=|icon\()"([^"]+)"', source)
    assert names
    assert [name for name in names if not is_icon(name)] == []
