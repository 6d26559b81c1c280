"""Fonts and icons: which face has a character, how wide text is, and where lines break."""
