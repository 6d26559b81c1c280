"""A printed page as a player sees it: its words, icons and colours, and where they lie.

The tests in this folder build a kit through the public API, and hold it only to what any sound
design keeps, such as a number under its heading. They know no coordinates, sizes or drawing order.
"""

import re
import shutil
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import ImageColor

import generator
from tests.meaning.outlines import read_paths
from tests.meaning.places import Mark, gap, united
from tests.meaning.words import find_phrase, lines_of, read_words

PIXELS_A_POINT = 2
LEAST_CONTRAST = 40  # of 255, between a mark and its ground
SAME_COLOR = 24  # the most that any channel may differ, of 255


class Page:
    """Every search leaves out marks that are covered, or that are the colour of their ground."""

    def __init__(self, page, headings):
        self._page = page
        self.width = page.get_width()
        self.headings = headings  # the bookmarks that point here

    @cached_property
    def words(self):
        return read_words(self._page)

    @cached_property
    def lines(self):
        """Each run of words that stands apart from its neighbours."""
        return [united(" ".join(word.name for word in line), line) for line in self._lines]

    @cached_property
    def numbers(self):
        """The numbers that stand alone, outside any sentence."""
        return self.matching(r"\d+(\.\d+)?")

    def matching(self, pattern):
        return self._visible(line for line in self.lines if re.fullmatch(pattern, line.name))

    def phrases(self, *texts, alone=False):
        return self._visible(m for text in texts for m in find_phrase(text, self._lines, alone))

    def phrase(self, text):
        return self._only(text, self.phrases(text))

    def labels(self, *texts):
        """The places where these words stand alone, outside any sentence."""
        return self.phrases(*texts, alone=True)

    def label(self, text):
        return self._only(text, self.labels(text))

    def icons(self, *names):
        return self._visible(filter(None, (p.as_icon(n) for n in names for p in self._paths)))

    def icon(self, name):
        return self._only(name, self.icons(name))

    def pointed_at(self, words):
        """The far end of the line that starts beside these words."""
        ends = {
            tuple(Mark("the line’s end", end.real, end.imag, end.real, end.imag) for end in ends)
            for path in self._paths
            for ends in (path.ends, path.ends[::-1])
        }
        tips = [far for near, far in ends if gap(near, words) < words.height / 2 < gap(far, words)]
        return self._only(f"A line from {words.name}", tips)

    @property
    def pixels(self):
        return self._image.tobytes()

    def colors(self, mark, palette):
        """The names of the palette's colours that show in the mark's box."""
        crop = self._crop(mark)
        shown = [color for _, color in crop.getcolors(crop.width * crop.height)]
        wanted = {name: ImageColor.getrgb(code) for name, code in palette.items()}
        return [name for name in wanted if any(_alike(wanted[name], color) for color in shown)]

    @cached_property
    def _lines(self):
        return lines_of(self.words)

    @cached_property
    def _paths(self):
        return read_paths(self._page)

    @cached_property
    def _image(self):
        return self._page.render(scale=PIXELS_A_POINT).to_pil().convert("RGB")

    def _crop(self, mark):
        box = mark.left, mark.top, mark.right, mark.bottom
        return self._image.crop([side * PIXELS_A_POINT for side in box])

    def _visible(self, marks):
        ranges = ((mark, self._crop(mark).convert("L").getextrema()) for mark in marks)
        return [mark for mark, (dark, light) in ranges if light - dark >= LEAST_CONTRAST]

    def _only(self, name, marks):
        words = " | ".join(line.name for line in sorted(self.lines, key=lambda line: line.top))
        assert len(marks) == 1, f"“{name}” shows {len(marks)} times on the page: {words}"
        return marks[0]


def printed(deck, part, assets=(), **options):
    """The pages of one part of a kit, from a deck file's keys and any files that it names."""
    with TemporaryDirectory() as folder:
        for asset in assets:
            shutil.copy(asset, folder)
        source = Path(folder) / "deck.yaml"
        source.write_text(yaml.safe_dump(deck, allow_unicode=True, sort_keys=False), "utf-8")
        kit = generator.build(source, Path(folder) / "kits", only=[part], **options)
        document = pypdfium2.PdfDocument((kit.folder / f"{part}.pdf").read_bytes())
    bookmarks = [(mark.get_dest().get_index(), mark.get_title()) for mark in document.get_toc()]
    return [
        Page(page, [title for target, title in bookmarks if target == index])
        for index, page in enumerate(document)
    ]


def pages_with(pages, *texts):
    """The pages that hold all of these phrases, of which there must be at least one."""
    found = [page for page in pages if all(map(page.phrases, texts))]
    assert found, f"No page holds {texts}."
    return found


def page_with(pages, *texts):
    return pages_with(pages, *texts)[0]


def _alike(a, b):
    return all(abs(one - other) <= SAME_COLOR for one, other in zip(a, b, strict=True))
