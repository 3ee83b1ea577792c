"""Where a list of spells stands, on one day, against a timeline's limits."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

from ..errors import Invalid, Status
from ..graph import Graph
from .doubt import agreed
from .lookback import Lookback, look_back
from .options import MAX_DAYS, MIN_DAYS, TRAVEL_DAYS, TravelDays
from .rolling import Ceiling, Outlook
from .spells import Readings, Spell, readings
from .timeline import Timeline


@dataclass(frozen=True)
class Limits:
    least: int | None
    most: int | None
    trim: int
    """Days that do not count at each end of a spell."""

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        least, most = timeline.setting(MIN_DAYS), timeline.setting(MAX_DAYS)
        if least is not None and most is not None and least > most:
            raise Invalid("timeline", "min_days is greater than max_days")
        return cls(least, most, int(timeline.setting(TRAVEL_DAYS) is TravelDays.EXCLUDED))

    @property
    def stated(self) -> bool:
        return self.least is not None or self.most is not None

    def satisfied_by(self, fewest: int, most: int) -> bool | None:
        """Whether a count that lies somewhere between these two is within the limits."""
        low, high = self.least or 0, most if self.most is None else self.most
        if low <= fewest and most <= high:
            return True
        return None if max(low, fewest) <= min(high, most) else False


@dataclass(frozen=True)
class Allowance:
    limits: Limits
    lookback: Lookback
    readings: Readings
    fewest: int
    most: int
    """Bounds on the days counted, which differ only for partial dates."""
    satisfied: bool | None
    status: Status

    @property
    def days_counted(self) -> int | None:
        return agreed((self.fewest, self.most))

    @property
    def days_remaining(self) -> int | None:
        """Days left under a maximum; or, with only a minimum, days still needed."""
        limit = self.limits.least if self.limits.most is None else self.limits.most
        if limit is None:
            return None
        return agreed(max(0, limit - count) for count in (self.fewest, self.most))

    @property
    def days_over(self) -> int | None:
        if (limit := self.limits.most) is None:
            return None
        return agreed(max(0, count - limit) for count in (self.fewest, self.most))


def allowance(timeline: Timeline, spells: Sequence[Spell], now: date, graph: Graph) -> Allowance:
    limits, window = Limits.of(timeline), timeline.required_window()
    lookback = look_back(window, now)
    sets, exact = readings(spells, now, limits.trim, graph)
    sets = [days.without(window.disregard) for days in sets]

    def bounds(start: date) -> tuple[int, int]:
        counts = [days.count(start.toordinal(), lookback.end.toordinal()) for days in sets]
        return min(counts), max(counts)

    fewest, most = bounds(lookback.start)
    satisfied = limits.satisfied_by(fewest, most)
    other_start = lookback.reach.rounded_up
    if not limits.stated:
        satisfied, status = None, Status.UNDERSPECIFIED
    elif satisfied is None:
        status = Status.UNCERTAIN
    elif other_start and limits.satisfied_by(*bounds(other_start)) is not satisfied:
        status = Status.AMBIGUOUS
    else:
        status = Status.OK
    return Allowance(limits, lookback, Readings(sets, exact), fewest, most, satisfied, status)


def outlook(timeline: Timeline, answer: Allowance, graph: Graph) -> Outlook:
    """Each part of the outlook on which every reading of the spells agrees."""
    if answer.limits.most is None:
        return Outlook(None, None, None)
    ceiling = Ceiling(timeline.required_window(), answer.limits.most, graph)
    now, trim = answer.lookback.now, answer.limits.trim
    outlooks = [ceiling.outlook(days, now, trim) for days in answer.readings.sets]
    return Outlook(*map(agreed, zip(*outlooks, strict=True)))
