"""The operators that set a colour."""

from functools import lru_cache

from generator.color import Color
from generator.frame import GlyphRun


class Paints:
    """Paints in RGB. A file for a press has paints of its own."""

    def fill(self, color: Color) -> str:
        return f"{_rgb(color)} rg"

    def stroke(self, color: Color) -> str:
        return f"{_rgb(color)} RG"

    def text(self, run: GlyphRun) -> str:
        return f"{_rgb(run.color)} rg"

    def overprints(self, run: GlyphRun) -> bool:
        """Whether this text is printed on top of its ground, and not in a hole left for it."""
        return False


@lru_cache(maxsize=256)
def _rgb(color: Color) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in color[:3])
