"""Runs the stages, from a source to the files of a kit."""
