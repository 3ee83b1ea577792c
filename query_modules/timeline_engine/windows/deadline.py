"""Where a deadline stands on a given day, and the base dates on which one recurs."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

from ..dates.partial import PartialDate
from ..dates.period import LAST_DAY, Day, add_months, month_end
from ..errors import Invalid, Status
from .counting import Window
from .doubt import FarEnd, agreed, far_end
from .options import Frequency

MAX_RECURRENCES = 10_000

_MONTHS = {Frequency.ANNUAL: 12, Frequency.QUARTERLY: 3, Frequency.MONTHLY: 1}


class Standing(StrEnum):
    UPCOMING = auto()
    DUE = auto()
    PASSED = auto()


class Deadline(NamedTuple):
    base: PartialDate
    now: date
    end: FarEnd
    standing: Standing | None
    status: Status

    @property
    def days_remaining(self) -> int | None:
        """Negative once it has passed."""
        day = self.end.span.whole
        return (day - self.now).days if day else None


def deadline_on(window: Window, base: PartialDate, now: date) -> Deadline:
    end = far_end(window, base)
    reaches = end.reaches.values()
    standing = agreed(standing_on(reach.day, now) for reach in reaches)
    flips = any(r.rounded_up and standing_on(r.rounded_up, now) is not standing for r in reaches)
    status = Status.UNCERTAIN if standing is None else Status.AMBIGUOUS if flips else Status.OK
    return Deadline(base, now, end, standing, status)


def standing_on(deadline: date, now: date) -> Standing:
    if now == deadline:
        return Standing.DUE
    return Standing.UPCOMING if now < deadline else Standing.PASSED


def base_dates(first: PartialDate, frequency: Frequency, until: date) -> Iterator[PartialDate]:
    """Each is computed from the first, so that a short month does not drag the later ones back."""
    for index in range(1) if frequency is Frequency.ONE_TIME else count():
        earliest, latest = (_recur(day, frequency, index) for day in (first.first, first.last))
        if earliest > until.toordinal():
            return
        if index == MAX_RECURRENCES:
            raise Invalid("until", f"there would be over {MAX_RECURRENCES:,} recurrences")
        yield PartialDate(date.fromordinal(earliest), date.fromordinal(min(latest, LAST_DAY)))


def _recur(first: date, frequency: Frequency, index: int) -> Day:
    start = first.toordinal()
    if frequency not in _MONTHS:
        return start + 7 * index
    day, _ = add_months(start, index * _MONTHS[frequency])
    return month_end(day) if start == month_end(start) else day
