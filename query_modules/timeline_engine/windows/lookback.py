"""The window that ends on `now`, and whether an event lies in it."""

from dataclasses import dataclass
from datetime import date

from ..dates.partial import PartialDate
from ..dates.period import to_date
from ..errors import Status
from .counting import Reach, Window
from .each import Cut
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

    @property
    def cut(self) -> Cut | None:
        """The same verdicts as `holds`, unless a rounded start could matter."""
        return None if self.reach.rounded_up else Cut(self.start, self.end)


def look_back(window: Window, now: date) -> Lookback:
    reach = window.reach(now)
    end = window.snapped(now.toordinal()) - (window.anchor_day is AnchorDay.OUTSIDE)
    return Lookback(now, reach.day, to_date(end), reach)
