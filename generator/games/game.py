"""Whatever a source can hold."""

from pathlib import Path

from generator.games.drinking.game import DrinkingGame
from generator.games.jailbreak.deck import Deck

Game = Deck | DrinkingGame


def own_files(game: Game) -> dict[str, Path]:
    """The pictures and fonts that it names."""
    pictures = [card.image for card in game.dilemmas] if isinstance(game, Deck) else []
    return {file.name: file.path for file in (*pictures, *game.look.fonts.values()) if file}
