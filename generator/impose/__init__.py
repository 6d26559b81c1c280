"""Arranges frames on sheets of paper. Nothing here knows a game."""
