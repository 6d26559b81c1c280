"""Finds what a PDF stores once, however often it shows it: some frames, and every picture."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from generator.frame import Frame, Picture, Placed, Shape

# In path steps, of about 25 bytes each. A stored frame costs about this many to set up.
_WORTH_STORING = 24
_STORED_FRAME, _OTHER_ITEM = 12, 4


class Survey(NamedTuple):
    shared: set[Frame]  # placed more than once, and large enough to repay storing
    pictures: list[Picture]


def survey(pages: Iterable[Frame]) -> Survey:
    pictures: list[Picture] = []
    weights: dict[Frame, int] = {}
    repeats: list[Frame] = []  # each placing of a frame but its first

    def weigh(frame: Frame) -> int:
        weight = 0
        for item in frame.items:
            if type(item) is Placed:
                if (inner := weights.get(item.frame)) is None:
                    inner = weights[item.frame] = weigh(item.frame)
                else:
                    repeats.append(item.frame)
                weight += inner if inner < _STORED_FRAME else _STORED_FRAME
            elif type(item) is Shape:
                weight += len(item.outline)
            else:
                weight += _OTHER_ITEM
                if type(item) is Picture:
                    pictures.append(item)
        return weight

    for page in pages:
        weigh(page)
    counts = Counter(repeats).items()
    return Survey({frame for frame, n in counts if n * weights[frame] > _WORTH_STORING}, pictures)
