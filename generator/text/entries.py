"""Rules as they are printed: a bold lead and a few sentences."""

from typing import NamedTuple

from generator.text.phrases import Phrases, joined


class Entry(NamedTuple):
    lead: str
    text: str
    icon: str = ""  # in the margin; a step has its number there


class PhraseGroup(NamedTuple):
    """Gives phrases by key. A key with no dot is one of `group`."""

    phrases: Phrases
    group: str

    def __call__(self, key: str, /, **values: object) -> str:
        return self.phrases(key if "." in key else f"{self.group}.{key}", **values)

    def entry(self, key: str, /, *more: str, icon: str = "", **values: object) -> Entry:
        """Takes the phrase `key` as a lead, and `key-text` followed by the phrases `more`."""
        sentences = [self(name, **values) for name in (f"{key}-text", *more) if name]
        return Entry(self(key, **values), joined(sentences), icon)
