"""Jailbreak: its cards and tiles, its rules, and a simulator that plays by them."""
