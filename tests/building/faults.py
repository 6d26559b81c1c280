"""Stops a command at a chosen point of its writing."""

from contextlib import contextmanager
from itertools import count
from pathlib import Path
from shutil import rmtree
from unittest.mock import patch


class Killed(BaseException):
    """Stands for SIGKILL: nothing is moved back or cleared up after it."""


@contextmanager
def failing_move(step, fault):
    """Raises `fault` in place of the move with this number, from 0."""
    steps, replace, dead = count(), Path.replace, False

    def move(source, target):
        nonlocal dead
        if dead or next(steps) == step:
            dead = fault is Killed
            raise fault
        return replace(source, target)

    def remove_tree(*arguments, **options):
        if not dead:
            rmtree(*arguments, **options)

    with patch.object(Path, "replace", move), patch("shutil.rmtree", remove_tree):
        yield
