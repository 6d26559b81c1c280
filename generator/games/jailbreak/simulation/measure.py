"""Plays whole games and counts who loses."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm

import numpy as np

from generator.games.jailbreak.balance import Balance, Bot, LossIndex, Partners
from generator.games.jailbreak.deck import GAME_LENGTH, PLAYER_COUNTS, Deck
from generator.games.jailbreak.simulation.bank import Bank
from generator.games.jailbreak.simulation.cards import Cards
from generator.games.jailbreak.simulation.chance import Array, Dice
from generator.games.jailbreak.simulation.table import Table
from generator.games.jailbreak.supply import tiles_for

# Changing either of these changes which games a seed plays.
MOST_GAMES_AT_ONCE = 10_000
MOST_PIECES_AT_ONCE = 16_000_000
ONE_LOSS = lcm(*range(1, PLAYER_COUNTS[-1]))  # splits evenly in any tie
STANDARD_ERRORS = 1.96


class Simulator:
    """Plays one deck, at any size of table that it has a card for."""

    def __init__(self, deck: Deck) -> None:
        self.tiles = tiles_for(deck)
        self._dilemmas = deck.dilemmas
        names = dict.fromkeys(tile.job for tile in self.tiles if tile.job)
        self._jobs = {name: number for number, name in enumerate(names, start=1)}
        self._cards: dict[int, Cards] = {}  # by how many of the dilemmas are in play

    def measure(
        self, players: int, games: int, seed: int, partners: Partners = Partners.RANDOM
    ) -> Balance:
        losses, seated, short, taken = [], [], 0, []
        for table in self.tables(players, games, seed, partners):
            for turn in range(GAME_LENGTH[players]):
                table.play_turn(active=turn % players)
            losses.append(_losses(table.scores))
            seated.append(np.array(list(table.bots.seated.values())))
            short += int(table.bank.ran_short.sum())
            taken.append({value: pile.size - pile.left for value, pile in table.bank.piles.items()})
        lost = np.hstack(losses)
        by_bot = zip(Bot, np.concatenate(seated, axis=2), strict=True)
        return Balance(
            players=players,
            partners=partners,
            games=games,
            bots={bot: _index((lost * at).sum(axis=0), at.sum(axis=0), lost) for bot, at in by_bot},
            seats=tuple(_index(own, np.ones(games, int), lost) for own in lost),
            games_short_of_tiles=short,
            tiles_taken={value: _high([t[value] for t in taken]) for value in sorted(taken[0])},
        )

    def tables(self, players: int, games: int, seed: int, partners: Partners) -> Iterator[Table]:
        """Games ready to begin, in batches small enough to keep memory low."""
        playable = [card for card in self._dilemmas if card.fewest_players <= players]
        if len(playable) not in self._cards:
            self._cards[len(playable)] = Cards(playable, self._jobs)
        cards, dice = self._cards[len(playable)], Dice(seed, players)
        pieces = len(cards.deck) + sum(tile.count for tile in self.tiles)
        batch = min(MOST_GAMES_AT_ONCE, MOST_PIECES_AT_ONCE // pieces)
        for played in range(0, games, batch):
            bank = Bank(self.tiles, self._jobs, players, min(batch, games - played), dice)
            yield Table(cards, bank, partners, dice)


def _losses(scores: Array) -> Array:
    """All who tie for the lowest score share one loss, unless that is everyone."""
    lowest = scores == scores.min(axis=0)
    tied = lowest.sum(axis=0)
    losses: Array = lowest * np.where(tied < len(scores), ONE_LOSS // tied, 0)
    return losses


def _index(own_losses: Array, own_seats: Array, all_losses: Array) -> LossIndex:
    """Share of the losses over share of the seats. A game that nobody lost does not count."""
    expected = own_seats * all_losses.any(axis=0) * ONE_LOSS
    if not (whole := int(expected.sum())):
        return LossIndex(Fraction(1), 0.0)
    actual = own_losses * len(all_losses)
    value = Fraction(int(actual.sum()), whole)
    error = np.sqrt(np.square(actual - float(value) * expected).sum()) / whole
    return LossIndex(value, STANDARD_ERRORS * float(error))


def _high(batches: Sequence[Array]) -> int:
    """What 999 games in 1,000 stay within."""
    counts = np.sort(np.concatenate(batches))
    return int(counts[len(counts) * 999 // 1000])
