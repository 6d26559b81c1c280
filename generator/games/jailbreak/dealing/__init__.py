"""Draws a random deck from a seed and some scenarios, and checks that it plays fairly."""
