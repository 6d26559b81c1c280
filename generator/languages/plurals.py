"""Which plural form a number takes, by the rules of Unicode's CLDR.

Babel is imported only for a language other than English.
"""

from collections.abc import Callable, Mapping
from functools import cached_property

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_SAMPLE = range(200)  # enough to meet every category that a count in a game can have


class Plurals:
    def __init__(self, rule: Callable[[int], str]) -> None:
        self._rule = rule

    def category(self, number: object) -> str:
        return self._rule(number) if isinstance(number, int) else "other"

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """Lists those that whole numbers take, in the order of the forms in `{count:a/b/c}`."""
        met = set(map(self._rule, _SAMPLE))
        return tuple(category for category in CATEGORIES if category in met)

    def examples(self, category: str) -> list[int]:
        return [number for number in _SAMPLE if self._rule(number) == category][:3]

    def choose(self, forms: str, number: object) -> str:
        """Picks from `card/cards`. Just two forms are always the singular and the rest."""
        options = forms.split("/", max(len(self.categories) - 1, 1))
        category = self.category(number)
        if len(options) == len(self.categories) and category in self.categories:
            return options[self.categories.index(category)]
        return options[0 if category == "one" else -1]


ENGLISH_PLURALS = Plurals(lambda number: "one" if number == 1 else "other")


def stated_plurals(rules: Mapping[str, str]) -> Plurals:
    """Compiles rules in CLDR's notation. This needs none of Babel's data, which is large."""
    from babel.plural import PluralRule

    return Plurals(PluralRule(rules))


def cldr_plurals(code: str) -> Plurals | None:
    """Looks up the rules for a tag such as `pl` or `pt-BR`. Gives None if CLDR has none."""
    from babel import Locale, UnknownLocaleError

    for tag in (code, code.partition("-")[0]):
        try:
            return Plurals(Locale.parse(tag, sep="-").plural_form)
        except (UnknownLocaleError, ValueError):
            continue
    return None
