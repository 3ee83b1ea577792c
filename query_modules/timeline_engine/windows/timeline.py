"""A timeline's properties and a call's options, resolved into one way of counting."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeVar, cast

from ..dates.calendars import Calendar
from ..dates.dayset import DaySet
from ..dates.period import Period
from ..dates.years import YearStart
from ..errors import Invalid, Missing
from ..graph import Node
from ..values import Option, is_blank, one_line, read_count
from . import options as o
from .conventions import CONVENTION, Convention
from .counting import Window

T = TypeVar("T")

MAX_BUSINESS_DAYS = 100_000

LENGTHS = ("window_years", "window_months", "window_weeks", "window_days")
SETTINGS: tuple[Option[Any], ...] = (*o.COUNTING_OPTIONS, CONVENTION, *o.LIMIT_OPTIONS)


def _camel_case(name: str) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), name)


_SPELLINGS = {
    name: tuple(dict.fromkeys((name, _camel_case(name))))
    for name in ("label", "notes", *LENGTHS, *(option.name for option in SETTINGS))
}
PROPERTIES = tuple(spelling for spellings in _SPELLINGS.values() for spelling in spellings)
LENGTH_PROPERTIES = tuple(spelling for name in LENGTHS for spelling in _SPELLINGS[name])


class Use(StrEnum):
    """What a timeline is being used as. This settles its direction and some defaults."""

    LOOKBACK = "lookback window"
    ROLLING = "rolling window"
    LOCK_IN = "lock-in"
    EFFECTIVE = "effective window"
    DEADLINE = "deadline"

    @property
    def looks_back(self) -> bool:
        return self in (Use.LOOKBACK, Use.ROLLING)


class NoWindow(Missing):
    """The timeline states no length."""


@dataclass(frozen=True)
class Timeline:
    """A setting is checked when it is needed, so a fault in an unused one spoils no answer."""

    use: Use
    properties: Mapping[str, object]
    """As they were stored, unchecked."""
    options: Mapping[str, object]
    """The call's, already checked."""

    @cached_property
    def label(self) -> str | None:
        return self._text("label")

    @cached_property
    def notes(self) -> str | None:
        return self._text("notes")

    @cached_property
    def period(self) -> Period | None:
        lengths = [self.stored(Option(name, "", read_count)) for name in LENGTHS]
        return Period(*(n or 0 for n in lengths)) if lengths != [None] * len(lengths) else None

    @cached_property
    def convention(self) -> Convention | None:
        return self._stated(CONVENTION)

    @cached_property
    def window(self) -> Window | None:
        """None if the timeline has no length."""
        if self.period is None:
            return None
        default = o.AnchorDay.COUNTED if self.use is Use.ROLLING else o.AnchorDay.FREE
        anchor_day = self.setting(o.ANCHOR_DAY) or default
        if anchor_day is o.AnchorDay.COUNTED:
            month_end = self._stated(o.MONTH_END) or o.MonthEnd.END_TO_END
        else:
            month_end = self.setting(o.MONTH_END) or o.MonthEnd.CORRESPONDING
        window = Window(
            self.period,
            backward=self._backward,
            anchor_day=anchor_day,
            end_to_end=month_end is o.MonthEnd.END_TO_END,
            rounding=self.setting(o.ROUNDING),
            business_days=self.setting(o.DAY_COUNT) is o.DayCount.BUSINESS,
            roll=o.Roll.NONE if self.use.looks_back else self.setting(o.ROLL) or o.Roll.NONE,
            clear_days=self.setting(o.CLEAR_DAYS) or False,
            calendar=self._calendar(),
            disregard=self.setting(o.DISREGARD) or DaySet(),
            snap_to=self.setting(o.SNAP_TO) or o.Snap.NONE,
            year_starts=self.setting(o.YEAR_STARTS) or YearStart(),
            cap_day=self.setting(o.CAP_DAY),
        )
        self._check(window)
        return window

    def required_window(self) -> Window:
        if self.window is None:
            raise self.no_window()
        return self.window

    def no_window(self) -> NoWindow:
        named = f'"{self.label}"' if self.label else f"The {self.use}"
        notes = f' Its notes say: "{self.notes}"' if self.notes else ""
        return NoWindow("timeline", "it has no window", f"{named} states no {_LENGTH_KEYS}.{notes}")

    def setting(self, option: Option[T]) -> T | None:
        """First wins: the call's option, its preset, the timeline's own option, its preset."""
        if option.name in self.options:
            return cast(T, self.options[option.name])
        value = self._preset(self.options.get(CONVENTION.name), option)
        if value is None:
            value = self.stored(option)
        return self._preset(self.stored(CONVENTION), option) if value is None else value

    def stored(self, option: Option[T]) -> T | None:
        """The timeline's own value, under either spelling."""
        found = [
            option.read(value, f"timeline.{key}")
            for key in _SPELLINGS[option.name]
            if not is_blank(value := self.properties.get(key))
        ]
        if len(found) == 2 and found[0] != found[1]:
            raise Invalid("timeline", " and ".join(_SPELLINGS[option.name]) + " disagree")
        return found[0] if found else None

    def _stated(self, option: Option[T]) -> T | None:
        """A setting that was given as such, and not through a preset."""
        given = cast("T | None", self.options.get(option.name))
        return self.stored(option) if given is None else given

    def _preset(self, convention: object, option: Option[T]) -> T | None:
        if not isinstance(convention, Convention):
            return None
        value = convention.settings(self.period, self._backward).get(option.name)
        return None if value is None else option.read(value, option.name)

    @property
    def _backward(self) -> bool:
        if self.use is Use.DEADLINE:
            return self._stated(o.COUNT_DIRECTION) is o.Direction.BACKWARD
        return self.use.looks_back

    def _calendar(self) -> Calendar:
        region = self.setting(o.CALENDAR)
        if region is None and self.convention and self.convention.home_calendar:
            region = o.CALENDAR.read(self.convention.home_calendar, o.CALENDAR.name)
        return Calendar(region, self.setting(o.WEEKEND), self.setting(o.CLOSED_DAYS) or DaySet())

    def _check(self, window: Window) -> None:
        if not window.period and window.anchor_day is o.AnchorDay.COUNTED:
            raise Invalid("timeline", "a window of length zero cannot count its anchor day")
        outside = window.anchor_day is o.AnchorDay.OUTSIDE
        if not window.period and outside and self.use is not Use.DEADLINE:
            raise Invalid("timeline", "a window of length zero without its anchor day is empty")
        if window.business_days and window.period.days > MAX_BUSINESS_DAYS:
            raise Invalid("timeline", f"a window is limited to {MAX_BUSINESS_DAYS:,} business days")

    def _text(self, name: str) -> str | None:
        value = self.properties.get(name)
        return (one_line(value, 1000) or None) if isinstance(value, str) else None


_LENGTH_KEYS = f"{', '.join(LENGTHS[:-1])} or {LENGTHS[-1]}"


def has_property(node: Node, option: Option[Any]) -> bool:
    return not all(is_blank(node.get(key)) for key in _SPELLINGS[option.name])
