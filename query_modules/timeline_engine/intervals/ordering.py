"""Putting endpoints in order, in linear time. This alone decides nearly all real networks.

Constraints become arcs between endpoints. The points on a cycle have to coincide, and any others
can be kept apart, so a topological order of the strongly connected components is a solution of
a pointisable network if anything is (van Beek, Artificial Intelligence 58, 1992).
"""

from collections.abc import Iterator
from itertools import pairwise

from .algebra import relation_of
from .budget import Budget
from .network import Arrangement, Network
from .tractable import precedences_of


class EndpointGraph:
    """The order that a network's constraints and dates impose, with durations left out.

    Each distinct date is one more point, numbered after the endpoints and chained in order.
    """

    def __init__(self, network: Network, budget: Budget) -> None:
        self.network = network
        self._budget = budget
        dates = {
            time
            for extent in budget.watch(network.extents.values())
            for moment in extent.moments
            for time in (moment.earliest, moment.latest)
        }
        self._dates = {time: point for point, time in enumerate(sorted(dates), 2 * network.size)}
        self.size = 2 * network.size + len(dates)

    def arcs(self) -> Iterator[tuple[int, int, bool]]:
        """An earlier point, a later one, and whether they have to differ."""
        watch = self._budget.watch
        for start in watch(range(0, 2 * self.network.size, 2)):
            yield start, start + 1, True
        for a, label, b in watch(self.network.constraints):
            points = 2 * a, 2 * a + 1, 2 * b, 2 * b + 1
            for earlier, later, strict in precedences_of(label):
                yield points[earlier], points[later], strict
        for earlier, later in watch(pairwise(self._dates.values())):
            yield earlier, later, True
        for interval, extent in watch(self.network.extents.items()):
            for point, moment in enumerate((extent.start, extent.end), 2 * interval):
                if moment:
                    yield self._dates[moment.earliest], point, False
                    yield point, self._dates[moment.latest], False

    def ranks(self) -> list[int]:
        """A rank for each point. No arc leads to a lower one, and only cycles share one."""
        predecessors: list[list[int]] = [[] for _ in self._budget.watch(range(self.size))]
        for earlier, later, _ in self.arcs():
            predecessors[later].append(earlier)
        return _rank_components(predecessors, self._budget)

    def solution(self) -> Arrangement | None:
        """The ranks, if they happen to satisfy the network."""
        if not self.network.is_ordinal:
            return None
        ranks = self.ranks()
        starts, ends = ranks[0 : 2 * self.network.size : 2], ranks[1 : 2 * self.network.size : 2]
        satisfied = (
            all(map(int.__lt__, starts, ends))
            and all(earlier < later for earlier, later in pairwise(ranks[2 * len(starts) :]))
            and all(
                relation_of(starts[a], ends[a], starts[b], ends[b]) & label
                for a, label, b in self._budget.watch(self.network.constraints)
            )
        )
        return ranks[: 2 * len(starts)] if satisfied else None


def _rank_components(predecessors: list[list[int]], budget: Budget) -> list[int]:
    """Tarjan's algorithm without recursion. It finishes a component after all that precede it."""
    finished = len(predecessors) + 1
    low = [0] * len(predecessors)  # 0 until visited, and `finished` plus the rank at the end.
    unranked: list[int] = []
    rank = visited = 0
    for root in budget.watch(range(len(predecessors))):
        if low[root]:
            continue
        unranked.append(root)
        low[root] = 1
        path = [(root, 1, iter(predecessors[root]))]
        while path:
            point, depth, remaining = path[-1]
            for other in remaining:
                if not (reached := low[other]):
                    unranked.append(other)
                    low[other] = len(unranked)
                    path.append((other, len(unranked), iter(predecessors[other])))
                    break
                if reached < low[point]:
                    low[point] = reached
            else:
                path.pop()
                if low[point] == depth:
                    while len(unranked) >= depth:
                        low[unranked.pop()] = finished + rank
                    rank += 1
                elif low[point] < low[parent := path[-1][0]]:
                    low[parent] = low[point]
            visited += 1
            if not visited % 4096:
                budget.checkpoint()
    return [value - finished for value in low]
