"""Lays a box out in a region, which gives a frame."""

from collections.abc import Sequence
from functools import cache
from math import fsum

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
from generator.layout.grounds import paint_ground
from generator.layout.measuring import Measurer, height_in, width_in
from generator.layout.mirroring import mirrored
from generator.layout.pictures import fit_picture
from generator.layout.shapes import icon, turned
from generator.text.bidi import is_right_to_left_language
from generator.units import Size

_PLAIN_GROUND = Ground()


class Layout:
    """Lays out boxes at one zoom. A box that meets the same region again gives the same frame."""

    def __init__(self, type: Type, zoom: float = 1.0) -> None:
        self._type, self._zoom = type, zoom
        self._measurer = Measurer(type, zoom)
        self._laid = cache(self._lay_out)
        self._ground = cache(paint_ground)
        self._right_to_left = is_right_to_left_language(type.language)
        self._mirrored: dict[Box, Box] = {}

    def lay_out(self, box: Box, region: Size, place: Place = NOWHERE, remedy: str = "") -> Frame:
        """Fills the region with the box, and reports whatever does not fit.

        `place` is where to report text that no user typed. `remedy` is a way to make more room.
        """
        zoom = self._zoom
        if self._right_to_left:
            box = mirrored(box, self._mirrored)
        frame, misfits = self._laid(box, region.width / zoom, region.height / zoom)
        for misfit in misfits:
            self._report(misfit, place, remedy)
        return frame if zoom == 1 else Frame(*region, [Placed(frame, scale=zoom)])

    def fits(self, box: Box, region: Size) -> bool:
        return not self._laid(box, region.width / self._zoom, region.height / self._zoom)[1]

    def height(self, box: Box, width: float) -> float:
        """Measures the height that a box asks for at this width."""
        return self._measurer.height(box, width / self._zoom) * self._zoom

    def natural_size(self, box: Box) -> Size:
        """Measures a box whose text need not wrap."""
        width = self._measurer.width(box, None, None) * self._zoom
        return Size(width, self.height(box, width))

    def _lay_out(self, box: Box, width: float, height: float) -> tuple[Frame, list[Misfit]]:
        on_its_side = box.turn % 180 == 90
        across, down = (height, width) if on_its_side else (width, height)
        top, right, bottom, left = box.padding
        inner = Rect(left, top, max(0, across - left - right), max(0, down - top - bottom))
        misfits: list[Misfit] = []
        items = self._content(box, inner, misfits)
        if box.ground or box.clip:
            ground = self._ground(box.ground or _PLAIN_GROUND, box.bleed, across, down)
            if box.clip:
                items = [Placed(Frame(across, down, items), clip=ground.outline)]
            items = [*ground.below, *items, *ground.above]
        frame = Frame(across, down, items, box.name)
        if box.turn:
            frame = Frame(width, height, [turned(frame, width / 2, height / 2, 1, box.turn)])
        return frame, misfits

    def _content(self, box: Box, inner: Rect, misfits: list[Misfit]) -> list[Item]:
        """Draws what is inside a box's padding. Like the methods below, it adds to `misfits`."""
        if isinstance(box, Text):
            return self._measurer.fitter(box).fit(inner, misfits)
        if isinstance(box, Row):
            return self._row(box, inner, misfits)
        if isinstance(box, Column):
            return self._column(box, inner, misfits)
        if isinstance(box, Grid) and box.children:
            return self._column(self._measurer.grid_as_column(box, inner.width), inner, misfits)
        if isinstance(box, FirstFit):
            return self._first_fit(box, inner, misfits)
        if isinstance(box, Container):
            items = self._overlay(box.children, inner, misfits)
            if isinstance(box, Drawing):
                return [*items, *box.draw(Frame(inner.right, inner.bottom, items))]
            return items
        if isinstance(box, Icon):
            side = min(inner.width, inner.height) * box.scale
            return [icon(box.icon, *_within(box, inner, side, side).center, side, box.color)]
        if isinstance(box, Figure):
            frame = box.frame
            scale = min(inner.width / frame.width, inner.height / frame.height, box.largest)
            x, y, *_ = _within(box, inner, frame.width * scale, frame.height * scale)
            return [Placed(frame, x, y, scale)] if scale else []
        if isinstance(box, Picture) and min(inner.width, inner.height) >= 1:
            return [fit_picture(box, inner, self._zoom, self._type.problems)]
        return []

    def _row(self, row: Row, inner: Rect, misfits: list[Misfit]) -> list[Item]:
        x, y, width, height = inner
        widths = self._measurer.row_widths(row, width, height)
        spare = width - fsum(widths) - row.gap * (len(widths) - 1)
        x += spare * (0.5 if row.align is None else row.align)
        items: list[Item] = []
        for child, own_width in zip(row.children, widths, strict=True):
            own = height_in(child, height)
            self._place(child, x, y + (height - own) * row.valign, own_width, own, items, misfits)
            x += own_width + row.gap
        if spare < -2 * TOLERANCE and not misfits:
            misfits.append(Misfit(row.name))
        return items

    def _column(self, column: Column, inner: Rect, misfits: list[Misfit]) -> list[Item]:
        x, y, width, height = inner
        heights = self._measurer.column_heights(column, width, height)
        spare = height - fsum(heights) - column.gap * (len(heights) - 1)
        y += spare * column.valign
        align = 0.5 if column.align is None else column.align
        items: list[Item] = []
        for child, own_height in zip(column.children, heights, strict=True):
            own = width_in(child, width)
            self._place(child, x + (width - own) * align, y, own, own_height, items, misfits)
            y += own_height + column.gap
        if spare < -2 * TOLERANCE and not misfits:
            misfits.append(Misfit(column.name))
        return items

    def _overlay(self, children: Sequence[Box], inner: Rect, misfits: list[Misfit]) -> list[Item]:
        items: list[Item] = []
        for child in children:
            width, height = _proportioned(
                child, width_in(child, inner.width), height_in(child, inner.height)
            )
            x = inner.x + (inner.width - width) * child.at[0]
            y = inner.y + (inner.height - height) * child.at[1]
            self._place(child, x, y, width, height, items, misfits)
        return items

    def _first_fit(self, box: FirstFit, inner: Rect, misfits: list[Misfit]) -> list[Item]:
        items: list[Item] = []
        for child in box.children:
            misfits.clear()
            items = self._overlay([child], inner, misfits)
            if not misfits:
                break
        return items

    def _place(
        self,
        box: Box,
        x: float,
        y: float,
        width: float,
        height: float,
        items: list[Item],
        misfits: list[Misfit],
    ) -> None:
        """Adds a box to `items`. It fills its cell or, if it has an aspect, sits in the middle."""
        if box.aspect:
            own_width, own_height = _proportioned(box, width, height)
            x, y = x + (width - own_width) / 2, y + (height - own_height) / 2
            width, height = own_width, own_height
        frame, found = self._laid(box, width, height if height > 0 else 0)
        misfits += found
        if frame.items or frame.name:
            items.append(Placed(frame, x + box.offset[0], y + box.offset[1]))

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
        place, laid_out_at = place_of(text, place), place_of(part)  # if by a user's look
        if place == NOWHERE:
            place = laid_out_at
        elif laid_out_at.source not in (None, place.source):
            fix += f" The look can also make room: see {laid_out_at}."
        self._type.problems.error_once("fit", place, message, fix, excess)


def _proportioned(box: Box, width: float, height: float) -> tuple[float, float]:
    if not box.aspect:
        return width, height
    return min(width, height * box.aspect), min(height, width / box.aspect)


def _within(box: Box, inner: Rect, width: float, height: float) -> Rect:
    """Gives the place of content of this size, by the box's alignment."""
    x = inner.x + (inner.width - width) * (0.5 if box.align is None else box.align)
    return Rect(x, inner.y + (inner.height - height) * box.valign, width, height)
