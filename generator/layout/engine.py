"""Lays a box out in a region, which gives a frame."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from generator import frame as display
from generator.diagnostics import NOWHERE, Place, place_of, shorten
from generator.frame import Frame, Item, Placed, Rect
from generator.layout.boxes import (
    Box,
    Column,
    Container,
    Drawing,
    Figure,
    FirstFit,
    Grid,
    Ground,
    Icon,
    Picture,
    Row,
    Text,
)
from generator.layout.fitting import TOLERANCE, Misfit, Type
from generator.layout.grounds import paint_ground, with_bleed
from generator.layout.measuring import Measurer, height_in, width_in
from generator.layout.shapes import icon, turned
from generator.units import INCH, Size

_SHARP_DPI = 200
_PLAIN_GROUND = Ground()


class _Laid(NamedTuple):
    frame: Frame
    misfits: Sequence[Misfit]


class _Content(NamedTuple):
    items: list[Item]
    misfits: Sequence[Misfit] = ()


class Layout:
    """Lays out boxes at one zoom. A box that meets the same region again gives the same frame."""

    def __init__(self, type: Type, zoom: float = 1.0) -> None:
        self._type, self._zoom = type, zoom
        self._measurer = Measurer(type, zoom)
        self._laid = cache(self._lay_out)
        self._ground = cache(paint_ground)

    def lay_out(self, box: Box, region: Size, place: Place = NOWHERE, remedy: str = "") -> Frame:
        """Fills the region with the box, and reports whatever does not fit.

        `place` is where to report text that no user typed. `remedy` is a way to make more room.
        """
        zoom = self._zoom
        frame, misfits = self._laid(box, region.width / zoom, region.height / zoom)
        for misfit in misfits:
            self._report(misfit, place, remedy)
        return frame if zoom == 1 else Frame(*region, [Placed(frame, scale=zoom)])

    def height(self, box: Box, width: float) -> float:
        """Measures the height that a box asks for at this width."""
        return self._measurer.height(box, width / self._zoom) * self._zoom

    def natural_size(self, box: Box) -> Size:
        """Measures a box whose text need not wrap."""
        width = self._measurer.width(box, None, None) * self._zoom
        return Size(width, self.height(box, width))

    def _lay_out(self, box: Box, width: float, height: float) -> _Laid:
        if box.turn % 180 == 90:
            width, height = height, width
        top, right, bottom, left = box.padding
        inner = Rect(left, top, max(0, width - left - right), max(0, height - top - bottom))
        items, misfits = self._content(box, inner)
        if box.ground or box.clip:
            ground = self._ground(box.ground or _PLAIN_GROUND, box.bleed, width, height)
            if box.clip:
                items = [Placed(Frame(width, height, items), clip=ground.outline)]
            items = [*ground.below, *items, *ground.above]
        frame = Frame(width, height, items, box.name)
        if box.turn:
            size = (height, width) if box.turn % 180 == 90 else (width, height)
            frame = Frame(*size, [turned(frame, size[0] / 2, size[1] / 2, 1, box.turn)])
        return _Laid(frame, misfits)

    def _content(self, box: Box, inner: Rect) -> _Content:
        if isinstance(box, Container):
            return self._children(box, inner)
        if isinstance(box, Text):
            fitted = self._measurer.fitter(box).fit(inner)
            return _Content([], [fitted]) if isinstance(fitted, Misfit) else _Content(fitted)
        if isinstance(box, Icon):
            side = min(inner.width, inner.height) * box.scale
            return _Content(
                [icon(box.icon, *_within(box, inner, side, side).center, side, box.color)]
            )
        if isinstance(box, Figure):
            frame = box.frame
            scale = min(inner.width / frame.width, inner.height / frame.height, box.largest)
            x, y, *_ = _within(box, inner, frame.width * scale, frame.height * scale)
            return _Content([Placed(frame, x, y, scale)] if scale else [])
        if isinstance(box, Picture) and min(inner.width, inner.height) >= 1:
            return _Content([self._picture(box, with_bleed(inner, box.bleed))])
        return _Content([])

    def _children(self, box: Container, inner: Rect) -> _Content:
        if isinstance(box, Row | Column):
            return self._stack(box, inner)
        if isinstance(box, Grid) and box.children:
            return self._stack(self._measurer.grid_as_column(box, inner.width), inner)
        content = _Content([])
        if isinstance(box, FirstFit):
            for child in box.children:
                if not (content := self._overlay([child], inner)).misfits:
                    break
            return content
        content = self._overlay(box.children, inner)
        if isinstance(box, Drawing):
            content.items.extend(box.draw(Frame(inner.right, inner.bottom, [*content.items])))
        return content

    def _stack(self, box: Container, inner: Rect) -> _Content:
        x, y, width, height = inner
        across, down, gap = 0.5 if box.align is None else box.align, box.valign, box.gap
        cells = []
        if isinstance(box, Row):
            lengths = self._measurer.row_widths(box, width, height)
            spare = width - sum(lengths) - gap * (len(lengths) - 1)
            x += spare * across
            for child, length in zip(box.children, lengths, strict=True):
                own = height_in(child, height)
                cells.append((child, x, y + (height - own) * down, length, own))
                x += length + gap
        else:
            lengths = self._measurer.column_heights(box, width, height)
            spare = height - sum(lengths) - gap * (len(lengths) - 1)
            y += spare * down
            for child, length in zip(box.children, lengths, strict=True):
                own = width_in(child, width)
                cells.append((child, x + (width - own) * across, y, own, length))
                y += length + gap
        items, misfits = self._place(cells)
        return _Content(items, misfits or ([Misfit(box.name)] if spare < -2 * TOLERANCE else ()))

    def _overlay(self, children: Sequence[Box], inner: Rect) -> _Content:
        cells = []
        for child in children:
            width, height = _proportioned(
                child, width_in(child, inner.width), height_in(child, inner.height)
            )
            x = inner.x + (inner.width - width) * child.at[0]
            cells.append((child, x, inner.y + (inner.height - height) * child.at[1], width, height))
        return self._place(cells)

    def _place(self, cells: Sequence[tuple[Box, float, float, float, float]]) -> _Content:
        """Lays out each box in the middle of its cell, which it fills unless it has an aspect."""
        items: list[Item] = []
        misfits: list[Misfit] = []
        for box, x, y, width, height in cells:
            if box.aspect:
                own_width, own_height = _proportioned(box, width, height)
                x, y = x + (width - own_width) / 2, y + (height - own_height) / 2
                width, height = own_width, own_height
            frame, found = self._laid(box, max(0, width), max(0, height))
            misfits += found
            if frame.items or frame.name:
                items.append(Placed(frame, x + box.offset[0], y + box.offset[1]))
        return _Content(items, misfits)

    def _picture(self, box: Picture, rect: Rect) -> Item:
        across, down = box.pixels
        dpi = min(across / rect.width, down / rect.height) * INCH / self._zoom
        if dpi < _SHARP_DPI:
            width, height = (round(side * _SHARP_DPI / dpi + 0.5) for side in box.pixels)
            self._type.problems.warn(
                place_of(box.file),
                f"{box.file} will print at {dpi:.0f} dpi, and may look blurred.",
                f"Use a copy of at least {width} × {height} pixels.",
            )
        return display.Picture(rect, box.path)

    def _report(self, misfit: Misfit, place: Place, remedy: str) -> None:
        part, text, smallest, excess = misfit
        if excess >= len(text):
            what = f"“{shorten(text)}”" if text else f"the part “{part}”" if part else "every part"
            message, fix = f"There is no room for {what}.", "Shorten or remove something beside it"
        else:
            message = f"“{shorten(text)}” does not fit, even at {smallest:.3g} pt."
            fix = (
                f"Cut about {excess} of its {len(text)} characters, or break up any very long word"
            )
        fix += f", or {remedy}." if remedy else "."
        self._type.problems.error_once("fit", place_of(text, place), message, fix)


def _proportioned(box: Box, width: float, height: float) -> tuple[float, float]:
    if not box.aspect:
        return width, height
    return min(width, height * box.aspect), min(height, width / box.aspect)


def _within(box: Box, inner: Rect, width: float, height: float) -> Rect:
    """Gives the place of content of this size, by the box's alignment."""
    x = inner.x + (inner.width - width) * (0.5 if box.align is None else box.align)
    return Rect(x, inner.y + (inner.height - height) * box.valign, width, height)
