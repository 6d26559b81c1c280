"""Every card of a drinking-game kit, in printing order."""

from generator.frame import Card, Item
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.pack import DecisionCard, PackCard, PairingCard, pack
from generator.games.drinking.pairing import Seat
from generator.games.drinking.penalties import PenaltyCard
from generator.games.drinking.wording import seat_name
from generator.layout.backs import card_back
from generator.layout.drinking.fronts import Fronts
from generator.layout.drinking.marks import corner_indexes
from generator.layout.emblems import card_number
from generator.layout.style import Style


def drinking_cards(game: DrinkingGame, style: Style, blanks: int = 0) -> list[Card]:
    """All share one back, so that the deck also plays as an ordinary pack."""
    fronts = Fronts(style, game)
    back = card_back(style, style.phrases("pack.back"), "two-keys", wall="pairing")
    faces = [_face(card, fronts, style) for card in pack(game)]
    if blanks:
        faces += [("penalty", style.phrases("pack.blank"), fronts.blank_penalty())] * blanks
    return [
        Card(kind, number, name, style.card_frame(items + card_number(style, number)), back)
        for number, (kind, name, items) in enumerate(faces, start=1)
    ]


def _face(card: PackCard, fronts: Fronts, style: Style) -> tuple[str, str, list[Item]]:
    """A card's kind, name and front."""
    if isinstance(card, PairingCard):
        kind, items = "pairing", fronts.pairing(card)
    elif isinstance(card, PenaltyCard):
        kind, items = "penalty", fronts.penalty(card)
    elif isinstance(card, DecisionCard):
        kind, items = "decision", fronts.decision(card.snitch)
    else:
        kind, items = "spare", fronts.spare()
    seat = card.seat if isinstance(card, PairingCard) else Seat(card.rank, card.suit)
    return kind, seat_name(seat), items + corner_indexes(style, seat.letter, seat.suit)
