"""Exports a game's cards as pictures, for print services and virtual tables."""
