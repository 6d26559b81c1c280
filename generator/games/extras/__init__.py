"""Extra cards, such as events and player aids. Any game prints them, and none plays them."""
