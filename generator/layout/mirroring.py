"""Turns a layout round for a language that is read from right to left."""

from dataclasses import replace

from generator.layout.boxes import Box, Container, Edges, Grid, Row

_OTHER_SIDE = {"left": "right", "right": "left"}


def mirrored(box: Box, known: dict[Box, Box]) -> Box:
    """Swaps left and right in where things go. Text, icons and pictures face as they did.

    `known` remembers the boxes done so far, so that parts which many cards share stay shared.
    """
    if box not in known:
        own = known[box] = replace(
            box,
            padding=_swapped(box.padding),
            bleed=_swapped(box.bleed),
            align=None if box.align is None else 1 - box.align,
            at=(1 - box.at[0], box.at[1]),
            offset=(-box.offset[0], box.offset[1]),
            turn=-box.turn,
        )
        if box.ground:
            sides = tuple(_OTHER_SIDE.get(side, side) for side in box.ground.sides)
            if pattern := box.ground.pattern:
                pattern = pattern._replace(center=(1 - pattern.center[0], pattern.center[1]))
            own.ground = box.ground._replace(sides=sides, pattern=pattern)
        if isinstance(own, Container):
            children = [mirrored(child, known) for child in own.children]
            across = len(children) if isinstance(own, Row) else getattr(own, "columns", 1)
            rows = (children[at : at + across] for at in range(0, len(children), across or 1))
            own.children = tuple(child for row in rows for child in reversed(row))
        if isinstance(box, Grid):
            own.align = 1 - (box.align or 0)  # which places a last row that is short
    return known[box]


def _swapped(edges: Edges) -> Edges:
    return edges._replace(left=edges.right, right=edges.left)
