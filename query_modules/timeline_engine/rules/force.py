"""When a rule is in force."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from ..dates.partial import PartialDate
from ..dates.period import Day
from ..dates.reading import DateOrder, read_partial
from ..errors import Invalid
from ..graph import Node
from ..values import is_blank

REVERSED = "effective_to comes before effective_from"


@dataclass(frozen=True)
class Force:
    """From `start` to `end`, both included. A rule with no end is assumed to persist."""

    start: PartialDate | None
    end: PartialDate | None

    @classmethod
    def of(cls, rule: Node, order: DateOrder | None) -> Self:
        start = _read_bound(rule, order, "effective_from", "effectiveFrom")
        end = _read_bound(rule, order, "effective_to", "effectiveTo")
        if start and end and end.last < start.first:
            raise Invalid("rule", REVERSED)
        return cls(start, end)

    def on(self, day: date) -> bool | None:
        begun = self.start.within(date.min, day) if self.start else True
        lasts = self.end.within(day, date.max) if self.end else True
        return False if begun is False or lasts is False else begun and lasts

    def turning_days(self) -> list[Day]:
        start = (self.start.first, self.start.last) if self.start else ()
        end = (self.end.first, self.end.last) if self.end else ()
        return [day.toordinal() for day in start] + [day.toordinal() + 1 for day in end]

    def __str__(self) -> str:
        bounds = (f"{word} {day}" for word, day in (("from", self.start), ("to", self.end)) if day)
        return " ".join(bounds)


def _read_bound(rule: Node, order: DateOrder | None, *keys: str) -> PartialDate | None:
    stored = {key: value for key in keys if not is_blank(value := rule.get(key))}
    found = {read_partial(value, f"rule.{key}", order) for key, value in stored.items()}
    if len(found) > 1:
        raise Invalid("rule", f"{' and '.join(keys)} disagree")
    return found.pop() if found else None
