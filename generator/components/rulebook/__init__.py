"""A rulebook: blocks of text and pictures, flowed into pages."""
