"""Languages: their words, their plural rules, and the syntax that their messages are written in."""
