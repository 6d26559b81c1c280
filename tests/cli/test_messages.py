"""Floods of errors, and the commands that we print."""

import subprocess
from pathlib import Path, PureWindowsPath

import pytest

import generator
from generator.diagnostics import MOST_SHOWN
from generator.shell import command_line
from tests.kits import write_deck


def test_a_flood_is_capped_and_counted_and_hides_no_other_kind(run):
    cards = [{"title": f"Card {n}", "icon": f"nothing-{n}"} for n in range(60)]
    deck = write_deck(Path(), *cards, {"family": "unheard-of"})
    result = run("check", deck)
    assert result.stderr.count("error: ") == MOST_SHOWN
    assert "unheard-of" in result.stderr
    assert f"Not shown: {61 - MOST_SHOWN} more errors." in result.stderr
    assert "61 errors" in result.stdout
    with pytest.raises(generator.DeckError, match="Not shown") as raised:
        generator.build(deck)
    assert len(raised.value.diagnostics) == 61


@pytest.mark.parametrize(
    "name", ["Tom's.yaml", "R&D.yaml", "my $5 deck.yaml", "-x.yaml", "a;b*(`c`)!.csv", "~é.yaml"]
)
def test_a_printed_command_reaches_the_file_through_a_shell(run, name):
    printed = run("new", "chips", "--", name).stdout.partition("run: dilemma-deck ")[2]
    words = subprocess.check_output(["sh", "-c", f"printf '%s\\n' {printed}"], text=True)
    assert run(*words.splitlines(), "--only", "table").exit_code == 0
    assert Path("output", Path(name).stem, "table.pdf").exists()


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        (r"C:\decks\a.yaml", r"C:\decks\a.yaml"),
        ("Tom's R&D.yaml", '"Tom\'s R&D.yaml"'),
        ("Tom's $5.yaml", "'Tom''s $5.yaml'"),
    ],
)
def test_quoting_for_windows(name, typed):
    assert command_line(PureWindowsPath(name), windows=True) == f"dilemma-deck {typed}"
