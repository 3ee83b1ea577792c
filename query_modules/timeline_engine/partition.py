"""Joining things into groups."""

from collections.abc import Iterable


class Partition:
    """Disjoint sets of the numbers below `size`."""

    def __init__(self, size: int) -> None:
        self._parents = list(range(size))

    def leader(self, member: int) -> int:
        parents = self._parents
        while (parent := parents[member]) != member:
            parents[member] = parents[parent]
            member = parents[member]
        return member

    def join(self, one: int, other: int) -> None:
        self._parents[self.leader(other)] = self.leader(one)

    def join_all(self, members: Iterable[int]) -> None:
        members = list(members)
        for member in members[1:]:
            self.join(members[0], member)
