"""What Jailbreak's rulebook says."""
