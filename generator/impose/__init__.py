"""Frames in, sheets out: where each card goes on the paper. Nothing here knows a game."""
