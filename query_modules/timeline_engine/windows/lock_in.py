"""Whether a window that runs forward from a trigger is open on a given day."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from ..dates.partial import PartialDate
from ..dates.period import to_date
from ..errors import Status
from .counting import Window
from .doubt import FarEnd, agreed, far_end
from .options import AnchorDay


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
    def days_remaining(self) -> int | None:
        end = self.end.span
        if end.last <= self.now:
            return 0
        return (end.last - self.now).days if end.whole else None


def lock_in(window: Window, trigger: PartialDate, now: date) -> LockIn:
    end = far_end(window, trigger, now)
    phases, flips = set(), False
    for day, reach in end.reaches.items():
        phase = _phase(window, day, reach.day, now)
        phases.add(phase)
        flips |= bool(reach.rounded_up and _phase(window, day, reach.rounded_up, now) is not phase)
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


def _phase(window: Window, trigger: date, end: date, now: date) -> Phase:
    # It binds from the trigger even where `snap_to` makes the count start later.
    if now < trigger or (now == trigger and window.anchor_day is AnchorDay.OUTSIDE):
        return Phase.NOT_STARTED
    return Phase.RUNNING if now <= end else Phase.ENDED
