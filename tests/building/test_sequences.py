"""The rule for writing, over random sequences of commands, edits and interruptions."""

import errno
import random
from contextlib import nullcontext, suppress
from pathlib import Path

import pytest

from generator.resources import CARD_DATA
from tests.building.faults import Killed, failing_move
from tests.kits import write_deck

STEPS = 30
FOLDER = Path("out/random")  # the kit of both `random` and any random.yaml
STORIES = FOLDER / "stories.yml"
FAULTS = [KeyboardInterrupt, Killed, OSError(errno.ENOSPC, "No space left on device")]


def snapshot():
    """Reads the visible files. A killed run's hidden folder is no safe place for anything."""
    return {
        path: path.read_bytes()
        for path in sorted(FOLDER.rglob("*"))
        if path.is_file() and not any(part.startswith(".") for part in path.parts)
    }


def any_command(chance, decks):
    """Returns a command, and the file that it reads."""
    deck = chance.choice(decks)
    draw = ("--seed", chance.randrange(3), "--cards", 1, "--players", 3)
    kit = ("--only", chance.choice(["tiles", "backs"]), "--players", 3, "-o", "out")
    paper = ("--paper", chance.choice(["a4", "letter"]))
    export = ("--dpi", chance.choice([30, 31]), "--select", 1, "-o", FOLDER)
    return chance.choice([
        (("build", "random", *draw, *kit, *paper), None),
        (("build", FOLDER / "random.yaml", *kit, *paper), FOLDER / "random.yaml"),
        (("build", "random", deck, *draw, *kit), deck),
        (("export", "png", "random", *draw, *export), None),
        (("export", "png", deck, *export), deck),
        (("random", *draw, "-o", deck), None),
        (("random", *draw, "--scenarios", STORIES, "-o", chance.choice([STORIES, deck])), STORIES),
        (("new", deck, FOLDER / chance.choice(["deck.yaml", "random.yaml", "a.csv"])), deck),
        (("calibrate", *paper, "-o", FOLDER / chance.choice(["tiles.pdf", "x.pdf"])), None),
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_cannot_be_made_again_is_ever_lost(run, seed):
    chance = random.Random(seed)
    FOLDER.mkdir(parents=True)
    write_deck(FOLDER, name="random.yaml")
    STORIES.write_bytes((CARD_DATA / "scenarios" / "work.yaml").read_bytes())
    precious = set(snapshot().values())
    for step in range(STEPS):
        before = snapshot()
        if chance.random() < 0.25:
            path = chance.choice([*before, FOLDER / "tiles.pdf", FOLDER / "x.pdf"])
            edited = before.get(path, b"") + f"\n# edit {step}\n".encode()
            path.write_bytes(edited)
            precious = precious - {before.get(path)} | {edited}
            continue
        decks = [path for path in before if path.suffix == ".yaml"]
        command, read = any_command(chance, decks)
        fault = chance.choice(FAULTS) if chance.random() < 0.3 else None
        result = None
        with suppress(Killed), failing_move(chance.randrange(6), fault) if fault else nullcontext():
            result = run(*command)
        after = snapshot()

        precious |= {content for path, content in after.items() if path.suffix == ".yaml"}
        assert precious <= set(after.values()), command
        assert after.get(read) == before.get(read), command
        if result and result.exit_code == 0:
            for path in after.keys() - before.keys():
                assert "-kept-" not in path.name or path.name in result.output, command
        elif result and command[:3] != ("build", "random", read):  # each kit is saved by itself
            assert after == before, command
        if not fault and not read:
            assert result.exit_code == 0, result.output
