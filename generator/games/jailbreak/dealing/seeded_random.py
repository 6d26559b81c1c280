"""Random choices that come out the same in every version of Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
_BITS = 53


class SeededRandom:
    """Uses `random()` alone, because Python does not promise to keep `choice` or `shuffle`."""

    def __init__(self, seed: int) -> None:
        self._source = Random()
        self._source.seed(str(seed), version=2)  # as text, or -7 would be the same as 7

    def below(self, limit: int) -> int:
        return int(self._source.random() * (1 << _BITS)) * limit >> _BITS

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._source.random())
