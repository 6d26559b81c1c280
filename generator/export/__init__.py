"""Exports a game for print services, cutting machines and virtual tables."""
