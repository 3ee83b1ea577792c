"""The editions that supersession joins, in whatever shape the data has given them."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import pairwise

from .records import Record
from .shelf import SUPERSEDES, Shelf

Links = Mapping[Record, Sequence[Record]]


class Chain:
    """Every edition that can be reached from one source, following `SUPERSEDES` either way."""

    def __init__(self, source: Record, shelf: Shelf) -> None:
        self.graph = shelf.graph
        self.older: dict[Record, list[Record]] = {}
        self.newer: dict[Record, list[Record]] = {}
        pending = [source]
        while pending:
            if (edition := pending.pop()) not in self.older:
                self.graph.checkpoint()
                self.older[edition] = shelf.targets(edition, SUPERSEDES)
                self.newer[edition] = shelf.origins(edition, SUPERSEDES)
                pending += self.older[edition] + self.newer[edition]
        self.incomplete = any(edition in shelf.dangling for edition in self.older)
        """Some map names an edition that the call was not given."""

    def __len__(self) -> int:
        return len(self.older)

    @cached_property
    def positions(self) -> dict[Record, int]:
        """The most steps from each edition back to a first one. A cycle has no positions."""
        waiting = {edition: len(older) for edition, older in self.older.items()}
        level = [edition for edition, count in waiting.items() if count == 0]
        positions: dict[Record, int] = {}
        position = 0
        while level:
            following = []
            for edition in self.graph.watch(level):
                positions[edition] = position
                for newer in self.newer[edition]:
                    waiting[newer] -= 1
                    if waiting[newer] == 0:
                        following.append(newer)
            level, position = following, position + 1
        return positions

    @cached_property
    def editions(self) -> list[Record]:
        """Oldest first. Those that share a position are listed by start, then by name."""
        places = {}
        for edition, position in self.graph.watch(self.positions.items()):
            start = edition.effective.start.span
            places[edition] = position, start.first if start else date.max, edition.name
        return sorted(places, key=places.__getitem__)

    @cached_property
    def cycles(self) -> list[list[Record]]:
        """The groups of editions that all supersede one another (Kosaraju's algorithm)."""
        if len(self.positions) == len(self):
            return []
        seen: set[Record] = set()
        finished = [e for start in self.older for e in self._postorder(start, self.older, seen)]
        seen.clear()
        groups = (list(self._postorder(start, self.newer, seen)) for start in reversed(finished))
        return [
            sorted(group, key=lambda edition: edition.name)
            for group in groups
            if len(group) > 1 or (group and group[0] in self.older[group[0]])
        ]

    @cached_property
    def forked(self) -> bool:
        """Whether there are two editions of which neither supersedes the other."""
        return not self.cycles and len(set(self.positions.values())) < len(self)

    def rivals(self, neighbours: Sequence[Record]) -> bool:
        """Whether the editions on one side of another fail to form a single line."""
        if not self.forked:
            return False
        line = sorted(neighbours, key=self.positions.__getitem__)
        return not all(self._supersedes(newer, older) for older, newer in pairwise(line))

    def successors(self, edition: Record) -> list[Record]:
        """The editions that supersede one, directly or not, oldest first."""
        reached = set(self._postorder(edition, self.newer, set())) - {edition}
        return [other for other in self.editions if other in reached]

    def _supersedes(self, newer: Record, older: Record) -> bool:
        pending, seen = [newer], {newer}
        while pending:
            self.graph.checkpoint()
            for edition in self.older[pending.pop()]:
                if edition is older:
                    return True
                if edition not in seen and self.positions[edition] > self.positions[older]:
                    seen.add(edition)
                    pending.append(edition)
        return False

    def _postorder(self, start: Record, links: Links, seen: set[Record]) -> Iterator[Record]:
        """Depth first, without recursion: a chain may be longer than Python's stack."""
        if start in seen:
            return
        seen.add(start)
        path = [(start, iter(links[start]))]
        while path:
            self.graph.checkpoint()
            edition, neighbours = path[-1]
            if following := next((other for other in neighbours if other not in seen), None):
                seen.add(following)
                path.append((following, iter(links[following])))
            else:
                path.pop()
                yield edition
