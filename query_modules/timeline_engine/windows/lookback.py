"""The window that ends on `now`, and whether an event lies in it."""

from dataclasses import dataclass
from datetime import date

from ..dates.partial import PartialDate
from ..dates.period import to_date
from ..errors import Status
from .counting import Reach, Window
from .options import AnchorDay


@dataclass(frozen=True, slots=True)
class Lookback:
    now: date
    start: date
    end: date
    reach: Reach

    def holds(self, event: PartialDate) -> tuple[bool | None, Status]:
        within = event.within(self.start, self.end)
        if within is None:
            return None, Status.UNCERTAIN
        other_start = self.reach.rounded_up
        if other_start and event.within(other_start, self.end) is not within:
            return within, Status.AMBIGUOUS
        return within, Status.OK

    def quick_holds(self, event: date) -> bool | None:
        """The same verdict as `holds`, unless a rounded start could matter. Then None."""
        return None if self.reach.rounded_up else self.start <= event <= self.end


def look_back(window: Window, now: date) -> Lookback:
    reach = window.reach(now)
    end = window.snapped(now.toordinal()) - (window.anchor_day is AnchorDay.OUTSIDE)
    return Lookback(now, reach.day, to_date(end), reach)
