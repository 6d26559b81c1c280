"""The error for a picture that cannot be printed."""


class UnusablePictureError(Exception):
    """Its arguments are the end of a sentence about the file, and a fix."""
