"""Reads YAML as nodes, and writes it."""
