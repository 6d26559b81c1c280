"""A colour, as frames carry it."""

from typing import NamedTuple

Cmyk = tuple[float, float, float, float]  # cyan, magenta, yellow and black, each from 0 to 1


class Color(NamedTuple):
    """Red, green and blue run from 0 to 255. `cmyk` gives the inks that a look has chosen."""

    red: int
    green: int
    blue: int
    cmyk: Cmyk | None = None

    @classmethod
    def from_hex(cls, text: str) -> "Color":
        """Reads `#rrggbb`."""
        red, green, blue = bytes.fromhex(text.removeprefix("#"))
        return cls(red, green, blue)

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """From 0 for black to 1 for white."""
        red, green, blue = (float((level / 255) ** 2.2) for level in self[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def mixed(self, other: "Color", share: float) -> "Color":
        """This colour with a share of `other` stirred in. Inks are mixed if both have them."""
        red, green, blue = (round(n) for n in _between(self[:3], other[:3], share))
        if self.cmyk is None or other.cmyk is None:
            return Color(red, green, blue)
        cyan, magenta, yellow, black = _between(self.cmyk, other.cmyk, share)
        return Color(red, green, blue, (cyan, magenta, yellow, black))


WHITE = Color(255, 255, 255, (0, 0, 0, 0))
BLACK = Color(0, 0, 0, (0, 0, 0, 1))


def _between(first: tuple[float, ...], second: tuple[float, ...], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(first, second, strict=True)]
