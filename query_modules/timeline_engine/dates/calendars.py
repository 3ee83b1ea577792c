"""Which days are open, and counting by them."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from .dayset import DaySet
from .period import Day, month_days, to_date
from .regions import Region, region_year

SATURDAY_AND_SUNDAY = frozenset({5, 6})


class Calendar(NamedTuple):
    region: Region | None = None
    weekend: frozenset[int] | None = None
    """Weekday numbers, from 0 for Monday. None means the region's own, or Saturday and Sunday."""
    closures: DaySet = DaySet()

    def advance(self, day: Day, count: int, step: int) -> Day:
        """The `count`th open day after `day`, or before it if `step` is -1."""
        if count == 0:
            return day
        year = to_date(day + step).year
        days = _open_days(self, year)
        index = bisect_right(days, day) + count - 1 if step > 0 else bisect_left(days, day) - count
        while index >= len(days):
            index -= len(days)
            year += 1
            days = _open_days(self, year)
        while index < 0:
            year -= 1
            days = _open_days(self, year)
            index += len(days)
        return days[index]

    def nearest_open(self, day: Day, step: int) -> Day:
        """`day` itself if it is open, or else the next open one in that direction."""
        return self.advance(day - step, 1, step)

    def holiday(self, day: date) -> str | None:
        if self.region is None:
            return None
        return region_year(self.region, day.year).holidays.get(day.toordinal())

    def holidays(self, first: date, last: date) -> Iterator[tuple[date, str]]:
        """The holidays from `first` to `last`, in order, that close a day of the working week."""
        if self.region is None:
            return
        for year in range(first.year, last.year + 1):
            listed = region_year(self.region, year)
            weekend = listed.weekend if self.weekend is None else self.weekend
            for number, title in sorted(listed.holidays.items()):
                day = date.fromordinal(number)
                if first <= day <= last and day.weekday() not in weekend:
                    yield day, title


@lru_cache(maxsize=2048)
def _open_days(calendar: Calendar, year: int) -> Sequence[Day]:
    region, weekend, closures = calendar
    first, last = month_days(12 * year)[0] + 1, month_days(12 * year + 12)[0]
    to_date(first)  # Ends a count that runs off the calendar.
    days: Sequence[Day] = range(first, last + 1)
    if region and weekend is None:
        days = region_year(region, year).working_days
    else:
        weekend = SATURDAY_AND_SUNDAY if weekend is None else weekend
        holidays = region_year(region, year).holidays if region else {}
        days = [day for day in days if (day - 1) % 7 not in weekend and day not in holidays]
    if closures.count(first, last):
        days = [day for day in days if day not in closures]
    return array("i", days)
