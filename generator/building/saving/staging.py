"""Changes several files in a folder so that, on a failure or Ctrl-C, none of them changes."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from generator.building.saving.lock import locked
from generator.diagnostics import failure

_PREFIX = ".dilemma-deck-writing-"
_FIXES = {
    errno.ENOSPC: "Free some space, or choose another disk.",
    errno.EDQUOT: "Free some space, or choose another disk.",
    errno.EACCES: "Close any program that has it open, or choose another place.",
    errno.EBUSY: "Close any program that has it open.",
}


class Staging:
    """Holds the folder's lock, and keeps new files in a hidden folder until `commit`.

    `put`, `rename` and `remove` only plan a move. Names are relative to the folder, and may be in
    a folder below it.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Not mkdtemp: on Windows its files keep a private ACL when they move out, and before
        # Python 3.13 it retries for ever in a folder that cannot be written.
        self._hidden = folder / f"{_PREFIX}{os.urandom(8).hex()}"
        self._written: dict[str, Path] = {}
        self._moves: list[tuple[Path, Path]] = []
        self._vacated: set[str] = set()

    def __enter__(self) -> "Staging":
        with explained(self._folder), ExitStack() as undo:
            self._folder.mkdir(parents=True, exist_ok=True)
            if undo.enter_context(locked(self._folder)):
                for abandoned in self._folder.glob(f"{_PREFIX}*"):  # by a run that was killed
                    shutil.rmtree(abandoned, ignore_errors=True)
            undo.callback(shutil.rmtree, self._hidden, ignore_errors=True)
            self._hidden.mkdir()
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def write(self, name: str, content: bytes) -> None:
        with explained(self._folder / name):
            if (self._folder / name).is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            waiting = self._written.setdefault(name, self._hidden / f"new-{len(self._written)}")
            waiting.write_bytes(content)

    def put(self, name: str) -> None:
        """Plans to move a written file to its place, and to remove whatever is still there."""
        if name not in self._vacated and os.path.lexists(self._folder / name):
            self.remove(name)
        self._moves.append((self._written[name], self._folder / name))

    def rename(self, name: str, new_name: str) -> None:
        self._vacated.add(name)
        self._moves.append((self._folder / name, self._folder / new_name))

    def remove(self, name: str) -> None:
        self._vacated.add(name)
        self._moves.append((self._folder / name, self._hidden / f"old-{len(self._moves)}"))

    def commit(self) -> None:
        """Makes the planned moves in order, and undoes them if one fails."""
        begun: list[tuple[Path, Path]] = []
        try:
            for source, target in self._moves:
                with explained(target if source.parent == self._hidden else source):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    begun.append((source, target))
                    source.replace(target)
        except BaseException:  # Ctrl-C too
            for source, target in reversed(begun):
                if os.path.lexists(target) and not os.path.lexists(source):
                    target.replace(source)
            raise


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a failure of the file system into a one-line error about `path`."""
    try:
        yield
    except OSError as error:
        reason = "a file has that name" if error.errno == errno.EEXIST else error.strerror or error
        fix = _FIXES.get(error.errno or 0, "Choose another place.")
        raise failure(f"Cannot write {path}: {str(reason).lower()}.", fix) from None
