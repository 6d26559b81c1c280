"""The sources that ship with the program."""

from pathlib import Path

from generator.games.drinking import game as drinking
from generator.games.jailbreak import deck as jailbreak
from generator.resources import CARD_DATA

DEFAULT_SOURCES = ("jailbreak", "drinking")
RANDOM = "random"  # the one source that is drawn, not read


def default_sources(players: int | None) -> list[str]:
    tables = zip(DEFAULT_SOURCES, (jailbreak.PLAYER_COUNTS, drinking.PLAYER_COUNTS), strict=True)
    return [name for name, counts in tables if players in counts] or list(DEFAULT_SOURCES)


def built_in_files() -> dict[str, Path]:
    presets = sorted((CARD_DATA / "presets").glob("*.yaml"))
    files = [CARD_DATA / "jailbreak.yaml", *presets]
    return {f.stem: f for f in sorted(files, key=lambda file: file.stem not in DEFAULT_SOURCES)}


def built_in_summaries() -> dict[str, str]:
    """Each file describes itself in the comment on its first line."""
    files = built_in_files() | {RANDOM: CARD_DATA / "random.yaml"}
    return {
        name: file.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ")
        for name, file in files.items()
    }
