"""What the drinking game's rulebook says."""
