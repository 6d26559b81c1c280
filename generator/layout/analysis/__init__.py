"""The page that `analyze` draws for a Jailbreak deck."""
