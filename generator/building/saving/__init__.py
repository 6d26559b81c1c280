"""Writes files without losing any. Every command that writes does so through `save`."""

from generator.building.saving.ownership import DRAWN_DECK, sealed
from generator.building.saving.rule import Saved, save, save_file

__all__ = ["DRAWN_DECK", "Saved", "save", "save_file", "sealed"]
