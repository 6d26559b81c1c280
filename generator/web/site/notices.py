"""The page that gives the licence of everything that the site ships."""

import re
from html import escape

from generator.web.site import CHECKOUT, HERE, Files, SiteError, read_folder
from generator.web.site.downloads import RUNTIME, pins

_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|\bOFL", re.IGNORECASE)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Licences</title>
<h1>Licences</h1>
<p>This site holds parts of these packages, some of them compiled. The source of each is
published under the same name and version: Pyodide's by its project, and the others' on PyPI.</p>
{}
"""


def notices(wheels: dict[str, Files], python: Files) -> Files:
    """`licences/` has the notices that a download lacks, in a folder of its name."""
    packages = {"dilemma-deck": {"LICENSE": (CHECKOUT / "LICENSE").read_bytes()}}
    for name, pin in pins().items():
        found = {} if name == RUNTIME else _found_in(wheels[name], python)
        packages[f"{name} {pin.version}"] = found | read_folder(HERE / "licences" / name)
    files, sections = {}, []
    for title, texts in packages.items():
        if not texts:
            raise SiteError(f"{title} has no licence file. Put one under {HERE / 'licences'}.")
        links = []
        for name, text in texts.items():
            flat = re.sub(r"[^\w.]+", "-", name).removesuffix(".txt")
            url = f"licences/{title.split()[0]}/{flat}.txt"
            files[url] = text
            links.append(f'<li><a href="{url}">{escape(name)}</a></li>')
        sections.append(f"<h2>{escape(title)}</h2>\n<ul>{''.join(links)}</ul>")
    return files | {"licences.html": _PAGE.format("\n".join(sections)).encode()}


def _found_in(wheel: Files, python: Files) -> Files:
    """Finds a wheel's notices, and those of the hyphenation patterns that are shipped."""
    shipped = {found[1] for name in python if (found := re.search(r"/hyph_(\w+)\.dic$", name))}
    readme = re.compile(rf"/README_hyph_({'|'.join(shipped)})\b")
    return {
        name.partition(".dist-info/")[2].removeprefix("licenses/") or name: content
        for name, content in wheel.items()
        if (_NOTICE.search(name) and not name.endswith(".py")) or readme.search(name)
    }
