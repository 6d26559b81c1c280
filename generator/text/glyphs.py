"""A run of one face's glyphs."""

from typing import NamedTuple

from generator.text.face import Face


class Glyphs(NamedTuple):
    """The glyphs that `face` shapes for `text`, which is in typed order.

    The face remembers each word's shape, so this value need only say how to ask for it.
    """

    face: Face
    text: str
    language: str = "en"
    right_to_left: bool = False

    @property
    def width(self) -> float:
        """In ems."""
        return self.face.shaper(self.language, self.right_to_left).width(self.text)
