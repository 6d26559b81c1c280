"""A story that suits any table of one family, from which random cards are made."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import product

from generator.diagnostics import NOWHERE, Place, located, place_of
from generator.text.phrases import SLOT, slot_names, standard_phrase
from generator.theory.families import Family

# In these a number of cooperators is needed, so they take three participants or more.
FAMILIES_WITH_A_QUORUM = (Family.THRESHOLD, Family.COMMONS)


@dataclass(frozen=True, eq=False)
class Scenario:
    title: str
    family: Family
    participants: tuple[int, ...]
    wordings: tuple[str, ...]
    slots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    icon: str | None = None
    cooperate_label: str | None = None
    defect_label: str | None = None
    place: Place = NOWHERE

    def stories(self, participants: int, needed: int | None) -> list[str]:
        """Every different way to tell it, for a table of this size and quorum."""
        numbers = number_slots(participants, needed)
        stories = []
        for wording in self.wordings:
            used = {name.lower() for name in slot_names(wording)}
            choices = {name: values for name, values in self.slots.items() if name in used}
            for chosen in product(*choices.values()):
                story = _tell(wording, numbers, dict(zip(choices, chosen, strict=True)))
                stories.append(located(story, place_of(wording, self.place)))
        return list(dict.fromkeys(stories))


@dataclass(frozen=True)
class Theme:
    name: str
    scenarios: tuple[Scenario, ...]


def number_slots(participants: int, needed: int | None) -> dict[str, int]:
    numbers = {"n": participants, "others": participants - 1}
    if needed is None:
        return numbers
    spare = participants - needed
    return numbers | {"needed": needed, "spare": spare, "too_many": spare + 1}


def _tell(wording: str, numbers: Mapping[str, int], words: Mapping[str, str]) -> str:
    def filled(slot: re.Match[str]) -> str:
        name, one, many = slot.groups()
        key = name.lower()
        if one is not None:
            return str(one if numbers[key] == 1 else many)
        word = words[key] if key in words else standard_phrase(f"scenario.number-{numbers[key]}")
        return word[0].upper() + word[1:] if name[0].isupper() else word

    return SLOT.sub(filled, wording)
