"""Builds the site: the web page as static files, with the program running in the browser.

`browser/` is the Python that runs only there, and `static/` is laid over the page's own files.
"""

from pathlib import Path

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[2]

Files = dict[str, bytes]  # contents, by relative path


class SiteError(Exception):
    """Says why the site cannot be built, and what to do."""


def read_folder(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
