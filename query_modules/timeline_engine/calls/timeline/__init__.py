"""The calls of the `timeline` module."""

from . import lists, rolling, schedules, windows

CALLS = (*windows.CALLS, *lists.CALLS, *rolling.CALLS, *schedules.CALLS)
