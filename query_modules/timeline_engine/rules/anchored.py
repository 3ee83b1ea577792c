"""The timelines that run from a date: lock-ins, effective windows and deadlines."""

from dataclasses import dataclass
from datetime import date

from ..dates.partial import PartialDate
from ..dates.period import Day
from ..windows import assumptions, wording
from ..windows.deadline import deadline_on
from ..windows.doubt import FarEnd, far_end
from ..windows.lock_in import first_day, lock_in
from ..windows.timeline import Timeline, Use
from .answer import Answer, iso, iso_range


@dataclass(frozen=True)
class _Anchored:
    timeline: Timeline
    anchor: PartialDate

    def turning_days(self, days: range) -> list[Day]:
        end = far_end(self.timeline.required_window(), self.anchor).span
        bounds = self.anchor.first, self.anchor.last, end.first, end.last
        return [day.toordinal() + later for day in bounds for later in (0, 1)]

    def _doubts(self, end: FarEnd) -> list[PartialDate]:
        latest = max(reach.rounded_up or reach.day for reach in end.reaches.values())
        spans = self.anchor, PartialDate(end.span.first, max(latest, end.span.last))
        return [span for span in spans if not span.whole]


def _bounds(end: FarEnd) -> dict[str, object]:
    return {} if end.span.whole else {"earliest": iso(end.span.first), "latest": iso(end.span.last)}


class Running(_Anchored):
    """A lock-in or an effective window."""

    def on(self, now: date) -> Answer:
        timeline, window = self.timeline, self.timeline.required_window()
        found = lock_in(window, self.anchor, now)
        start, end = first_day(window, self.anchor), found.end.span.whole
        details = {"label": timeline.label, "active": found.active, **_bounds(found.end)}
        summary: dict[str, object]
        if timeline.use is Use.EFFECTIVE:
            summary = {"effective": details | {"range": iso_range(start, end)}}
        else:
            summary = {"trigger_date": iso(self.anchor), "lock_in": details | {"end": iso(end)}}
        return Answer(
            found.phase,
            found.phase_status,
            wording.lock_in_active(timeline, found),
            start,
            end,
            assumptions.about_far_end(timeline, found.end),
            summary,
            doubtful_ends=self._doubts(found.end),
        )


class Due(_Anchored):
    """A deadline."""

    def on(self, now: date) -> Answer:
        timeline = self.timeline
        found = deadline_on(timeline.required_window(), self.anchor, now)
        due = found.end.span.whole
        details = {
            "label": timeline.label,
            "date": iso(due),
            "days_remaining": found.days_remaining,
        }
        return Answer(
            found.standing,
            found.status,
            wording.deadline_standing(timeline, found),
            self.anchor.whole,
            due,
            assumptions.about_far_end(timeline, found.end),
            {"base_date": iso(self.anchor), "deadline": details | _bounds(found.end)},
            doubtful_ends=self._doubts(found.end),
        )
