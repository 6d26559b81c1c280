"""Measures the figures in docs/balance.md, and prints them as that page's tables.

Usage: python benchmarks/balance.py [DECKS]
"""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import mean

from generator.building.sources import open_source
from generator.diagnostics import Problems
from generator.games.jailbreak.balance import FAIR_BOT, FAIR_SEAT, Balance, Bot, LossIndex, Partners
from generator.games.jailbreak.deck import PLAYER_COUNTS, Deck
from generator.games.jailbreak.random_decks import random_deck
from generator.games.jailbreak.simulation.measure import Simulator
from generator.games.jailbreak.supply import tiles_for
from generator.options import Options

GAMES = 48_000
FIRST_SEED = 1_000  # no simulation that chooses a deck, or that analyze runs, has these seeds
DECKS = 30


def main(deck_count: int) -> None:
    standard = open_source("jailbreak", Problems())
    assert isinstance(standard, Deck)
    for partners in Partners:
        heading(f"The standard deck, {partners} partners")
        for players in PLAYER_COUNTS:
            row(players, [replace(standard, players=players)], partners)

    heading(f"{deck_count} decks drawn for any table")
    for_any_table = draw(deck_count, None)
    for players in PLAYER_COUNTS:
        row(players, for_any_table)
    heading(f"{deck_count} decks drawn for each table")
    for_each_table = {players: draw(deck_count, players) for players in PLAYER_COUNTS}
    for players, decks in for_each_table.items():
        row(players, decks)

    print("\nStories that two decks share, on average")
    for name, decks in (("any table", for_any_table), ("3 players", for_each_table[3])):
        titles = [{card.title for card in deck.dilemmas} for deck in decks]
        print(f"{name}: {mean(len(a & b) for a, b in combinations(titles, 2)):.1f}")


def draw(count: int, players: int | None) -> list[Deck]:
    return [
        random_deck(Options(seed=seed, players=players), Problems()) for seed in range(1, count + 1)
    ]


def heading(title: str) -> None:
    names = [bot.replace("-", " ").capitalize() for bot in Bot]
    columns = ["Players", *names, "Seats", "In range", "Tiles", "Run short"]
    print(f"\n{title}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def row(players: int, decks: Sequence[Deck], partners: Partners = Partners.RANDOM) -> None:
    results = [
        Simulator(d).measure(players, GAMES, FIRST_SEED + n, partners) for n, d in enumerate(decks)
    ]
    cells = [
        str(players),
        *(spread(result.bots[bot] for result in results) for bot in Bot),
        spread(seat for result in results for seat in result.seats),
        f"{sum(map(is_in_range, results))} of {len(results)}",
        f"{mean(sum(tile.count for tile in tiles_for(deck)) for deck in decks):.0f}",
        f"{max(result.games_short_of_tiles for result in results) / GAMES:.3%}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


def spread(indexes: Iterable[LossIndex]) -> str:
    values = [float(index.value) for index in indexes]
    return "–".join(dict.fromkeys(f"{end:.2f}" for end in (min(values), max(values))))


def is_in_range(result: Balance) -> bool:
    bots = (FAIR_BOT.overshoot(index.value) for index in result.bots.values())
    return max(*bots, *(FAIR_SEAT.overshoot(index.value) for index in result.seats)) <= 0


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else DECKS)
