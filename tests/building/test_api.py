"""The public Python API, which later releases must keep."""

import json

import pytest

import generator
from tests.kits import write_deck


def test_build_writes_what_the_command_writes(run, tmp_path):
    kit = generator.build("chips", tmp_path / "api", paper="letter", only=["table"], players=6)
    run("build", "chips", "--paper", "letter", "--only", "table", "--players", 6)
    assert kit == generator.BuildResult(tmp_path / "api/chips", (kit.folder / "table.pdf",), 1, ())
    assert kit.files[0].read_bytes() == (tmp_path / "output/chips/table.pdf").read_bytes()


def test_analyze_and_random_deck_agree_with_their_commands(run):
    assert generator.analyze("themed") == json.loads(run("analyze", "themed", "--json").stdout)
    assert generator.random_deck(4, seed=3) == run("random", "--seed", 3, "--players", 4).stdout


def test_check_returns_what_build_raises(tmp_path):
    deck = write_deck(tmp_path, {"icon": "carr"})
    [found] = generator.check(deck)
    assert (found.severity, found.file, found.line) == ("error", str(deck), 12)
    assert "car" in found.fix
    with pytest.raises(generator.DeckError) as raised:
        generator.build(deck, tmp_path)
    assert list(map(str, raised.value.diagnostics)) == [str(found)]


def test_a_bad_option_is_a_deck_error():
    with pytest.raises(generator.DeckError, match="letter"):
        generator.check("jailbreak", paper="leter")
