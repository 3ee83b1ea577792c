"""Answering for a partial date, by asking about enough of its days and seeing if they agree."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple, TypeVar

from ..dates.partial import PartialDate
from ..errors import Invalid
from .counting import MONTH_END_PLAY, Reach, Window
from .options import Rounding

T = TypeVar("T")

MAX_IRREGULAR_SPAN = 3660

# A later anchor gives a later result, except among the last days of a month.
_DISORDER = MONTH_END_PLAY + 1


class FarEnd(NamedTuple):
    """Where a window ends, for an anchor that may be partial."""

    span: PartialDate
    reaches: dict[date, Reach]
    """By anchor day: enough days to stand for every one that the anchor could be."""


def far_end(window: Window, anchor: PartialDate, now: date | None = None) -> FarEnd:
    """With `now`, the days include those that decide whether the window is open on it."""
    if anchor.first == anchor.last:
        reach = window.reach(anchor.first)
        return FarEnd(PartialDate(reach.day, reach.day), {anchor.first: reach})
    reaches = {day: window.reach(day) for day in _telling_days(window, anchor, now)}
    ends = [reach.day for reach in reaches.values()]
    return FarEnd(PartialDate(min(ends), max(ends)), reaches)


def agreed(answers: Iterable[T]) -> T | None:
    """The answer, if there is only one."""
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else None


def _telling_days(window: Window, anchor: PartialDate, now: date | None) -> list[date]:
    first, last = anchor.first.toordinal(), anchor.last.toordinal()
    days: Iterable[int] = range(first, last + 1)
    if window.months and (window.disregard or window.rounding is Rounding.REFUSE):
        # Any one day could be the exception.
        if last - first >= MAX_IRREGULAR_SPAN:
            raise Invalid(
                "timeline",
                "with disregarded days or rounding refused, a partial date may span at most "
                f"{MAX_IRREGULAR_SPAN:,} days",
            )
    else:
        centres = [first, last, *([now.toordinal()] if now else [])]
        near = {day + offset for day in centres for offset in range(-_DISORDER, _DISORDER + 1)}
        days = sorted(day for day in near if first <= day <= last)
    return [date.fromordinal(day) for day in days]
