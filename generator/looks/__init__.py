"""Looks: the colours, emblems and YAML templates that turn a card's fields into boxes."""
