"""Chooses the cards of the pocket game, which has no tiles and no vote cards."""

from dataclasses import replace

from generator.games.jailbreak.deck import GAME_LENGTH, Deck, Dilemma

_MOST_CARDS = 24  # three sheets of Letter


def pocket_deck(deck: Deck) -> Deck:
    """Makes a deck of one game's cards, which mention no tiles and need no vote cards."""
    marked = {"dilemma.typed-reward": deck.phrases("pocket.marked", job="{job}")}
    phrases = replace(deck.phrases, overrides={**deck.phrases.overrides, **marked})
    votes = replace(deck.votes, pairs=None)
    return replace(deck, dilemmas=one_game(deck), votes=votes, phrases=phrases)


def one_game(deck: Deck) -> tuple[Dilemma, ...]:
    """Takes the deck's first cards, until every table that it is meant for has a game's worth.

    A card too large for the smallest table is passed over once it would take that table's room.
    """
    sizes, taken = deck.table_sizes, list[Dilemma]()

    def lacking(players: int) -> int:
        return GAME_LENGTH[players] - sum(card.fewest_players <= players for card in taken)

    for _, card in deck.playable(deck.players):
        has_room = card.fewest_players <= sizes[0] or len(taken) + lacking(sizes[0]) < _MOST_CARDS
        if has_room and len(taken) < _MOST_CARDS and any(lacking(size) > 0 for size in sizes):
            taken.append(replace(card, copies=1))
    return tuple(taken)
