"""Replacing the contents of a kit's folder, where the user may keep files of their own.

A hidden record lists what we wrote. A file is ours while it is in the record and unchanged.
"""

import json
from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator.building.files import Staging, clear_abandoned_staging, explained
from generator.diagnostics import Diagnostic

RECORD = ".dilemma-deck.json"


class Changes(NamedTuple):
    removed: list[str]  # our earlier files that nothing replaced
    warnings: list[Diagnostic]


def fill_folder(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    edition: str | None = None,
    record: str = RECORD,
) -> Changes:
    """Writes every (name, content) or, on any failure, none.

    Our earlier files go too, unless they are of this same edition: building one more part keeps
    the others. A file that is not ours, but has a name that we need, is kept under another.
    """
    with explained(folder):
        clear_abandoned_staging(folder)
        earlier_edition, ours = _read_record(folder / record)
    written: dict[str, str] = {}
    with Staging(folder) as staging:
        for name, content in files:
            staging.add(name, content)
            written[name] = _digest(content)
        kept = ours if edition and edition == earlier_edition else {}
        listing = {"edition": edition, "files": kept | written}
        staging.add(record, json.dumps(listing, indent=1, sort_keys=True).encode())
        with explained(folder):
            in_the_way = [
                (name, _spare_name(folder, name))
                for name, digest in written.items()
                if name not in ours and _digest_of_file(folder / name) not in (None, digest)
            ]
        stale = sorted(ours.keys() - kept.keys() - written.keys())
        staging.commit(remove=stale, rename=in_the_way)
    warnings = [
        Diagnostic("warning", f"{folder / old} was yours, or you had edited it. It is now {new}.")
        for old, new in in_the_way
    ]
    return Changes(stale, warnings)


def _read_record(path: Path) -> tuple[object, dict[str, str]]:
    """The last build's edition, and those of its files that are still as we wrote them."""
    folder = path.parent
    try:
        record = json.loads(path.read_bytes())
        edition, files = record["edition"], dict(record["files"])
        inside = [
            name for name in files if (folder / name).resolve().is_relative_to(folder.resolve())
        ]
    except (OSError, ValueError, KeyError, TypeError):
        return None, {}
    digests = {name: _digest_of_file(folder / name) for name in inside}
    return edition, {name: d for name, d in digests.items() if d and d == files[name]}


def _spare_name(folder: Path, name: str) -> str:
    path = PurePosixPath(name)
    spares = (str(path.with_stem(f"{path.stem}-kept-{number}")) for number in count(1))
    return next(spare for spare in spares if not (folder / spare).exists())


def _digest_of_file(path: Path) -> str | None:
    return _digest(path.read_bytes()) if path.is_file() else None


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
