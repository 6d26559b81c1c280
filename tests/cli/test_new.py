import json
import re

import pytest

from generator.building.built_ins import built_in_files
from tests.formats.reading import clean
from tests.formats.test_look import FONT


@pytest.mark.parametrize("name", ["mine.yaml", "mine.csv", "mine.tsv", "in/here.XLSX"])
@pytest.mark.parametrize("source", ["jailbreak", "themed"])
def test_the_copy_is_the_same_game(run, tmp_path, source, name):
    result = run("new", source, name)
    assert (result.exit_code, result.stderr) == (0, "")
    assert f"dilemma-deck build {tmp_path.joinpath(name).relative_to(tmp_path)}" in result.stdout
    original = clean(built_in_files()[source].read_bytes())
    assert clean((tmp_path / name).read_bytes(), name) == original


def test_yaml_keeps_its_comments_and_points_to_a_schema_beside_it(run, tmp_path):
    run("new", "drinking", "mine.yaml")
    text = (tmp_path / "mine.yaml").read_text(encoding="utf-8")
    assert text.endswith(built_in_files()["drinking"].read_text(encoding="utf-8"))
    schema = re.match(r"# yaml-language-server: \$schema=(\S+)", text)[1]
    assert "drinking" in json.loads((tmp_path / schema).read_bytes())["definitions"]


@pytest.mark.parametrize("source", built_in_files())
def test_the_keys_in_comments_work(source):
    text = built_in_files()[source].read_text(encoding="utf-8")
    with_them = re.sub(r"(?m)^# (?=[a-z]+:( |$)|  (\w|[a-z]+-[a-z]+):)", "", text)
    assert clean(with_them) != clean(text)


def test_nothing_is_overwritten(run, tmp_path):
    for name in ("mine.yaml", "deck.schema.json"):
        (tmp_path / name).write_text("mine")
    refused = run("new", "drinking", "mine.yaml")
    assert (refused.exit_code, "already exists" in refused.stderr) == (1, True)
    assert run("new", "drinking", "other.yaml").exit_code == 0
    assert (tmp_path / "mine.yaml").read_text() == (tmp_path / "deck.schema.json").read_text()
    assert (tmp_path / "mine.yaml").read_text() == "mine"


@pytest.mark.parametrize(
    ("source", "name", "words"),
    [("drinkin", "a.yaml", "Did you mean “drinking”?"), ("drinking", "a.pdf", ".xlsx")],
)
def test_a_wrong_name_writes_nothing(run, tmp_path, source, name, words):
    result = run("new", source, name)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert words in result.stderr


def test_it_warns_only_of_fonts_that_the_copy_will_not_find(run, tmp_path):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/mine.ttf").write_bytes(FONT)
    (tmp_path / "deck.csv").write_text("fonts,body: mine.ttf\ncard,amount\nJ,2")
    assert run("new", "deck.csv", "deck.yaml").stderr == ""
    assert "It names mine.ttf" in run("new", "deck.csv", "away/deck.yaml").stderr
