"""Letting defeasible constraints give way to firm ones, and to dates."""

from collections.abc import Collection
from dataclasses import dataclass

from .algebra import ANY
from .budget import Budget, OutOfSteps
from .conflict import Conflict, smallest_conflict
from .network import Arrangement, Contradiction, Network
from .solver import arrange


@dataclass(frozen=True)
class Verdict:
    network: Network
    """What was judged. An overridden constraint keeps its position, and says nothing."""
    overridden: list[int]
    arrangement: Arrangement | None = None
    conflict: Conflict | None = None

    @property
    def consistent(self) -> bool | None:
        """None if the budget ran out."""
        if self.conflict:
            return False
        return None if self.arrangement is None else True


def judge(network: Network, defeasible: Collection[int], budget: Budget) -> Verdict:
    """Decide a network, overriding only those defeasible constraints that cannot stay.

    Where either of two would do, the later one gives way.
    """
    firm = silenced(network, defeasible)
    try:
        try:
            return Verdict(network, [], arrange(network, budget))
        except Contradiction:
            if not defeasible:
                raise
        return _readmit(network, sorted(defeasible), arrange(firm, budget), budget)
    except Contradiction as contradiction:
        return Verdict(firm, [], conflict=smallest_conflict(firm, contradiction.positions, budget))
    except OutOfSteps:
        return Verdict(firm, [])  # It is not known which of the defeasible ones stand.


def silenced(network: Network, positions: Collection[int]) -> Network:
    """The network with nothing said at these positions."""
    if not positions:
        return network
    constraints = list(network.constraints)
    for position in positions:
        a, _, b = constraints[position]
        constraints[position] = a, ANY, b
    return network.having(constraints)


def _readmit(
    network: Network, defeasible: list[int], arrangement: Arrangement, budget: Budget
) -> Verdict:
    """Bring the defeasible constraints back in order, by halves, keeping all that fit."""
    overridden: list[int] = []
    runs = [range(len(defeasible))]
    while runs:
        run = runs.pop()
        budget.spend(1 + len(network.constraints) // 64)
        try:
            arrangement = arrange(silenced(network, overridden + defeasible[run.stop :]), budget)
        except Contradiction:
            if len(run) == 1:
                overridden.append(defeasible[run.start])
            else:
                runs += run[len(run) // 2 :], run[: len(run) // 2]
    return Verdict(silenced(network, overridden), overridden, arrangement)
