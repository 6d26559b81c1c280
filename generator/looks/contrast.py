"""Whether text can still be read in a deck's own colours."""

from collections.abc import Iterator, Mapping

from generator.theory.families import Family

_LEAST_RATIO = 2.5  # WCAG asks 3 of large text; below this it fades into its ground
_GROUNDS_OF = {
    "ink": ("paper", "accent", "accent-tint", "pairing", "penalty", *Family),
    "on-edge": ("edge",),
    "accent": ("edge",),
    "cooperate": ("cooperate-tint",),
    "defect": ("defect-tint",),
}


def faint_pairs(palette: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each colour of text that is too like a colour that it is printed on."""
    for text, grounds in _GROUNDS_OF.items():
        for ground in grounds:
            darker, lighter = sorted(_luminance(palette[name]) for name in (text, ground))
            if (lighter + 0.05) / (darker + 0.05) < _LEAST_RATIO:
                yield text, ground


def _luminance(color: str) -> float:
    red, green, blue = (float((level / 255) ** 2.2) for level in bytes.fromhex(color[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
