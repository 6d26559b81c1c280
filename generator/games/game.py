"""Whatever a source can hold."""

from generator.games.drinking.game import DrinkingGame
from generator.games.jailbreak.deck import Deck

Game = Deck | DrinkingGame
