"""The words of the page: the phrases of the group `page`, in one of the shipped languages."""

from generator.languages.language import ENGLISH, shipped_languages
from generator.text.phrases import Phrases

LANGUAGES = {code: language.name for code, language in shipped_languages().items()}


class Words:
    def __init__(self, language: str) -> None:
        own = shipped_languages().get(language, ENGLISH)
        self.language, self._say = own.code, Phrases(language=own)
        self.templates = {**ENGLISH.words("phrases", "page"), **own.words("phrases", "page")}

    def __call__(self, key: str, /, **slots: object) -> str:
        return self._say(f"page.{key}", **slots)

    def jobs(self) -> dict[str, str]:
        """Names the standard jobs as the cards do, for the menu of twists."""
        return {f"job-{job}": self._say.job(job) for job in ENGLISH.words("phrases", "job")}

    def get(self, *parts: str) -> str | None:
        """Returns the phrase whose key is made of these parts, if there is one."""
        key = "-".join(parts).replace("_", "-").replace(".", "-")
        return self(key) if key in self.templates else None
