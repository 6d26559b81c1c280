from collections import Counter

import pytest

from generator.games.drinking.cards import RANKS, CardName, Suit
from generator.games.drinking.game import Decision, DrinkingGame, Penalty, Suits, Values, Variant
from generator.games.drinking.pack import PairingCard, decision_cards, pack, pairing_cards
from generator.games.drinking.pack import penalty_pile as pile
from generator.games.drinking.pairing import matches
from generator.games.drinking.wording import seat_name

CLUBS, DIAMONDS, HEARTS, SPADES = Suit
SPLITS = [
    Suits(),
    Suits((DIAMONDS,), (CLUBS, SPADES), (HEARTS,)),
    Suits((), (CLUBS, SPADES, HEARTS), ()),
]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"decision": Decision.JACK_QUEEN},
        {"penalties": {CardName(13): Penalty(removed=True)}},
        {"suits": SPLITS[1]},
        {"suits": Suits((DIAMONDS,), (CLUBS,), (HEARTS,))},
    ],
)
def test_with_no_player_count_the_deck_is_an_ordinary_pack(settings):
    cards = pack(DrinkingGame("Test", **settings))
    faces = [card.seat[:2] if isinstance(card, PairingCard) else card[:2] for card in cards]
    assert sorted(faces) == sorted((rank, suit) for rank in RANKS for suit in Suit)


@pytest.mark.parametrize("suits", SPLITS)
@pytest.mark.parametrize("players", [4, 5, 13, 26, 27, 53, 104])
def test_everyone_gets_a_different_pairing_card(players, suits):
    cards = pairing_cards(DrinkingGame("Test", players=players, suits=suits))
    assert len(cards) == len({card.seat for card in cards}) == players
    assert sum(card.partner is None for card in cards) == players % 2


@pytest.mark.parametrize("suits", SPLITS)
@pytest.mark.parametrize("decision", Decision)
@pytest.mark.parametrize("players", [4, 8, 27, None])
def test_quick_has_cards_for_every_pair(players, decision, suits):
    game = DrinkingGame(
        "Test", players=players, decision=decision, suits=suits, variants=(Variant.QUICK,)
    )
    pairs = len(matches(game))
    kinds = Counter(card.snitch for card in decision_cards(game))
    assert min(kinds[True], kinds[False]) >= 2 * pairs
    assert len(pile(game)) >= 3 * pairs


def test_the_order_of_a_bracket():
    game = DrinkingGame("Test", players=6, variants=(Variant.BRACKET,))
    order = ["".join(seat_name(game, seat) for seat in match) for match in matches(game)]
    assert order == ["A♦A♠", "A♦2♦", "A♠2♠", "2♦3♦", "2♠3♠", "3♦3♠"]


@pytest.mark.parametrize("suits", SPLITS)
@pytest.mark.parametrize("players", [4, 9, 26, 60])
def test_a_bracket_has_everyone_play_twice(players, suits):
    game = DrinkingGame("Test", players=players, suits=suits, variants=(Variant.BRACKET,))
    played = Counter(seat for match in matches(game) for seat in match)
    assert list(played.values()) == [2] * (players - players % 2)


def test_one_card_beats_its_rank_which_beats_the_values():
    penalties = {
        CardName(12): Penalty(label="Apple-tini"),
        CardName(12, SPADES): Penalty(0),
        CardName(13): Penalty(icon="crown"),
        CardName(13, SPADES): Penalty(removed=True),
    }
    game = DrinkingGame("Test", values=Values.HALF, penalties=penalties, suits=SPLITS[1])
    courts = {(card.rank, card.suit): card.amount for card in pile(game) if card.rank > 11}
    assert courts == {(12, CLUBS): 1, (12, SPADES): 0, (13, CLUBS): 7}
