"""What the web page needs in order to edit a Jailbreak deck."""

from typing import Any

from generator.formats.limits import MOST_TWISTS
from generator.formats.nodes import Keys, present
from generator.frame import Frame
from generator.games.jailbreak.deck import PARTICIPANT_COUNTS, Deck, standard_jobs
from generator.games.jailbreak.file import FILE
from generator.games.jailbreak.file.scenarios import theme_names
from generator.games.jailbreak.picks import Pick
from generator.games.jailbreak.printing.cards import dilemma_fronts
from generator.games.jailbreak.twists import CHANGES, Role
from generator.games.protocol import Editor
from generator.looks.style import Style
from generator.theory.families import classify
from generator.theory.payoffs import Vote


class JailbreakEditor(Editor[Deck]):
    def __init__(self) -> None:
        self.questions = {"card": _card, "verdict": _verdict, "balance": _balance}
        rewards = {"cooperate": [3, 0], "defect": [5, 1]}
        self.stand_ins = {"title": "…", "story": "…", "rewards": rewards}

    def menus(self) -> dict[str, Any]:
        changes = [
            present(reward=change, when=when) for change in CHANGES for when in (None, *Vote)
        ]
        return {
            "themes": theme_names(),
            "participants": list(PARTICIPANT_COUNTS),
            "roles": list(Role),
            "jobs": list(standard_jobs()),
            "effects": [*changes, *({"must": vote} for vote in Vote)],
            "most_twists": MOST_TWISTS,
            "picks": list(Pick),
        }

    def draft(self, game: Deck, keys: Keys) -> Keys:
        # JavaScript would round a long number.
        return keys | {"seed": str(keys["seed"])} if "seed" in keys else keys

    def file_keys(self, draft: Keys) -> Keys:
        return draft

    def card(self, game: Deck, style: Style, number: int) -> Frame:
        return dilemma_fronts([(number, game.dilemmas[0])], game, style)[0]


def _card(deck: Deck) -> dict[str, Any]:
    key = classify(deck.dilemmas[0].payoffs) or "no-family"
    return {"family": {"key": key, "name": deck.phrases(f"dilemma.{key}")}}


def _verdict(deck: Deck) -> dict[str, Any]:
    from generator.games.jailbreak.analysis import analyze_deck

    verdict = analyze_deck(deck).verdict
    sentences = [verdict.reason, *verdict.findings]
    return {"grade": verdict.grade, "headline": verdict.headline, "sentences": sentences}


def _balance(deck: Deck) -> dict[str, Any]:
    """Gives the new rewards of each card that needs them, and the verdict on the result."""
    from generator.games.jailbreak.tuning.summary import balance_deck

    tuning = balance_deck(deck, deck)
    pairs = zip(FILE.write(deck)["dilemmas"], FILE.write(tuning.game)["dilemmas"], strict=True)
    grade = tuning.data["verdict"]
    return {
        "changes": [
            {"index": index, "rewards": new["rewards"]}
            for index, (old, new) in enumerate(pairs)
            if old != new
        ],
        "grade": grade,
        "headline": deck.phrases(f"analysis.{grade}"),
        "sentences": tuning.data["findings"],
    }
