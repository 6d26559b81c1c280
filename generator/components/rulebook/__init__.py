"""A rulebook: its words, its illustrations, and the pages that they flow into."""
