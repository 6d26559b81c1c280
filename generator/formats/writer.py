"""Forwards to `generator.games.files`, until its last users import that."""

from generator.games.files import write_game

__all__ = ["write_game"]
