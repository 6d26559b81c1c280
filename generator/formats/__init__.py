"""Deck files in and out: YAML, CSV, TSV and XLSX to games, and games back to files."""
