"""The layout engine, which turns a box and a region into a frame. It knows no game and no PDF."""
