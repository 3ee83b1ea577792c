"""Whether a source was in force on a day, going by its own effective range alone."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from ..dates.partial import PartialDate
from ..errors import Status, worst
from .codes import Code
from .stated import END, Flaw, Stated, status_of


class Standing(NamedTuple):
    """A source on one day. Each verdict is None where it depends on what is not known."""

    begun: bool | None
    ended: bool | None
    flaws: tuple[Flaw, ...] = ()
    """Those that leave `in_force` open."""

    @property
    def in_force(self) -> bool | None:
        if self.begun is False or self.ended:
            return False
        return True if self.begun and self.ended is False else None

    @property
    def status(self) -> Status:
        if self.in_force is not None:
            return Status.OK
        return worst([Status.UNCERTAIN, *map(status_of, self.flaws)])


@dataclass(frozen=True, slots=True)
class EffectiveRange:
    """The first and the last day in force, both included."""

    start: Stated
    end: Stated

    @classmethod
    def between(cls, start: Stated, end: Stated) -> Self:
        if start.span and end.span and end.span.last < start.span.first:
            detail = f"The range runs from {start.span} to {end.span}."
            flaw = Flaw(Code.REVERSED_RANGE, END, "the range ends before it starts", detail)
            return cls(Stated(flaw=flaw), Stated(flaw=flaw))
        return cls(start, end)

    @property
    def flaws(self) -> tuple[Flaw, ...]:
        return tuple(dict.fromkeys(bound.flaw for bound in (self.start, self.end) if bound.flaw))

    @property
    def invalid(self) -> bool:
        return any(status_of(flaw) is Status.INVALID for flaw in self.flaws)

    def on(self, day: PartialDate) -> Standing:
        if self.invalid:
            return Standing(None, None, self.flaws)
        start, end = self.start.span, self.end.span
        if start and end:  # Where the two spans overlap, the start still cannot follow the end.
            start = PartialDate(start.first, min(start.last, end.last))
            end = PartialDate(max(start.first, end.first), end.last)
        begun = _not_after(start, day) if start else None
        running = _not_after(day, end) if end else self.end.open_ended or None
        if running is False:
            return Standing(True, True)
        if begun is False:
            return Standing(False, False)
        return Standing(begun, False if running else None, self.flaws)


def _not_after(one: PartialDate, other: PartialDate) -> bool | None:
    if one.last <= other.first:
        return True
    return False if one.first > other.last else None
