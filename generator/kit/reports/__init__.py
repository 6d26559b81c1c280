"""What `analyze` says about a game, as text, as data and as a page."""
