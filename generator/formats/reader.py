"""Forwards to `generator.games.files`, until its last users import that."""

from generator.games.files import read_game, read_game_bytes

__all__ = ["read_game", "read_game_bytes"]
