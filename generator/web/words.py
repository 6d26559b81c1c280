"""The words of the page, from card_data/phrases/page.yaml."""

from typing import Any

from generator.resources import CARD_DATA, read_data
from generator.text.phrases import fill

LANGUAGES = {"en": "English"}


class Words:
    def __init__(self, language: str) -> None:
        self.language = language if language in LANGUAGES else "en"
        self.templates: dict[str, Any] = read_data(CARD_DATA / "phrases" / "page.yaml")

    def __call__(self, key: str, /, **slots: object) -> str:
        return fill(self.templates[key], slots)

    def get(self, *parts: str) -> str | None:
        """Returns the phrase whose key is made of these parts, if there is one."""
        key = "-".join(parts).replace("_", "-").replace(".", "-")
        return self(key) if key in self.templates else None
