"""`timeline.rolling_limit`."""

from ...dates.reading import DATE_ORDER
from ...errors import required
from ...windows import allowance_wording
from ...windows.allowance import allowance, outlook
from ...windows.options import MAX_DAYS, MIN_DAYS, TRAVEL_DAYS
from ...windows.reading import read_timeline
from ...windows.spells import read_spells
from ...windows.timeline import Use
from ..declaration import ASSUMPTIONS, Field, Row, Type, declare, failure
from ..request import Request
from .arguments import WINDOW_OPTIONS, whole_date
from .windows import END, START


@declare(
    "timeline.rolling_limit",
    fields=[
        Field("satisfied", Type.BOOLEAN, "Whether the window that ends on `now` is within limits."),
        *(START, END),
        Field("days_counted", Type.INTEGER, "The days of the spells in that window."),
        Field(
            "days_remaining", Type.INTEGER, "Days left under `max_days`, or short of `min_days`."
        ),
        Field("days_over", Type.INTEGER, "Days beyond `max_days`."),
        Field("longest_stay", Type.INTEGER, "The longest spell from `now`; null if unlimited."),
        Field("next_available", Type.DATE, "The first day from `now` with room for one more day."),
        Field("first_breach", Type.DATE, "The first day, past or planned, on which it goes over."),
        ASSUMPTIONS,
    ],
    options=(*WINDOW_OPTIONS, MAX_DAYS, MIN_DAYS, TRAVEL_DAYS),
    example="""CALL timeline.rolling_limit([['2026-01-10', '2026-03-20']],
          {window_days: 180, max_days: 90}, date('2026-06-01'))
        YIELD satisfied, days_remaining, longest_stay RETURN *""",
)
def rolling_limit(request: Request, spells: object, timeline: object, now: object) -> Row:
    """How do some spells stand against a limit such as 90 days in any 180?"""
    rule = read_timeline(timeline, Use.ROLLING, request.options)
    day = whole_date(request, now, "now")
    stays = read_spells(spells, "spells", request.option(DATE_ORDER), request.graph)
    today = required(day, "now")
    if rule.window is None:
        return failure(rule.no_window()) | {"start": today, "end": today}
    answer = allowance(rule, stays, today, request.graph)
    ahead = outlook(rule, answer, request.graph)
    return {
        "satisfied": answer.satisfied,
        "start": answer.lookback.start,
        "end": answer.lookback.end,
        "days_counted": answer.days_counted,
        "days_remaining": answer.days_remaining,
        "days_over": answer.days_over,
        **ahead._asdict(),
        "assumptions": allowance_wording.assumed(rule, answer, stays),
        "status": answer.status,
        "description": allowance_wording.describe(rule, answer, ahead),
    }


CALLS = (rolling_limit,)
