"""The command line: options in, messages out. Each command imports its work only when it runs."""

from generator.cli.main import main

__all__ = ["main"]
