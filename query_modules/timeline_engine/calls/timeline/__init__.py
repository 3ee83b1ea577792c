"""The calls of the `timeline` module."""

from . import annotating, exclusions, export, linting, lists, rolling, rules, schedules, windows

CALLS = (
    *windows.CALLS,
    *lists.CALLS,
    *rolling.CALLS,
    *schedules.CALLS,
    *export.CALLS,
    *rules.CALLS,
    *exclusions.CALLS,
    *linting.CALLS,
    *annotating.CALLS,
)
