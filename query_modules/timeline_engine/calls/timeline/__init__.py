"""The calls of the `timeline` module."""

from . import lists, rolling, rules, schedules, upkeep, windows

CALLS = (
    *windows.CALLS,
    *lists.CALLS,
    *rolling.CALLS,
    *schedules.CALLS,
    *rules.CALLS,
    *upkeep.CALLS,
)
