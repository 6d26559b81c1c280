"""Draws a deck, again and again if need be, until one plays fairly."""

from generator.diagnostics import NOWHERE, Problems
from generator.games.jailbreak.dealing.mechanics import add_mechanics
from generator.games.jailbreak.dealing.numbers import fill_in
from generator.games.jailbreak.dealing.recipe import Recipe
from generator.games.jailbreak.dealing.seeded_random import SeededRandom
from generator.games.jailbreak.dealing.selection import choose_scenarios, family_counts
from generator.games.jailbreak.dealing.sized_scenario import sized_scenarios
from generator.games.jailbreak.dealing.trial import shortfall
from generator.games.jailbreak.deck import Deck

MOST_DRAWS = 12
# Large decks differ little from one draw to the next, so they get fewer.
MOST_CARDS_DRAWN = 1_000
# Trials use seeds from here up, and `analyze` a lower one, so that it is an independent check.
FIRST_TRIAL_SEED = 1 << 32


def draw_deck(recipe: Recipe, seed: int, problems: Problems) -> Deck:
    """Raises DeckError for a recipe that cannot be met, and warns if no draw was fair."""
    rng = SeededRandom(seed)
    pool = sized_scenarios(recipe.scenarios, recipe.players)
    counts = family_counts(pool, recipe)
    title = recipe.phrases("jailbreak.title")
    failed = []
    for _ in range(max(1, min(MOST_DRAWS, MOST_CARDS_DRAWN // recipe.cards))):
        cards = fill_in(choose_scenarios(pool, counts, rng), rng)
        add_mechanics(cards, recipe.twist_percent, rng)
        deck = Deck(title, tuple(cards), seed=seed, players=recipe.players, phrases=recipe.phrases)
        if not (missed := shortfall(deck, FIRST_TRIAL_SEED + rng.below(FIRST_TRIAL_SEED))):
            return deck
        failed.append((missed, deck))
    problems.warn(
        NOWHERE,
        "No deck drawn with these settings was clearly fair; this is the nearest.",
        "“dilemma-deck analyze” shows whom it favours. The standard mix and 15 cards play best.",
    )
    return min(failed, key=lambda tried: tried[0])[1]
