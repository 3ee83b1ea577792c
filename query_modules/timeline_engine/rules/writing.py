"""Writing computed properties without ever touching a user's own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from ..errors import Status
from ..graph import Graph, Node
from ..windows.each import Problem

_STATUSES = frozenset(Status)

Values = Mapping[str, object]
"""Every property of one annotation, with None for those that should not be there."""


@dataclass
class Plan:
    """Writes that have been checked and not yet made: analytical storage has no rollback."""

    updated: int = 0
    unchanged: int = 0
    skipped: int = 0
    problems: list[tuple[int, Problem]] = field(default_factory=list)
    _writes: list[tuple[Node, Values]] = field(default_factory=list)

    def add(
        self, index: int, node: Node, prefix: str, values: Values, problem: Problem | None
    ) -> None:
        """Plan to make `node` carry exactly `values`, unless those names are someone else's."""
        stored = node.pick(values)
        if stored and not _is_annotation(stored, prefix):
            cause = f"it has its own property {min(stored)}, which was left alone"
            self.skip(index, Problem(Status.INVALID, cause=cause))
            return
        changes = {k: v for k, v in values.items() if stored.get(k) != v} if stored else values
        if changes:
            self._writes.append((node, changes))
        if problem and problem.status in (Status.INVALID, Status.UNDERSPECIFIED):
            self.skip(index, problem)
            return
        if problem:
            self.problems.append((index, problem))
        if changes:
            self.updated += 1
        else:
            self.unchanged += 1

    def skip(self, index: int, problem: Problem) -> None:
        self.skipped += 1
        self.problems.append((index, problem))

    def carry_out(self, graph: Graph) -> None:
        for node, values in graph.watch(self._writes):
            node.set(values)


def _is_annotation(stored: Values, prefix: str) -> bool:
    """Every annotation has a status in our words and a date, which mark the rest as ours too."""
    status = stored.get(f"{prefix}_status")
    is_status = isinstance(status, str) and status in _STATUSES
    return is_status and type(stored.get(f"{prefix}_as_of")) is date
