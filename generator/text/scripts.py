"""Which writing can be set one character after another, left to right, as we set it."""

import re
import unicodedata

# Joined or reordered letters: the scripts of South and South-East Asia, and Mongolian.
_NEEDS_SHAPING = re.compile("[\u0900-\u109f\u1100-\u11ff\u1700-\u1cff\ua800-\uabff]")
# Emoji presentation marks and skin tones, which mean nothing to a one-colour icon.
_EMOJI_MODIFIERS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_LOOKALIKES = str.maketrans({"\u2010": "-", "\u2011": "-", "\u202f": "\xa0"})


def normalized(text: str) -> str:
    return unicodedata.normalize("NFC", _EMOJI_MODIFIERS.sub("", text)).translate(_LOOKALIKES)


def why_unsettable(text: str) -> str | None:
    """Why normalized text would print wrongly even with the right font, if it would."""
    for character in text:
        if character < "\u0300":
            continue
        if unicodedata.bidirectional(character) in ("R", "AL"):
            return f"{describe(character)} is written right to left, and would print backwards"
        if _NEEDS_SHAPING.match(character):
            return f"{describe(character)} is in a script whose letters would not join correctly"
        if unicodedata.category(character).startswith("M"):
            return f"the accent {describe(character)} cannot be placed on the letter before it"
    return None


def describe(character: str) -> str:
    name = unicodedata.name(character, "").lower()
    return f"“{character}” ({f'U+{ord(character):04X} {name}'.strip()})"
