"""A seed and some scenarios in, a deck of sound dilemmas that plays fairly out."""
