"""A symmetric payoff table."""

from enum import StrEnum
from typing import NamedTuple


class Vote(StrEnum):
    COOPERATE = "cooperate"
    DEFECT = "defect"


class Payoffs(NamedTuple):
    """My points for each vote, indexed by how many *others* cooperate."""

    cooperate: tuple[int, ...]
    defect: tuple[int, ...]

    @property
    def participants(self) -> int:
        return len(self.cooperate)

    def group_total(self, cooperators: int) -> int:
        defectors = self.participants - cooperators
        total = cooperators * self.cooperate[cooperators - 1] if cooperators else 0
        return total + (defectors * self.defect[cooperators] if defectors else 0)
