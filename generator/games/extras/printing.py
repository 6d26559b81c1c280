"""The fields of extra cards. The look's templates decide where they go."""

from collections.abc import Mapping, Sequence
from itertools import count, islice

from generator.diagnostics import located, place_of, shorten
from generator.formats.names import names
from generator.frame import Card
from generator.games.extras.extra import Extra
from generator.looks.own_fields import as_fields
from generator.looks.style import Style

_COLORS = 5
_FRONT, _BACK = "extra", "extra-back"  # the templates of any kind that has none of its own


def extra_cards(extras: Sequence[Extra], style: Style, first_number: int) -> list[Card]:
    """Cards of one kind come together, since they share a back."""
    kinds: dict[str, list[Extra]] = {}
    for extra in extras:
        kinds.setdefault(extra.key, []).append(extra)
    _warn_of_slips(kinds, style)
    cards, numbers = [], count(first_number)
    for index, (key, its_cards) in enumerate(kinds.items()):
        kind, own, color = its_cards[0].kind, f"extra-{key}", f"extra-{index % _COLORS + 1}"
        label = located(kind[0].upper() + kind[1:], place_of(kind))
        template = own if style.has(own) and not own.endswith("-back") else _FRONT
        back_template = f"{own}-back" if style.has(f"{own}-back") else _BACK
        back = style.back(back_template, f"{key}-back", label=label, color=color)
        for extra in its_cards:
            fields = {"title": extra.title, "text": extra.text, "image": extra.image, "kind": label}
            own_fields = as_fields(extra.own) | {"icon": extra.icon or "extra", "color": color}
            for number in islice(numbers, extra.copies):
                front = style.front(template, number, extra.place, **own_fields | fields)
                cards.append(Card(own, number, extra.title, front, back, kind))
    return cards


def _warn_of_slips(kinds: Mapping[str, list[Extra]], style: Style) -> None:
    """A look may serve other decks, so only a template that nearly names a kind is doubted."""
    for name, place in style.own_templates().items():
        typed = name.removeprefix("extra-").removesuffix("-back")
        if name.startswith("extra-") and name != _BACK and typed not in kinds:
            key = names(kinds).nearest(typed, likeness=0.8)
            if key and not style.has(meant := f"extra-{key}{'-back' * name.endswith('-back')}"):
                message = f"No kind of card in this deck uses the template “{shorten(name)}”."
                fix = f"For the kind “{kinds[key][0].kind}”, call it “{meant}”."
                style.problems.warn(place, message, fix)
