"""The rulebook and the report say which rules are in force."""

import re
from pathlib import Path

from tests.kits import files, part, write_deck
from tests.pdfs import page_texts, text

NEW_RULES = ("Everyone plays While your last vote lies face up", "one other, scores 3 more.")


def test_the_turn_and_the_quick_reference_have_the_two_rules_and_classic_is_a_variant():
    *inside, back = page_texts(part("rules"))
    turn = next(page for page in inside if "A TURN" in page)
    assert all(rule in page for rule in NEW_RULES for page in (turn, back))
    assert "Turns go clockwise" not in turn + back
    assert any("Classic The original, harsher rules: turns go clockwise" in page for page in inside)


def test_the_classic_rulebook_has_the_original_rules_alone():
    rules = text(part("rules", variant="classic"))
    assert rules.count("Turns go clockwise.") == 2 and "Take back your vote cards." in rules
    assert not re.search("resting|Lowest first|Being lowest|Classic", rules)


def test_only_tiles_that_were_worked_out_are_traded_up(tmp_path):
    own = write_deck(tmp_path, tiles=[{"value": 1, "count": 99}])
    assert "Trading up" in text(part("rules"))
    assert "Trad" not in text(files(own, only="rules")["rules.pdf"])


def test_the_score_sheet_has_a_column_for_every_turn_of_the_longer_game():
    sheet = next(page for page in page_texts(part("rules")) if "SCORE SHEET" in page)
    turns = " ".join(re.findall(r"Name ([\d ]+) Final", sheet)).split()
    assert turns == [str(turn) for turn in range(1, 16 + 2 * 8 + 1)]


def test_the_report_charts_the_suspense_that_it_prints(run):
    options = ("--players", 4, "--variant", "classic", "-o", "report.pdf")
    printed = run("analyze", "jailbreak", *options).stdout
    last_loses, least_played = re.search(r"\n  4 +(\d+%)\* +(\d+%)\*", printed).groups()
    chart = text(Path("report.pdf"))
    assert re.search(
        f"Last at half-time loses {last_loses}.*against the mean {least_played}", chart
    )
