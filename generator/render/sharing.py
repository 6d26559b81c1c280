"""Chooses the frames that a PDF stores once, however often it shows them."""

from collections import Counter
from collections.abc import Iterable

from generator.frame import Frame, Placed, Shape

# In path steps, of about 25 bytes each. A stored frame costs about this many to set up.
_WORTH_STORING = 24
_OTHER_ITEM = 4


def shared_frames(pages: Iterable[Frame]) -> set[Frame]:
    """Finds the frames that are placed more than once, and are large enough to repay storing."""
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
            else:
                weight += len(item.outline) if isinstance(item, Shape) else _OTHER_ITEM
        return weight

    for page in pages:
        weigh(page)
    return {frame for frame, count in uses.items() if (count - 1) * weights[frame] > _WORTH_STORING}
