"""A run of one face's glyphs."""

from typing import NamedTuple

from generator.text.face import Face
from generator.text.shaping import Cluster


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

    def clusters(self) -> list[Cluster]:
        """From left to right."""
        shape = self.face.shaper(self.language, self.right_to_left).clusters
        words = self.text.split(" ")[:: -1 if self.right_to_left else 1]
        return [
            cluster
            for index, word in enumerate(words)
            for cluster in (shape(" ") if index else []) + shape(word)
        ]
