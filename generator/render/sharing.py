"""Finds what a PDF stores once, however often it shows it: some frames, and every picture."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from generator.frame import Frame, Picture, Placed, Shape

# In path steps, of about 25 bytes each. A stored frame costs about this many to set up.
_WORTH_STORING = 24
_OTHER_ITEM = 4


class Survey(NamedTuple):
    shared: set[Frame]  # placed more than once, and large enough to repay storing
    pictures: list[Picture]


def survey(pages: Iterable[Frame]) -> Survey:
    pictures: list[Picture] = []
    uses: Counter[Frame] = Counter()
    weights: dict[Frame, int] = {}

    def weigh(frame: Frame) -> int:
        weight = 0
        for item in frame.items:
            if isinstance(item, Placed):
                uses[item.frame] += 1
                if item.frame not in weights:
                    weights[item.frame] = weigh(item.frame)
                weight += min(weights[item.frame], _WORTH_STORING // 2)
            elif isinstance(item, Shape):
                weight += len(item.outline)
            else:
                weight += _OTHER_ITEM
                if isinstance(item, Picture):
                    pictures.append(item)
        return weight

    for page in pages:
        weigh(page)
    shared = {frame for frame, n in uses.items() if (n - 1) * weights[frame] > _WORTH_STORING}
    return Survey(shared, pictures)
