"""Counting a period from a day. Every window in the engine is counted here.

The order is: snap the anchor, add the months, add the days, step clear, cap, roll.
"""

from dataclasses import dataclass, field, fields, replace
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from ..dates.calendars import Calendar
from ..dates.dayset import DaySet
from ..dates.period import (
    LAST_DAY,
    Day,
    Period,
    add_months,
    days_in,
    month_and_day,
    month_days,
    month_end,
    to_date,
)
from ..dates.years import YearStart
from ..errors import Invalid
from .options import AnchorDay, Roll, Rounding, Snap

MONTH_END_PLAY = 3
"""The most days by which the rules for month ends can move a result."""


class Move(Enum):
    """The things that can happen on the way to a result and that a reader should hear of."""

    SNAPPED = auto()
    END_TO_END = auto()
    ROUNDED = auto()
    DISREGARDED = auto()
    BUSINESS_DAYS = auto()
    CLEARED = auto()
    CAPPED = auto()
    ROLLED = auto()


class Step(NamedTuple):
    move: Move
    before: Day
    after: Day


class Reach(NamedTuple):
    """Where a count ends, and how it got there."""

    day: date
    steps: list[Step]
    rounded_up: date | None
    """The other reading, where a missing day was rounded down only by default, and it differs."""


@dataclass(frozen=True, eq=False)
class Window:
    """A period, with every choice made about how to count it."""

    period: Period
    backward: bool = False
    anchor_day: AnchorDay = AnchorDay.FREE
    end_to_end: bool = False
    rounding: Rounding | None = None
    """None rounds down, but leaves the other reading open."""
    business_days: bool = False
    roll: Roll = Roll.NONE
    clear_days: bool = False
    calendar: Calendar = field(default_factory=Calendar)
    disregard: DaySet = field(default_factory=DaySet)
    snap_to: Snap = Snap.NONE
    year_starts: YearStart = field(default_factory=YearStart)
    cap_day: int | None = None

    def reach(self, anchor: date) -> Reach:
        """The far end of the window that has its near end at `anchor`."""
        steps: list[Step] = []
        day = to_date(self.count(anchor.toordinal(), steps))
        other = None
        if steps and self.rounding is None and any(s.move is Move.ROUNDED for s in steps):
            try:
                other = self.rounding_up.reach(anchor).day
            except Invalid:  # The other reading leaves the calendar's years; this one stands.
                other = None
        return Reach(day, steps, None if other == day else other)

    def count(self, anchor: Day, steps: list[Step]) -> Day:
        """The far end as a day number, with what happened on the way added to `steps`."""
        step = -1 if self.backward else 1
        if self.snap_to is not Snap.NONE:
            anchor = _note(steps, Move.SNAPPED, anchor, self.snapped(anchor))
        # The day next to the first counted one. Going from there, and not subtracting a day at
        # the end, is what makes a counted month agree with BGB 188 at the ends of months.
        origin = anchor - step if self.anchor_day is AnchorDay.COUNTED else anchor
        day = self._add_days(origin, self.shift(origin, step * self.months, steps), step, steps)
        if self.clear_days:
            beyond = self.calendar.advance(day, 1, step) if self.business_days else day + step
            day = _note(steps, Move.CLEARED, day, beyond)
        if self.cap_day:
            excess = max(0, month_and_day(day)[1] - self.cap_day)
            day = _note(steps, Move.CAPPED, day, day - excess)
        if self.roll is not Roll.NONE:
            way = 1 if self.roll is Roll.FOLLOWING else -1
            day = _note(steps, Move.ROLLED, day, self.calendar.nearest_open(day, way))
        return day

    def snapped(self, anchor: Day) -> Day:
        if self.snap_to is Snap.NONE:
            return anchor
        if self.snap_to is Snap.MONTH_END:
            return month_end(anchor)
        if self.snap_to is Snap.QUARTER_END:
            return self.year_starts.quarter_end(anchor)
        return self.year_starts.year_end(anchor)

    def shift(self, origin: Day, months: int, steps: list[Step]) -> Day:
        """Move by whole months, under this window's rules for month ends and missing days."""
        if not months:
            return origin
        day, exists = add_months(origin, months)
        # A counted window going back starts from the day after its end. If the window ends a
        # month, that is a first, which needs no help; if not, the rule does not apply.
        mirrored = months < 0 and self.anchor_day is AnchorDay.COUNTED
        if self.end_to_end and not mirrored and origin == month_end(origin):
            return _note(steps, Move.END_TO_END, day, month_end(day))
        if exists:
            return day
        if self.rounding is Rounding.REFUSE:
            raise Invalid("rounding", "the count reaches a day that its month does not have")
        steps.append(Step(Move.ROUNDED, origin, day))
        return day + 1 if self.rounding is Rounding.UP else day

    def _add_days(self, origin: Day, day: Day, step: int, steps: list[Step]) -> Day:
        business = self.period.days if self.business_days else 0
        plain = self.days - business
        if self.disregard:
            lost = self.disregard.count(*sorted((origin + step, day))) if day != origin else 0
            later = self.disregard.skip(day, lost + plain, step)
            day = _note(steps, Move.DISREGARDED, day + step * plain, later)
        else:
            day += step * plain
        if business:
            reached = self._counted_days.advance(day, business, step)
            day = _note(steps, Move.BUSINESS_DAYS, day, reached)
        return day

    def quick_count(self, anchor: date) -> Day | None:
        """The same as `count`, for a plain window that reaches a real day. Otherwise None."""
        if (signed := self.plain_length) is None:
            return None
        before, length = month_days(12 * anchor.year + anchor.month - 1 + signed[0])
        day = before + anchor.day + signed[1]
        return day if anchor.day <= length and 1 <= day <= LAST_DAY else None

    def quick_reach(self, anchor: date) -> date | None:
        day = self.quick_count(anchor)
        return date.fromordinal(day) if day else None

    @cached_property
    def plain_length(self) -> tuple[int, int] | None:
        """Its months and days, signed, if no option changes how they are counted."""
        plain = Window(self.period, self.backward, rounding=self.rounding, calendar=self.calendar)
        step = -1 if self.backward else 1
        same = all(getattr(self, each.name) == getattr(plain, each.name) for each in fields(self))
        return (step * self.months, step * self.days) if same else None

    @property
    def orderly(self) -> bool:
        """Whether a later anchor always gives a result, and never an earlier one."""
        overshoots = self.end_to_end and self.rounding is Rounding.UP
        return not (
            self.months and (self.disregard or overshoots or self.rounding is Rounding.REFUSE)
        )

    @cached_property
    def lengths(self) -> tuple[int, int] | None:
        """Bounds on how many days a lookback spans, unless its options make that irregular."""
        if self.business_days or self.disregard or self.cap_day or self.snap_to is not Snap.NONE:
            return None
        fewest, most = days_in(self.months)
        extra = self.days + self.clear_days + (self.anchor_day is AnchorDay.FREE)
        return fewest + extra - (MONTH_END_PLAY if self.months else 0), most + extra

    @cached_property
    def months(self) -> int:
        return self.period.total_months

    @cached_property
    def days(self) -> int:
        return self.period.total_days

    @cached_property
    def rounding_up(self) -> "Window":
        return replace(self, rounding=Rounding.UP)

    @cached_property
    def _counted_days(self) -> Calendar:
        return self.calendar._replace(closures=self.calendar.closures | self.disregard)


def _note(steps: list[Step], move: Move, before: Day, after: Day) -> Day:
    if after != before:
        steps.append(Step(move, before, after))
    return after
