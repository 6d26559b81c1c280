"""The keys of a Jailbreak deck, and of a scenario file."""
