"""What a random deck is to be made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from generator.games.jailbreak.scenario import Scenario
from generator.games.jailbreak.twists import CHANGES, Role, Twist
from generator.resources import CARD_DATA, read_data
from generator.text.phrases import Phrases
from generator.theory.families import Family
from generator.theory.payoffs import Vote


@dataclass(frozen=True)
class Recipe:
    scenarios: tuple[Scenario, ...]
    cards: int
    players: int | None
    mix: Mapping[Family, int]  # if empty, the standard mix, as far as the scenarios allow
    twist_percent: int
    phrases: Phrases = field(default_factory=Phrases)


def standard_mix() -> dict[Family, int]:
    mix = read_data(CARD_DATA / "random.yaml")["mix"]
    return {Family(family): int(weight) for family, weight in mix.items()}


@cache
def standard_twists() -> tuple[Twist, ...]:
    return tuple(
        Twist(
            who=next((role for role in Role if role == twist["who"]), twist["who"]),
            when=Vote(twist["when"]) if "when" in twist else None,
            reward=next((change for change in CHANGES if change == twist.get("reward")), None),
            must=Vote(twist["must"]) if "must" in twist else None,
        )
        for twist in read_data(CARD_DATA / "random.yaml")["twists"]
    )
