"""`balance`: what it changes, what it keeps, and what it says."""

from dataclasses import replace
from pathlib import Path

import pytest

import generator
from generator.building.sources import open_source
from generator.diagnostics import Problems
from generator.games.jailbreak.deck import Tile
from generator.games.jailbreak.soundness import why_no_dilemma
from generator.games.jailbreak.tuning.candidates import candidates, numbers_changed, with_table
from generator.games.jailbreak.tuning.forecast import Forecast
from generator.theory.families import classify, cooperators_needed
from tests.dilemma_cards import STANDARD, card, deck_of
from tests.kits import write_deck


def rewards(cooperate, defect, **keys):
    return {"rewards": {"cooperate": cooperate, "defect": defect}, **keys}


TOO_TEMPTING = [
    *[rewards([3, 0], [5, 2], title=f"Greed {n}") for n in range(6)],
    rewards(["3 CEO", 0], [5, 1], twists=[{"who": "CEO", "reward": "double"}], icon="star"),
    *[rewards([4, 0], [3, 3], family="stag-hunt", note="Whisper.")] * 3,
    rewards([3, 1], [6, 0], pick="rested", copies=2),
    rewards([3, 3, 0], [6, 2, 2], family="threshold"),
]


def load(path):
    return open_source(Path(path), Problems())


def test_an_unfair_deck_comes_out_balanced_with_only_its_numbers_changed(run):
    source = write_deck(Path(), *TOO_TEMPTING, title="Mine")
    assert generator.analyze(source, players=5)["verdict"] == "unbalanced"
    result = run("balance", source, "-o", "tuned.yaml", "--players", 5)
    assert result.exit_code == 0 and "Verdict: Balanced" in result.stdout
    assert generator.analyze("tuned.yaml", players=5)["verdict"] == "balanced"

    before, after = load(source), load("tuned.yaml")
    assert replace(after, dilemmas=before.dilemmas) == before
    changed = 0
    for old, new in zip(before.dilemmas, after.dilemmas, strict=True):
        assert with_table(new, old.payoffs) == old
        assert classify(new.payoffs) is classify(old.payoffs)
        changed += numbers_changed(old.payoffs, new.payoffs)
        if new.defect != old.defect:
            rows = ([reward.points for reward in card.defect] for card in (old, new))
            assert "{} -> {}".format(*rows) in result.stdout
    assert f"Changed {changed} numbers" in result.stdout
    assert changed <= len(TOO_TEMPTING)


def test_a_fair_deck_is_left_alone(tmp_path):
    result = generator.balance("jailbreak", tmp_path / "same.csv", players=4)
    assert result == {"verdict": "balanced", "findings": [], "changes": []}
    assert load(tmp_path / "same.csv").dilemmas == STANDARD.dilemmas


def test_a_mix_that_cannot_be_balanced_is_named(run):
    source = write_deck(Path(), rewards([4, 2, 0], [6, 4, 2], copies=15), players=4)
    said = run("balance", source, "-o", "tuned.yaml").stdout
    assert "Verdict: Unbalanced" in said
    assert "No rewards were found that balance this mix of families: 15 prisoners-dilemma." in said


def test_it_never_writes_over_its_source(run):
    source = write_deck(Path(), players=3)
    content = source.read_bytes()
    assert run("balance", source, "-o", source).exit_code == 1
    assert source.read_bytes() == content


def test_the_drinking_game_is_refused(run):
    assert "Only a Jailbreak deck" in run("balance", "drinking", "-o", "x.yaml").stderr


@pytest.mark.parametrize(
    "dilemma", [c for c in STANDARD.dilemmas[:12] if c.family], ids=lambda dilemma: dilemma.title
)
def test_every_candidate_tells_the_same_story(dilemma):
    own, *others = candidates(dilemma, 6)
    assert own == dilemma.payoffs and others
    for table in others:
        assert classify(table) is classify(own)
        assert cooperators_needed(table) == cooperators_needed(own)
        assert why_no_dilemma(with_table(dilemma, table)) is None


def test_a_decks_own_tiles_can_pay_every_candidate():
    dilemma = card((4, 0), (6, 2))
    tables = Forecast(deck_of(dilemma, tiles=(Tile(2, 50),), players=3), 1).choices(dilemma).tables
    assert not any(points % 2 for table in tables for row in table for points in row)
    assert any(points % 2 for table in candidates(dilemma, 6) for points in table.defect)
