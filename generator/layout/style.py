"""What every layout in one kit shares: colours, type, wording and the card's size."""

from collections.abc import Sequence

from generator.color import Color
from generator.diagnostics import Problems, failure
from generator.frame import Frame, Item, Placed, Rect, Shape
from generator.games.look import Look
from generator.layout.text import Type
from generator.text.face import open_face
from generator.text.fonts import Fonts
from generator.text.phrases import Phrases
from generator.units import CARD_SIZES, MM, Size

SAFE_MARGIN = 3 * MM  # text stays this far inside the trim
SMALLEST_TYPE = 7.0
_SMALLEST_CARD = Size(40 * MM, 60 * MM)


class Style:
    """Cards are designed in `card`, at about poker size; `card_frame` enlarges them if need be."""

    def __init__(
        self,
        look: Look,
        phrases: Phrases,
        problems: Problems,
        card_size: Size = CARD_SIZES["poker"],
        bleed: float = 3 * MM,
        low_ink: bool = False,
    ) -> None:
        if card_size.width < _SMALLEST_CARD.width or card_size.height < _SMALLEST_CARD.height:
            raise failure(
                f"A card of {card_size} is too small for type that can be read.",
                f"Give --card-size as width x height, at least {_SMALLEST_CARD}.",
            )
        self.phrases = phrases
        self.problems = problems
        self.low_ink = low_ink
        self.colors = {name: Color.from_hex(value) for name, value in look.palette(low_ink).items()}
        self.card_size = card_size
        self.bleed = bleed
        poker = CARD_SIZES["poker"]
        self.scale = max(1, min(card_size.width / poker.width, card_size.height / poker.height))
        self.card = Rect(0, 0, card_size.width / self.scale, card_size.height / self.scale)
        self._fonts = Fonts({role: open_face(f.path, f.digest) for role, f in look.fonts.items()})

    def color(self, name: str | Color) -> Color:
        """A colour of the theme by name; a Color stands for itself."""
        return name if isinstance(name, Color) else self.colors[name]

    def type(
        self,
        role: str,
        size: float,
        color: str | Color = "ink",
        smallest: float | None = None,
        leading: float = 1.2,
    ) -> Type:
        """Text in a role of fonts/fonts.yaml. It may shrink to `smallest`, by default 7 pt."""
        smallest = min(size, SMALLEST_TYPE) if smallest is None else smallest
        return Type(self._fonts[role], size, self.color(color), smallest, leading, self.problems)

    def ground(self, color: str | Color = "edge") -> list[Item]:
        """A colour over the whole card and its bleed. Low ink leaves the paper bare."""
        if self.low_ink:
            return []
        return [Shape(self.card.inset(-self.bleed - 1).outline(), self.color(color))]

    def art(self, items: Sequence[Item]) -> Placed:
        """Items that many cards repeat. Keep the result, and a PDF stores them once."""
        return Placed(Frame(self.card.width, self.card.height, items, shared=True))

    def card_frame(self, items: Sequence[Item], shared: bool = False) -> Frame:
        if self.scale != 1:
            items = [Placed(Frame(self.card.width, self.card.height, items), scale=self.scale)]
        return Frame(*self.card_size, items, shared)
