"""A colour, as frames carry it."""

from typing import NamedTuple


class Color(NamedTuple):
    """Red, green and blue run from 0 to 255. `cmyk` gives exact inks, each from 0 to 1."""

    red: int
    green: int
    blue: int
    cmyk: tuple[float, float, float, float] | None = None

    @classmethod
    def from_hex(cls, text: str) -> "Color":
        """Reads `#rrggbb`."""
        red, green, blue = bytes.fromhex(text.removeprefix("#"))
        return cls(red, green, blue)

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def mixed(self, other: "Color", share: float) -> "Color":
        """This colour with a share of `other` stirred in. Inks are mixed if both have them."""
        red, green, blue = (round(n) for n in _between(self[:3], other[:3], share))
        if self.cmyk is None or other.cmyk is None:
            return Color(red, green, blue)
        cyan, magenta, yellow, black = _between(self.cmyk, other.cmyk, share)
        return Color(red, green, blue, (cyan, magenta, yellow, black))


WHITE = Color(255, 255, 255)
BLACK = Color(0, 0, 0)


def _between(first: tuple[float, ...], second: tuple[float, ...], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(first, second, strict=True)]
