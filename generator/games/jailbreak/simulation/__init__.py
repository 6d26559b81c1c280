"""Bots play Jailbreak, thousands of games at once.

An array has a column for each game and, where it concerns the players, a row for each seat.
All arithmetic is on whole numbers, so a seed gives the same games on every platform.
"""
