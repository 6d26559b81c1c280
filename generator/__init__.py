"""Print-and-play kits for two Prisoner's Dilemma party games."""
