"""The cards of an ordinary pack, and the ways that people type them."""

import re
from enum import StrEnum
from typing import NamedTuple

from generator.diagnostics import did_you_mean, shorten

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)

_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}
_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_BY_NAME = dict(zip(_NAMES.split(), RANKS, strict=True))


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def sign(self) -> str:
        return _SIGNS[self][0]

    @property
    def red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


_SIGNS = {Suit.CLUBS: "♣♧", Suit.DIAMONDS: "♦♢", Suit.HEARTS: "♥♡❤", Suit.SPADES: "♠♤"}
_SUIT_BY_WORD = {word: suit for suit in Suit for word in (suit, suit[:-1], suit[0], *_SIGNS[suit])}


class CardName(NamedTuple):
    """One card or, with no suit, a whole rank."""

    rank: int
    suit: Suit | None = None

    def __str__(self) -> str:
        """As a file has it: `Q` or `Q clubs`."""
        return f"{rank_letter(self.rank)} {self.suit or ''}".strip()


def rank_letter(rank: int) -> str:
    return _LETTERS.get(rank, str(rank))


_RANK_BY_WORD = {
    word: rank
    for name, rank in _RANK_BY_NAME.items()
    for word in (name, f"{name}s", f"{name}es", rank_letter(rank).lower())
} | {str(rank): rank for rank in RANKS}


def parse_suit(text: str) -> Suit:
    """`clubs`, `club`, `C` or `♣`. A ValueError's arguments are the message and the fix."""
    word = text.lower().strip().rstrip("\ufe0e\ufe0f")
    if word not in _SUIT_BY_WORD:
        raise ValueError(f"“{shorten(text)}” is not a suit.", did_you_mean(word, Suit))
    return _SUIT_BY_WORD[word]


def parse_card(text: str) -> CardName:
    """`Q`, `queens`, `Q clubs`, `queen of clubs`, `QC`, `Q♣` or `♣Q`. Fails like `parse_suit`."""
    words = [w for w in re.findall(r"\d+|[^\W\d]+|[^\s\ufe0e\ufe0f]", text.lower()) if w != "of"]
    if len(words) == 1 and len(words[0]) == 2 and words[0][0] in "ajqk":
        words = list(words[0])
    if len(words) == 2 and words[0] in _SUIT_BY_WORD:
        words.reverse()
    if not 1 <= len(words) <= 2 or words[0] not in _RANK_BY_WORD:
        raise ValueError(
            f"“{shorten(text)}” is not a rank or a card.",
            did_you_mean(words[0] if words else "", _RANK_BY_NAME, most_listed=0)
            or "Write A, 2 to 10, J, Q or K, or one card like “Q clubs”.",
        )
    return CardName(_RANK_BY_WORD[words[0]], parse_suit(words[1]) if words[1:] else None)
