"""Jailbreak's cards and tiles."""
