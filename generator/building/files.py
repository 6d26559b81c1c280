"""Writing files so that a failure or an interruption leaves what was there before."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from generator.diagnostics import failure

_STAGING_PREFIX = ".dilemma-deck-writing-"
_FIXES = {
    errno.ENOSPC: "Free some space, or choose another disk with -o.",
    errno.EACCES: "Close any program that has it open, or choose another place with -o.",
    errno.EBUSY: "Close any program that has it open.",
}


def write_file(path: Path, content: bytes) -> None:
    with Staging(path.parent) as staging:
        staging.add(path.name, content)
        staging.commit()


class Staging:
    """New files wait in a hidden folder, and then all take their places or none does."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: list[str] = []

    def __enter__(self) -> "Staging":
        with explained(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._root = Path(mkdtemp(prefix=_STAGING_PREFIX, dir=self._folder))
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._root, ignore_errors=True)

    def add(self, name: str, content: bytes) -> None:
        """`name` is relative to the folder, and may be in a folder below it."""
        with explained(self._folder / name):
            if (self._folder / name).is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            (self._root / f"new-{len(self._names)}").write_bytes(content)
        self._names.append(name)

    def commit(self, remove: Iterable[str] = (), rename: Iterable[tuple[str, str]] = ()) -> None:
        """Puts the new files in place, after renaming and removing these existing ones."""
        folder = self._folder
        moves = [(folder / old, folder / new) for old, new in rename]
        moved = {old for old, _ in moves}
        for index, name in enumerate([*remove, *self._names]):
            if folder / name not in moved and os.path.lexists(folder / name):
                moves.append((folder / name, self._root / f"old-{index}"))
        moves += [(self._root / f"new-{i}", folder / name) for i, name in enumerate(self._names)]
        self._move_all(moves)

    def _move_all(self, moves: list[tuple[Path, Path]]) -> None:
        begun: list[tuple[Path, Path]] = []
        try:
            for source, target in moves:
                with explained(target if source.parent == self._root else source):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    begun.append((source, target))
                    source.replace(target)
        except BaseException:  # Ctrl-C too
            for source, target in reversed(begun):
                if not os.path.lexists(source):
                    target.replace(source)
            raise


def clear_abandoned_staging(folder: Path) -> None:
    """Removes what a build that was killed outright left behind."""
    for leftover in folder.glob(f"{_STAGING_PREFIX}*"):
        shutil.rmtree(leftover, ignore_errors=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a failure of the file system into a one-line error about `path`."""
    try:
        yield
    except OSError as error:
        reason = "a file has that name" if error.errno == errno.EEXIST else error.strerror or error
        fix = _FIXES.get(error.errno or 0, "Choose another place with -o.")
        raise failure(f"Cannot write {path}: {str(reason).lower()}.", fix) from None
