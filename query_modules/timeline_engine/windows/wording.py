"""Descriptions of lookbacks, lock-ins and deadlines. They hedge, and they never advise."""

from datetime import date
from functools import lru_cache

from ..dates.partial import PartialDate
from ..errors import Status
from ..phrases import count_of, listed
from .counting import Window
from .deadline import Deadline, Standing, standing_on
from .doubt import FarEnd
from .lock_in import LockIn, Phase
from .lookback import Lookback
from .timeline import Timeline

_PHASES = {
    Phase.NOT_STARTED: ("not to have started by", "would run"),
    Phase.RUNNING: ("to be active on", "runs"),
    Phase.ENDED: ("to have ended by", "ran"),
}
_STANDINGS = {
    Standing.UPCOMING: "to lie ahead",
    Standing.DUE: "to be due that day",
    Standing.PASSED: "to have passed",
}


@lru_cache(maxsize=512)
def length(window: Window) -> str:
    """Such as "1 year and 6 months"."""
    period, day = window.period, "business day" if window.business_days else "day"
    parts = ((period.years, "year"), (period.months, "month"), (period.weeks, "week"))
    words = [count_of(n, unit) for n, unit in (*parts, (period.days, day)) if n]
    return listed(words or [count_of(0, day)])


def name(timeline: Timeline) -> str:
    """Such as `lock-in of 3 years ("Holding the shares")`."""
    return f"{timeline.use} of {length(timeline.required_window())}{_label(timeline)}"


def with_notes(timeline: Timeline, description: str) -> str:
    return f'{description} Its notes say: "{timeline.notes}"' if timeline.notes else description


def when(day: PartialDate) -> str:
    return day.first.isoformat() if day.whole else f"a day between {day.first} and {day.last}"


def around(day: PartialDate) -> str:
    """A computed day, hedged."""
    return f"around {day.first.isoformat()}" if day.whole else when(day)


def lookback_range(timeline: Timeline, lookback: Lookback) -> str:
    return with_notes(
        timeline,
        f"As of {lookback.now}, the {name(timeline)} appears to cover "
        f"{lookback.start} to {lookback.end}, both days included.",
    )


def within_lookback(timeline: Timeline, lookback: Lookback, event: PartialDate) -> str:
    within, status = lookback.holds(event)
    window = f"the {name(timeline)}, which covers {lookback.start} to {lookback.end}"
    if within is None:
        outcome = f"may or may not fall within {window}: that depends on the exact day."
    elif within:
        outcome = f"appears to fall within {window}."
    elif event.first > lookback.now:
        outcome = f"is in the future as of {lookback.now}, so it appears to fall outside {window}."
    else:
        side = "before" if event.last < lookback.start else "after"
        outcome = f"appears to fall outside {window}: it comes {side} the window."
    if status is Status.AMBIGUOUS:
        other = (
            f"{'leave' if event.whole else 'perhaps leave'} the event {'out' if within else 'in'}"
        )
        outcome += other_reading(f"start on {lookback.reach.rounded_up}", other)
    return with_notes(timeline, f"The event on {when(event)} {outcome}")


def events_counted(timeline: Timeline, lookback: Lookback, within: int, total: int) -> str:
    return (
        f"The {name(timeline)} from {lookback.start} to {lookback.end} appears to hold "
        f"{within:,} of {count_of(total, 'event')}."
    )


def lock_in_end(timeline: Timeline, trigger: PartialDate, end: FarEnd) -> str:
    last = around(end.span) if end.span.whole else f"on {around(end.span)}"
    return with_notes(
        timeline,
        f"The {name(timeline)} from {when(trigger)} appears to end {last}, that day included.",
    )


def lock_in_active(timeline: Timeline, answer: LockIn) -> str:
    now, trigger, end = answer.now, when(answer.trigger), around(answer.end.span)
    if answer.phase:
        sentence = in_phase(timeline, answer.phase, now, trigger, end, answer.days_remaining)
    else:
        verdict = "may or may not be" if answer.active is None else "appears not to be"
        sentence = (
            f"The {name(timeline)} {verdict} active on {now}: it runs from {trigger} until {end}."
        )
    if answer.status is Status.AMBIGUOUS:
        sentence += other_reading(f"end on {_rounded_up(answer.end, now)}", "still be active")
    return with_notes(timeline, sentence)


def in_phase(
    timeline: Timeline, phase: Phase, now: date, trigger: str, end: str, days: int | None
) -> str:
    appears, runs = _PHASES[phase]
    left = (
        f", with {count_of(days)} remaining" if phase is Phase.RUNNING and days is not None else ""
    )
    return (
        f"The {name(timeline)} appears {appears} {now.isoformat()}: "
        f"it {runs} from {trigger} until {end}{left}."
    )


def deadline(timeline: Timeline, base: PartialDate, end: FarEnd, standing: str = "") -> str:
    window = timeline.required_window()
    return with_notes(
        timeline,
        f"This rule{_label(timeline)} appears to require action by {around(end.span)}, "
        f"counting {length(window)} {'back from' if window.backward else 'from'} {when(base)}."
        f"{standing}",
    )


def deadline_standing(timeline: Timeline, answer: Deadline) -> str:
    if answer.standing is None:
        standing = f" Where that stands on {answer.now} depends on the exact day."
    else:
        days = answer.days_remaining
        distance = f", by {count_of(abs(days))}" if days else ""
        standing = f" On {answer.now} it appears {_STANDINGS[answer.standing]}{distance}."
    if answer.status is Status.AMBIGUOUS:
        other = _rounded_up(answer.end, answer.now)
        outcome = f"appear {_STANDINGS[standing_on(other, answer.now)]}"
        standing += other_reading(f"end on {other}", outcome)
    return deadline(timeline, answer.base, answer.end, standing)


def _label(timeline: Timeline) -> str:
    return f' ("{timeline.label}")' if timeline.label else ""


def _rounded_up(end: FarEnd, now: date) -> date:
    """The other reading that lies nearest to `now`, as that is one that changes the verdict."""
    others = [reach.rounded_up for reach in end.reaches.values() if reach.rounded_up]
    return min(others, key=lambda day: (day < now, abs(day - now)))


def other_reading(boundary: str, outcome: str) -> str:
    return (
        " This is ambiguous, because a day that does not exist was rounded down: "
        f"rounded up, the window would {boundary} and {outcome}."
    )
