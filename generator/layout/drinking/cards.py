"""Every card of a drinking-game kit, in printing order."""

from generator.frame import Card, Item
from generator.games.drinking.cards import rank_letter
from generator.games.drinking.game import DrinkingGame
from generator.games.drinking.pack import DecisionCard, PackCard, PairingCard, pack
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

    def indexed(kind: str, items: list[Item], name: str = "") -> tuple[str, str, list[Item]]:
        rank, suit = card.seat[:2] if isinstance(card, PairingCard) else card[:2]
        letter = rank_letter(rank)
        own = f"{letter}{suit.sign if suit else ''}"
        return kind, name or own, items + corner_indexes(style, letter, suit)

    if isinstance(card, PairingCard):
        return indexed("pairing", fronts.pairing(card), seat_name(card.seat))
    if isinstance(card, PenaltyCard):
        return indexed("penalty", fronts.penalty(card))
    if isinstance(card, DecisionCard):
        return indexed("decision", fronts.decision(card.snitch))
    return indexed("spare", fronts.spare())
