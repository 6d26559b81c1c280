"""Unpacks the program, and returns the function that answers the page. worker.js runs this."""

import encodings.cp437  # noqa: F401 (zipfile needs it, to unpack the rest)
import json
import lzma
import sys
import warnings
from collections.abc import Callable
from io import BytesIO
from typing import Any
from zipfile import ZipFile


class Unpacker:
    """An import hook that fetches a bundle when one of its modules is first imported."""

    def __init__(self, root: str, bundles: dict[str, list[str]], fetch: Callable[[str], Any]):
        self._root, self._fetch = root, fetch
        self._homes = {module: url for url, modules in bundles.items() for module in modules}

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """Finds nothing itself: once the files are there, the usual finders do."""
        if url := self._homes.get(name):
            self.unpack(url)

    def unpack(self, url: str) -> None:
        with ZipFile(BytesIO(lzma.decompress(self._fetch(url).to_bytes()))) as bundle:
            bundle.extractall(self._root)
        self._homes = {module: home for module, home in self._homes.items() if home != url}
        sys.path_importer_cache.clear()


def start(manifest_json: str, fetch: Callable[[str], Any]) -> Callable[[str, str], str]:
    manifest = json.loads(manifest_json)
    unpacker = Unpacker(manifest["root"], manifest["bundles"], fetch)
    unpacker.unpack(manifest["program"])
    sys.path.insert(0, manifest["root"])
    sys.meta_path.insert(0, unpacker)
    # The runtime's own zip has only the modules that it starts with, and not their whole packages.
    for module in list(sys.modules.values()):
        if folders := getattr(module, "__dict__", {}).get("__path__"):
            folders.append(f"{manifest['root']}/{module.__name__.replace('.', '/')}")

    warnings.filterwarnings("ignore", "Pillow could not be imported")  # by fpdf2
    from generator.web.api import dispatch

    return lambda route, body: json.dumps(dispatch(route, json.loads(body)))
