"""Sets of days, held as runs, so that a long spell costs no more than a short one."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from .period import Day

Run = tuple[Day, Day]
"""A first and a last day, both included."""


class DaySet:
    """Immutable. Runs that overlap or touch are joined, and empty ones are dropped."""

    __slots__ = ("_before", "_firsts", "_hash", "runs")

    def __init__(self, runs: Iterable[Run] = ()) -> None:
        joined: list[Run] = []
        for first, last in sorted(run for run in runs if run[0] <= run[1]):
            if joined and first <= joined[-1][1] + 1:
                joined[-1] = joined[-1][0], max(last, joined[-1][1])
            else:
                joined.append((first, last))
        self.runs = tuple(joined)
        self._firsts = [first for first, _ in joined]
        self._before = [0, *accumulate(last - first + 1 for first, last in joined)]
        self._hash = hash(self.runs)

    def run_at(self, day: Day) -> Run | None:
        index = bisect_right(self._firsts, day) - 1
        return self.runs[index] if index >= 0 and day <= self.runs[index][1] else None

    def count(self, first: Day, last: Day) -> int:
        """How many members lie from `first` to `last`."""
        return max(0, self._up_to(last) - self._up_to(first - 1))

    def skip(self, day: Day, count: int, step: int) -> Day:
        """Go `count` days from `day`, forwards or (`step` -1) backwards, not counting members."""
        reached = day + step * count
        for first, last in self.runs[::step] if count else ():
            first, last = (max(first, day + 1), last) if step > 0 else (first, min(last, day - 1))
            if first <= reached if step > 0 else last >= reached:
                reached += step * max(0, last - first + 1)
        return reached

    def without(self, other: "DaySet") -> "DaySet":
        if not (self and other):
            return self
        # What lies outside both our gaps and the other set.
        low, high = self.runs[0][0], self.runs[-1][1]
        return DaySet(DaySet([*self._gaps(low, high), *other.runs])._gaps(low, high))

    def _gaps(self, low: Day, high: Day) -> list[Run]:
        firsts = [low, *(max(low, last + 1) for _, last in self.runs)]
        lasts = [*(min(high, first - 1) for first in self._firsts), high]
        return list(zip(firsts, lasts, strict=True))

    def _up_to(self, day: Day) -> int:
        index = bisect_right(self._firsts, day)
        return self._before[index] - max(0, self.runs[index - 1][1] - day) if index else 0

    def __contains__(self, day: Day) -> bool:
        return self.run_at(day) is not None

    def __or__(self, other: "DaySet") -> "DaySet":
        return DaySet(self.runs + other.runs)

    def __bool__(self) -> bool:
        return bool(self.runs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DaySet) and self.runs == other.runs

    def __hash__(self) -> int:
        return self._hash
