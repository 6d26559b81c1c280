"""Reads users' pictures: PNG, JPEG and WebP as bitmaps, and SVG as shapes."""
