"""The table of options, and how a diagnostic names one."""

import subprocess
import sys
from dataclasses import replace

import pytest

from generator.cli import main
from generator.diagnostics import Diagnostic, OptionError, Place, Problems, key, option
from generator.options import OPTIONS, Options, parse_options


@pytest.mark.parametrize("name", OPTIONS)
def test_a_row_reaches_each_of_its_commands_and_the_api(name):
    row = OPTIONS[name]
    for command in row.commands:
        assert name in [parameter.name for parameter in main.commands[command].params]
    assert parse_options(**{name: row.default}) == Options()
    assert len({parse_options(**{name: value}) for value in row.choices}) == len(row.choices)


def test_a_bad_value_names_its_option_and_an_unknown_keyword_is_a_type_error():
    with pytest.raises(OptionError, match=r"^error: --card-size: "):
        parse_options(card_size="huge")
    with pytest.raises(TypeError, match="papre"):
        parse_options(papre="a4")


def test_each_front_door_words_a_mention_for_itself():
    fix = f"Use {option('layout', 'fold')}, or write {key('unit.one', 'sip')}."
    found = Diagnostic("error", f"“--paper” is too long for this {option('card_size')}.", fix)
    assert found.message == "“--paper” is too long for this --card-size."
    assert found.fix == "Use --layout fold, or write “one: sip”."
    moved = replace(found, place=Place(line=3))
    on_page = moved.worded(lambda mention: f"<{' '.join(mention).strip()}>")
    assert on_page.message == "“--paper” is too long for this <option card_size>."
    assert on_page.fix == "Use <option layout fold>, or write <key unit.one sip>."


def test_help_imports_no_game_and_no_heavy_library():
    script = "import sys, generator.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = ("yaml", "reportlab", "numpy", "PIL", "uharfbuzz", "generator.games")
    assert [name for name in loaded if name.startswith(heavy)] == []


def test_a_text_that_fails_in_many_places_keeps_only_its_worst_error():
    problems = Problems()
    for excess in (15, 29, 5):
        problems.error_once("fit", Place(line=4), "Too long.", f"Cut {excess}.", excess)
    assert [found.fix for found in problems.diagnostics] == ["Cut 29."]
