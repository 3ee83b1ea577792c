"""The four functions for their commonest arguments: real dates, a plain window and no options.

A function runs once per row, so these skip everything that only a procedure's row needs. Each
returns None for anything else, and the full call then answers.
"""

from datetime import date

from ...windows.lock_in import quick_active
from ...windows.timeline import Use, known_window


def within_lookback(event: object, timeline: object, now: object, options: object) -> bool | None:
    if options is None and type(event) is date and type(now) is date:
        window = known_window(timeline, Use.LOOKBACK)
        if window and (start := window.quick_count(now)):
            return start <= event.toordinal() and event <= now
    return None


def lock_in_active(trigger: object, timeline: object, now: object, options: object) -> bool | None:
    if options is None and type(trigger) is date and type(now) is date:
        window = known_window(timeline, Use.LOCK_IN)
        return quick_active(window, now, trigger) if window else None
    return None


def lock_in_end(trigger: object, timeline: object, options: object) -> date | None:
    return None if options is not None else _far_end(trigger, timeline, Use.LOCK_IN)


def deadline(base: object, timeline: object, options: object) -> date | None:
    return None if options is not None else _far_end(base, timeline, Use.DEADLINE)


def _far_end(anchor: object, timeline: object, use: Use) -> date | None:
    if type(anchor) is date and (window := known_window(timeline, use)):
        return window.quick_reach(anchor)
    return None
