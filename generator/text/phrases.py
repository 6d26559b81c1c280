"""Every printed phrase, by key.

The key `dilemma.your-points` is the entry `your-points` in card_data/phrases/dilemma.yaml.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.diagnostics import Located, located
from generator.resources import CARD_DATA, read_data

_FOLDER = CARD_DATA / "phrases"
SLOT = re.compile(r"\{(\w+)(?::([^{}/]*)/([^{}]*))?\}")


@dataclass(frozen=True)
class Phrases:
    overrides: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase with its slots filled, located at whatever part of it the user typed."""
        template = self.overrides[key] if key in self.overrides else standard_phrase(key)
        text = fill(template, values)
        for part in (template, *values.values()):
            if isinstance(part, Located):
                return located(text, part.place)
        return text


def fill(template: str, values: Mapping[str, object]) -> str:
    """Fills `{name}` with its value, and `{name:card/cards}` by whether the value is 1."""

    def filled(slot: re.Match[str]) -> str:
        name, one, many = slot.groups()
        if one is None:
            return str(values[name])
        return str(one if values[name] == 1 else many)

    return SLOT.sub(filled, template) if "{" in template else template


def joined(sentences: Sequence[str]) -> str:
    """Keeps the place of any sentence that the user typed."""
    text = " ".join(filter(None, sentences))
    typed = [sentence for sentence in sentences if isinstance(sentence, Located)]
    return located(text, typed[0].place) if typed else text


def slot_names(template: str) -> set[str]:
    return {slot[1] for slot in SLOT.finditer(template)}


def standard_phrase(key: str) -> str:
    group, _, name = key.partition(".")
    return str(read_data(_FOLDER / f"{group}.yaml")[name])


def phrase_keys() -> list[str]:
    files = sorted(_FOLDER.glob("*.yaml"))
    return [f"{file.stem}.{name}" for file in files for name in read_data(file)]
