"""Stands in for `PIL.Image`, which reportlab and fpdf2 import but the program never has them use.

It has nothing in it, so that any use is an error and never a wrong picture.
"""

from typing import NoReturn


def __getattr__(name: str) -> NoReturn:
    error = AttributeError if name.startswith("__") else ImportError  # tools ask for `__path__`
    raise error(f"PIL.Image.{name} is not there, because Pillow does not run in a browser.")
