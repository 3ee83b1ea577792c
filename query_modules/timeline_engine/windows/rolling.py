"""Rolling limits: so many days in any window of a given length.

The searches leap. From one day to the next a window gains at most one day, and loses no more than
its start moves, so most days are known to be safe, or known to be full, without being looked at.
"""

from datetime import date
from typing import NamedTuple

from ..dates.dayset import DaySet, Run
from ..dates.period import LAST_DAY, Day
from ..errors import Invalid
from ..graph import Graph
from .counting import Window
from .options import AnchorDay, Rounding

MAX_WINDOWS_TRIED = 1_000_000
_IRREGULAR_HORIZON = 8 * 366


class Outlook(NamedTuple):
    longest_stay: int | None
    """None if no stay, however long, would go over."""
    next_available: date | None
    first_breach: date | None


class Ceiling:
    """At most `limit` days in any window."""

    def __init__(self, window: Window, limit: int, graph: Graph) -> None:
        self._window, self._limit, self._graph = window, limit, graph
        self._outside = window.anchor_day is AnchorDay.OUTSIDE
        self._lengths = window.lengths
        self._tried = 0

    def outlook(self, used: DaySet, now: date, trim: int) -> Outlook:
        today = now.toordinal()
        stay = self.longest_stay(used, today + trim)
        found = self.next_available(used, today), self.first_breach(used)
        available, breach = (date.fromordinal(day) if day else None for day in found)
        return Outlook(None if stay is None else stay + 2 * trim, available, breach)

    def first_breach(self, used: DaySet) -> Day | None:
        """A window can only go over on a day that is used."""
        return next(filter(None, (self._first_over(used, run) for run in used.runs)), None)

    def longest_stay(self, used: DaySet, first: Day) -> int | None:
        # Where the window's length has no known bounds, look only until it has long been full.
        horizon = LAST_DAY if self._lengths else first + self._limit + _IRREGULAR_HORIZON
        stay = first, min(horizon, LAST_DAY - self._outside)
        over = self._first_over((used | DaySet([stay])).without(self._window.disregard), stay)
        return None if over is None else over - first

    def next_available(self, used: DaySet, day: Day) -> Day | None:
        """The first day, from this one on, whose window has room for one more."""
        while self._limit and day <= LAST_DAY - self._outside:
            count, length = self._tally(used, day)
            if count < self._limit:
                return day
            # How many days too full it would be, even if it shrank as far as it can.
            excess = count - self._limit - (length - self._lengths[0]) if self._lengths else -1
            run = used.run_at(day)
            day = run[1] + 1 if run and excess >= 0 else day + max(1, excess + 1)
        return None

    def _first_over(self, used: DaySet, run: Run) -> Day | None:
        day, last = run[0], min(run[1], LAST_DAY - self._outside)
        if self._lengths and day <= last and not self._could_go_over(used, last):
            return None
        leaps = self._window.orderly
        while day <= last:
            room = self._limit - self._tally(used, day)[0]
            if room < 0:
                return day
            day += room + 1 if leaps else 1
        return None

    def _could_go_over(self, used: DaySet, last: Day) -> bool:
        """Within a run, a window holds no more than the run's last does, length for length."""
        assert self._lengths
        if self._lengths[1] <= self._limit:
            return False
        if self._window.rounding is Rounding.REFUSE:
            return True
        count, length = self._tally(used, last)
        return count + self._lengths[1] - length > self._limit

    def _tally(self, used: DaySet, last: Day) -> tuple[int, int]:
        """The days used in the window that has reached `last`, and its length so far."""
        self._tried += 1
        if self._tried % 64 == 0:
            self._graph.checkpoint()
            if self._tried > MAX_WINDOWS_TRIED:
                raise Invalid("spells", f"the answer needs over {MAX_WINDOWS_TRIED:,} windows")
        first = self._window.count(last + self._outside, [])
        return used.count(first, last), last - first + 1
