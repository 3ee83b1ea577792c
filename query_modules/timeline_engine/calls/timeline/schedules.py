"""Recurring deadlines, tax years, and dates for a calendar application."""

from ...dates.partial import PartialDate
from ...dates.period import to_date
from ...dates.reading import DATE_ORDER
from ...dates.years import YearStart
from ...errors import DataError, Invalid, Missing, Status, required
from ...phrases import count_of
from ...values import Option, read_count, read_list, read_map, read_text
from ...windows import wording
from ...windows.deadline import base_dates
from ...windows.doubt import far_end
from ...windows.each import Problem
from ...windows.ical import DISCLAIMER, Entry, calendar_text
from ...windows.options import FREQUENCY, YEAR_STARTS
from ...windows.reading import read_timeline
from ...windows.timeline import Timeline, Use
from ..declaration import ASSUMPTIONS, Field, Row, Type, declare, failure
from ..request import Request
from .arguments import WINDOW_OPTIONS, partial_date, whole_date
from .lists import PROBLEMS, problem_maps
from .windows import BOUNDS, DEADLINE, end_row

MAX_ENTRIES = 10_000
MAX_REMINDERS = 10
MAX_REMINDER_DAYS = 3660


@declare(
    "timeline.recurring_deadlines",
    fields=[
        Field("base_date", Type.DATE, "The day from which this deadline is counted."),
        *(DEADLINE, *BOUNDS, ASSUMPTIONS),
    ],
    options=WINDOW_OPTIONS,
    example="""CALL timeline.recurring_deadlines(date('2025-03-31'),
          {window_days: 23, frequency: 'quarterly'}, date('2025-12-31'))
        YIELD base_date, deadline RETURN base_date, deadline""",
)
def recurring_deadlines(
    request: Request, first_base_date: object, timeline: object, until: object
) -> Row | list[Row]:
    """When is a recurring obligation due, for each base date up to `until`?"""
    first = partial_date(request, first_base_date, "first_base_date")
    rule = read_timeline(timeline, Use.DEADLINE, request.options)
    last, frequency = whole_date(request, until, "until"), rule.setting(FREQUENCY)
    rule.required_window()
    first, last = required(first, "first_base_date"), required(last, "until")
    bases = list(base_dates(first, required(frequency, "frequency"), last))
    if not bases:
        return {"description": f"No base date appears to fall on or before {last}."}
    rows = []
    for base in bases:
        request.graph.checkpoint()
        rows.append({"base_date": base.whole, **_occurrence(rule, base)})
    return rows


def _occurrence(timeline: Timeline, base: PartialDate) -> Row:
    try:
        end = far_end(timeline.required_window(), base)
    except Invalid as error:
        return failure(error)
    description = wording.deadline(timeline, base, end)
    return end_row("deadline", timeline, end) | {"description": description}


@declare(
    "timeline.tax_year",
    fields=[
        Field("start", Type.DATE, "The year's first day."),
        Field("end", Type.DATE, "The year's last day."),
        Field("year", Type.INTEGER, "The calendar year in which it starts."),
        ASSUMPTIONS,
    ],
    options=(YEAR_STARTS, DATE_ORDER),
    example="""CALL timeline.tax_year(date('2026-02-01'), {year_starts: '04-06'})
        YIELD start, end, year RETURN start, end, year""",
)
def tax_year(request: Request, date: object) -> Row:
    """In which tax year does a date fall?"""
    day = required(partial_date(request, date, "date"), "date")
    stated = request.option(YEAR_STARTS)
    starts = stated or YearStart()
    year, last_year = (starts.year_of(bound.toordinal()) for bound in (day.first, day.last))
    row: Row = {"assumptions": [] if stated else ["The year is taken to start on 1 January."]}
    if year != last_year:
        return row | {
            "status": Status.UNCERTAIN,
            "description": f"The tax year of {wording.when(day)} depends on the exact day: "
            f"it could start as early as {year} or as late as {last_year}.",
        }
    start, end = to_date(starts.of(year), "date"), to_date(starts.of(year + 1) - 1, "date")
    description = f"The tax year of {wording.when(day)} appears to run from {start} to {end}."
    return row | {"start": start, "end": end, "year": year, "description": description}


def _read_reminders(value: object, name: str) -> tuple[int, ...]:
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > MAX_REMINDERS:
        raise Invalid(name, f"an event is limited to {MAX_REMINDERS} reminders")
    days = tuple(read_count(item, name) for item in items)
    if max(days, default=0) > MAX_REMINDER_DAYS:
        raise Invalid(name, f"a reminder can be at most {MAX_REMINDER_DAYS:,} days ahead")
    return days


REMINDER_DAYS = Option(
    "reminder_days", "Remind this many days before each event: a number or a list.", _read_reminders
)


@declare(
    "timeline.ical",
    fields=[Field("text", Type.STRING, "The contents of an `.ics` file."), PROBLEMS],
    options=(REMINDER_DAYS, DATE_ORDER),
    example="""CALL timeline.ical([{title: 'CT1 return', start: date('2026-09-23')}],
          date('2026-06-01'), {reminder_days: 14})
        YIELD text RETURN text""",
)
def ical(request: Request, entries: object, now: object) -> Row:
    """Turns maps `{title, start, end, description, id}` into all-day calendar events."""
    today = whole_date(request, now, "now")
    items = read_list(required(entries, "entries"), "entries")
    if len(items) > MAX_ENTRIES:
        raise Invalid("entries", f"a calendar is limited to {MAX_ENTRIES:,} entries")
    events, problems = [], {}
    for index, item in enumerate(request.graph.watch(items)):
        try:
            events.append(_entry(request, item))
        except DataError as error:
            problems[index] = Problem.of(error)
    row: Row = {"problems": problem_maps(request, problems.items(), "entries")}
    if problems and not events:
        index, first = next(iter(problems.items()))
        fault = Invalid if first.status is Status.INVALID else Missing
        return row | failure(fault(f"entries[{index}]: {first.subject}", first.cause))
    reminders = request.option(REMINDER_DAYS) or ()
    left_out = f" See problems for {len(problems):,} left out." if problems else ""
    return row | {
        "text": calendar_text(
            request.graph.watch(events, every=16), required(today, "now"), reminders
        ),
        "description": f"A calendar of {count_of(len(events), 'all-day event')}.{left_out} "
        f'Each says: "{DISCLAIMER}"',
    }


def _entry(request: Request, item: object) -> Entry:
    """With one date it takes that day. With a partial one, it covers every day that it could be."""
    fields = read_map(required(item, "entry"), "entry")
    title, description, id = (
        None if fields.get(key) is None else read_text(fields[key], key)
        for key in ("title", "description", "id")
    )
    start, end = (partial_date(request, fields.get(key), key) for key in ("start", "end"))
    start = required(start or end, "start")
    end = end or start
    if end.last < start.first:
        raise Invalid("end", "it comes before the start")
    if not (start.whole and end.whole):
        description = f"{description or ''}\n\nThe exact day is not known.".strip()
    return Entry(required(title, "title"), start.first, end.last, description or "", id)


CALLS = (recurring_deadlines, tax_year, ical)
