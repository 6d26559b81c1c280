"""Both games' rulebooks: blocks of text and pictures, flowed into pages."""
