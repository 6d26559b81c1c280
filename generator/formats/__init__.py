"""Reads and writes YAML and spreadsheet files as keys and values, knowing nothing of any game."""
