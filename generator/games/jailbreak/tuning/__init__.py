"""Changes a few of a deck's rewards, so that none of the simple bots wins or loses too often."""
