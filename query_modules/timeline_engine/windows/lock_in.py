"""Whether a window that runs forward from a trigger is open on a given day."""

from bisect import bisect_left
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from ..dates.partial import PartialDate
from ..dates.period import LAST_DAY, Day, to_date
from ..errors import Status
from .counting import Window
from .doubt import FarEnd, agreed, far_end
from .each import Cut
from .options import AnchorDay, Rounding


class Phase(StrEnum):
    NOT_STARTED = auto()
    RUNNING = auto()
    ENDED = auto()


class LockIn(NamedTuple):
    trigger: PartialDate
    now: date
    end: FarEnd
    phase: Phase | None
    active: bool | None
    status: Status

    @property
    def phase_status(self) -> Status:
        """`status` is that of `active`, which can be known when the phase is not."""
        return self.status if self.phase else Status.UNCERTAIN

    @property
    def days_remaining(self) -> int | None:
        end = self.end.span
        if end.last <= self.now:
            return 0
        return (end.last - self.now).days if end.whole else None


def lock_in(window: Window, trigger: PartialDate, now: date) -> LockIn:
    end = far_end(window, trigger, now)
    phases, flips = set(), False
    for day, reach in end.reaches.items():
        phase = phase_on(window, day, reach.day, now)
        phases.add(phase)
        flips |= bool(
            reach.rounded_up and phase_on(window, day, reach.rounded_up, now) is not phase
        )
    if len(phases) == 1:
        status = Status.AMBIGUOUS if flips else Status.OK
        return LockIn(trigger, now, end, phase, phase is Phase.RUNNING, status)
    active = agreed(phase is Phase.RUNNING for phase in phases)
    status = Status.UNCERTAIN if active is None else Status.AMBIGUOUS if flips else Status.OK
    return LockIn(trigger, now, end, None, active, status)


def first_day(window: Window, trigger: PartialDate) -> date | None:
    """None if the trigger is partial."""
    outside = window.anchor_day is AnchorDay.OUTSIDE
    return trigger.whole and to_date(trigger.first.toordinal() + outside)


def quick_active(window: Window, now: date, trigger: date) -> bool | None:
    """The same verdict as `lock_in`, where `Window.quick_count` applies. Otherwise None."""
    end = window.quick_count(trigger)
    return None if end is None else trigger <= now and now.toordinal() <= end


def active_triggers(window: Window, now: date) -> Cut | None:
    """For a plain window, the triggers that are active on `now`, unless rounding could matter."""
    if window.plain_length is None or window.rounding is Rounding.REFUSE:
        return None

    def first_to_reach(day: Day, counting: Window) -> Day:
        return bisect_left(range(LAST_DAY + 1), day, 1, key=lambda t: counting.count(t, []))

    first = first_to_reach(now.toordinal(), window)
    if window.rounding is None and first != first_to_reach(now.toordinal(), window.rounding_up):
        return None
    # Up to here an end is surely within the calendar, as no month has over 31 days.
    latest = LAST_DAY - 31 * window.months - window.days
    return Cut(date.fromordinal(first), now, date.fromordinal(latest)) if latest > 0 else None


def phase_on(window: Window, trigger: date, end: date, now: date) -> Phase:
    # It binds from the trigger even where `snap_to` makes the count start later.
    if now < trigger or (now == trigger and window.anchor_day is AnchorDay.OUTSIDE):
        return Phase.NOT_STARTED
    return Phase.RUNNING if now <= end else Phase.ENDED
