"""Reads `**bold**`, `*italic*`, `:icons:` and line breaks in a user's text."""

import re
from typing import NamedTuple

from generator.diagnostics import Located

# A star counts only if it has a partner, and hugs the words between them: `2 * 3 * 4` is a sum.
_BETWEEN = r"(?![\s*])(?:\\.|[^\\])*?(?<!\s)"
_MARKUP = re.compile(
    r"(?P<newline> ?(?:\\n|<br ?/?>) ?)"
    r"|\\(?P<escaped>[*:<\\])"
    rf"|\*\*\*(?P<both>{_BETWEEN})\*\*\*"
    r"|\*\*(?P<bold>(?!\s|\*\*)(?:\\.|[^\\])+?(?<!\s))\*\*(?!\*)"
    r"|\*(?P<italic>(?![\s*])(?:\\.|\*\*[^*]+\*\*|[^*\\])+(?<!\s))\*"
    r"|<b>(?P<b>.*?)</b>|<i>(?P<i>.*?)</i>"
    r"|(?<![a-z]):(?P<icon>[a-z][a-z0-9-]+):(?![a-z])",
    re.IGNORECASE | re.DOTALL,
)
_SIGNS = re.compile(r"[*\\<:]")  # text with none of these has no markup
_BOLD, _ITALIC = ("both", "bold", "b"), ("both", "italic", "i")


class Stretch(NamedTuple):
    """Text in one style or, if it `is_icon`, what was typed between two colons."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


def first_markup(text: str) -> str:
    """Gives the first thing in a text that markup would change, if there is one."""
    found = _SIGNS.search(text) and _MARKUP.search(text)
    return found[0].strip() if found else ""


def stretches(text: str, bold: bool = False, italic: bool = False) -> list[Stretch]:
    found: list[Stretch] = []
    start = 0
    for match in _MARKUP.finditer(text):
        found.append(Stretch(text[start : match.start()], bold, italic))
        start, kind = match.end(), str(match.lastgroup)
        if kind in (*_BOLD, *_ITALIC):
            found += stretches(match[kind], bold or kind in _BOLD, italic or kind in _ITALIC)
        else:
            found.append(
                Stretch("\n" if kind == "newline" else match[kind], bold, italic, kind == "icon")
            )
    found.append(Stretch(text[start:], bold, italic))
    return [stretch for stretch in found if stretch.text]


def without_markup(text: str) -> str:
    """Gives the words alone, on one line. Icons are left out, unless there is nothing else."""
    parts = stretches(text)
    words = "".join(part.text for part in parts if not part.is_icon).split()
    return " ".join(words or (part.text for part in parts))


class Title(Located):
    """A name with markup. It is plain text to reports and files, and `typed` in print."""

    typed: Located

    @classmethod
    def of(cls, typed: Located) -> "Title":
        title = cls(without_markup(typed))
        title.typed, title.place = typed, typed.place
        return title

    def __repr__(self) -> str:
        return repr(self.typed)


def as_typed(text: str) -> str:
    return text.typed if isinstance(text, Title) else text
