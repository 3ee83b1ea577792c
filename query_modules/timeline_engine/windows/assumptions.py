"""Sentences for the choices that shaped a count."""

from collections.abc import Iterator
from datetime import date

from ..dates.calendars import Calendar
from ..dates.names import MONTHS, day_and_month, in_words, weekday
from ..dates.period import month_and_day, to_date
from ..errors import Invalid
from ..phrases import count_of
from .counting import Move, Reach, Step, Window
from .doubt import FarEnd
from .options import AnchorDay, Roll, Rounding
from .timeline import Timeline

_MAX_HOLIDAYS_NAMED = 10


def about_window(timeline: Timeline) -> list[str]:
    """What holds whatever the dates."""
    window, sentences = timeline.window, []
    if window is None:
        return []
    if timeline.convention:
        sentences.append(f"Time is counted under {timeline.convention.law}.")
    if window.anchor_day is AnchorDay.COUNTED:
        sentences.append("The day from which the count runs is itself counted, as day one.")
    elif window.anchor_day is AnchorDay.OUTSIDE:
        sentences.append("The day from which the count runs lies outside the window.")
    if window.business_days or window.roll is not Roll.NONE:
        region = window.calendar.region
        if region is None:
            sentences.append("No calendar was named, so public holidays are treated as open.")
        elif str(region) == "GB":
            sentences.append("GB alone lacks the holidays of its parts, such as GB-ENG's.")
        else:
            sentences.append(f"The public holidays of {region} are treated as closed.")
    return sentences


def about_reach(timeline: Timeline, reach: Reach) -> list[str]:
    window = timeline.required_window()
    return about_window(timeline) + _about_steps(window, reach)


def about_far_end(timeline: Timeline, end: FarEnd) -> list[str]:
    """For a partial date, what shaped the earliest and the latest result."""
    if len(end.reaches) == 1:
        return about_reach(timeline, *end.reaches.values())
    window = timeline.required_window()
    ordered = sorted(end.reaches.values(), key=lambda reach: reach.day)
    steps = _about_steps(window, ordered[0]) + _about_steps(window, ordered[-1])
    partial = "The date is partial, so every day that it could be was allowed for."
    return [*about_window(timeline), partial, *dict.fromkeys(steps)]


def _about_steps(window: Window, reach: Reach) -> list[str]:
    sentences: list[str] = []
    for step in reach.steps:
        try:
            sentences += _about_step(window, reach, step)
        except Invalid:
            sentences.append("On its way the count passed outside the years 1 to 9999.")
    return sentences


def _about_step(window: Window, reach: Reach, step: Step) -> Iterator[str]:
    before, after = to_date(step.before), to_date(step.after)
    match step.move:
        case Move.SNAPPED:
            place = window.snap_to.replace("_", " ")
            yield f"The count runs from the {place}, {in_words(after)}, not {in_words(before)}."
        case Move.END_TO_END:
            yield (
                "Months counted from the end of a month reach the end of a month: "
                f"{in_words(after)}, not {day_and_month(before)}."
            )
        case Move.ROUNDED:
            yield _about_rounding(window, reach, month_and_day(step.before)[1], after)
        case Move.DISREGARDED:
            yield f"Disregarded days lengthened the window by {count_of(abs(after - before).days)}."
        case Move.BUSINESS_DAYS:
            yield from _about_skipped(window, before, after)
        case Move.CLEARED:
            yield (
                f"The days are clear days: the period reaches {in_words(before)}, and the first "
                f"{'open ' if window.business_days else ''}day beyond it is {in_words(after)}."
            )
            if window.business_days:
                yield from _about_skipped(window, before, after)
        case Move.CAPPED:
            yield (
                f"The result is no later than day {window.cap_day} of its month, so "
                f"{day_and_month(before)} became {day_and_month(after)}."
            )
        case Move.ROLLED:
            yield (
                f"{day_and_month(before)} is {_closure(window.calendar, before)}, so it moved to "
                f"{weekday(after)} {day_and_month(after)}."
            )
            yield from _about_skipped(window, before, after)


def _about_rounding(window: Window, reach: Reach, number: int, month_end: date) -> str:
    missing = f"{number} {MONTHS[month_end.month - 1]} {month_end.year} does not exist"
    next_month = f"1 {MONTHS[month_end.month % 12]}"
    if window.rounding is Rounding.UP:
        return f"{missing}, so it was rounded up to {next_month}."
    other = f"; rounding up to {next_month} would give {reach.rounded_up}"
    down = f"{missing}, so it was rounded down to {day_and_month(month_end)}"
    return f"{down}{other if reach.rounded_up else ''}."


def _about_skipped(window: Window, origin: date, reached: date) -> Iterator[str]:
    """The closures strictly between two days, other than weekends."""
    low, high = sorted((origin.toordinal(), reached.toordinal()))
    if high - low < 2:
        return
    holidays = list(window.calendar.holidays(to_date(low + 1), to_date(high - 1)))
    for day, title in holidays[:_MAX_HOLIDAYS_NAMED]:
        yield f"{title} was skipped ({in_words(day)})."
    if len(holidays) > _MAX_HOLIDAYS_NAMED:
        yield f"In all, {len(holidays):,} public holidays were skipped."
    if closed := window.calendar.closures.count(low + 1, high - 1):
        yield f"The count skipped {count_of(closed)} listed in closed_days."
    if window.business_days and (lost := window.disregard.count(low + 1, high - 1)):
        yield f"The count skipped {count_of(lost, 'disregarded day')}."


def _closure(calendar: Calendar, day: date) -> str:
    if title := calendar.holiday(day):
        return title
    return "listed as closed" if day.toordinal() in calendar.closures else f"a {weekday(day)}"
