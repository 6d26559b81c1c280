"""The keys of a drinking-game file."""
