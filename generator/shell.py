"""Words a command so that it can be pasted into the user's shell."""

import re
import shlex
import sys
from pathlib import PurePath

_PLAIN_ON_WINDOWS = re.compile(r"[\w./\\:-]+")
_SPECIAL_IN_POWERSHELL = re.compile('[$`"“”„]')  # even between double quotes


def command_line(*arguments: str | PurePath, windows: bool = sys.platform == "win32") -> str:
    """Returns `dilemma-deck` with these arguments. Give a file as a path."""
    quote = _quote_for_windows if windows else shlex.quote
    return " ".join(["dilemma-deck", *(quote(_word(argument)) for argument in arguments)])


def _word(argument: str | PurePath) -> str:
    looks_like_option = isinstance(argument, PurePath) and str(argument).startswith("-")
    return f"./{argument}" if looks_like_option else str(argument)


def _quote_for_windows(word: str) -> str:
    """Uses quotes that suit both shells where it can, and otherwise those of PowerShell."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _SPECIAL_IN_POWERSHELL.search(word):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'
