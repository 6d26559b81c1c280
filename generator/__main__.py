"""`python -m generator` is the `dilemma-deck` command."""

from generator.cli import main

main(prog_name="dilemma-deck")
