"""Turns the markup in a user's text into spans, or warns that it prints as typed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from generator.diagnostics import Located, Place, Problems, did_you_mean, key, located, shorten
from generator.layout.boxes import Span, Text
from generator.text.fonts import emphasised
from generator.text.icons import icon_aliases, icon_names, is_icon
from generator.text.markup import as_typed, first_markup, stretches

_AMOUNT = re.compile(r"(?<=\d) (?=:[a-zA-Z])")  # no line may end between a number and its icon


class Markup:
    def __init__(self, is_on: bool | None, icons: Mapping[str, str], problems: Problems) -> None:
        """`is_on` is None if the deck does not say. `icons` are a look's own names for icons."""
        self._is_on, self._icons, self._problems = is_on, icons, problems

    def applied(self, box: Text) -> Text:
        for span in box.spans if self._is_on is not False else ():
            if isinstance(span.text, Located) and (found := first_markup(as_typed(span.text))):
                if self._is_on:
                    spans = (part for own in box.spans for part in self._split(own, box.lines == 1))
                    return replace(box, spans=tuple(spans) or (span._replace(text=""),))
                self._warn(found, span.text.place)
                break
        return box

    def _split(self, span: Span, one_line: bool) -> Iterator[Span]:
        if not isinstance(span.text, Located):
            yield span
            return
        place = span.text.place
        for text, bold, italic, is_icon_name in stretches(_AMOUNT.sub("\xa0", as_typed(span.text))):
            if is_icon_name and (icon := self._icon(text.lower(), place)):
                yield span._replace(text=located("•", place), icon=icon)
            else:
                text = f":{text}:" if is_icon_name else " " if one_line and text == "\n" else text
                font = emphasised(span.font, bold, italic)
                yield span._replace(text=located(text, place), font=font)

    def _icon(self, name: str, place: Place) -> str | None:
        if icon := self._icons.get(name) or (name if is_icon(name) else icon_aliases().get(name)):
            return icon
        fix = did_you_mean(name, icon_names()) or f"If it is meant as text, write \\:{name}:."
        self._problems.warn(place, f"There is no icon “{name}”, so it prints as typed.", fix)
        return None

    def _warn(self, found: str, place: Place) -> None:
        self._is_on = False  # one warning is enough for a deck
        self._problems.warn(
            place,
            f"“{shorten(found)}” looks like markup, and prints as typed.",
            f"For bold, italic, icons and line breaks, add {key('markup', 'true')}. "
            f"To keep it as it is, add {key('markup', 'false')}.",
        )
