"""Reading spells: the stays, absences or periods of use that a rolling limit counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import NamedTuple

from ..dates.dayset import DaySet, Run
from ..dates.partial import PartialDate
from ..dates.reading import DateOrder, read_partial
from ..errors import Invalid, Missing, required
from ..graph import Graph, Node
from ..values import read_list

MAX_SPELLS = 100_000
_MAX_RUNS_TRIED = 2_000


@dataclass(frozen=True, slots=True)
class Spell:
    start: PartialDate
    end: PartialDate | None
    """None while it goes on."""
    one_day: bool = False

    def extremes(self, now: date, trim: int) -> tuple[range | Run, range | Run]:
        """The least and the most that it covers: a run, or a range of days that it is one of.

        `trim` days go from each end, except an end that has not come yet.
        """
        end = self.end or PartialDate(now, now)
        first, last = self.start.first.toordinal(), end.last.toordinal()
        latest_start, earliest_end = self.start.last.toordinal(), end.first.toordinal()
        end_trim = trim if self.end else 0
        least: range | Run = (latest_start + trim, earliest_end - end_trim)
        if latest_start > earliest_end and self.end and not trim:
            least = range(max(first, earliest_end), min(latest_start, last) + 1)
        return least, least if self.one_day else (first + trim, last - end_trim)


class Readings(NamedTuple):
    """Sets of days between which the truth lies. With whole dates there is just one."""

    sets: list[DaySet]
    exact: bool
    """False if there were too many to try, so that these are wider than any real reading."""


def read_spells(value: object, name: str, order: DateOrder | None, graph: Graph) -> list[Spell]:
    items = read_list(required(value, name), name)
    if len(items) > MAX_SPELLS:
        raise Invalid(name, f"the list is limited to {MAX_SPELLS:,} spells")
    spells, missing = [], None
    for index, item in enumerate(graph.watch(items)):
        try:
            spells.append(_read_spell(item, f"{name}[{index}]", order))
        except Missing as error:  # An invalid spell further on would outrank it.
            missing = missing or error.subject
    if missing:
        raise Missing(missing)
    return spells


def _read_spell(item: object, name: str, order: DateOrder | None) -> Spell:
    if isinstance(item, dict | Node):
        first, last = item.get("start"), item.get("end")
    elif isinstance(item, list | tuple):
        if len(item) != 2:
            raise Invalid(name, "expected a pair, [first, last]")
        first, last = item
    else:
        day = required(read_partial(item, name, order), name)
        return Spell(day, day, one_day=True)
    end = read_partial(last, f"{name}.end", order)
    start = required(read_partial(first, f"{name}.start", order), f"{name}.start")
    if end and end.last < start.first:
        raise Invalid(name, "the spell ends before it starts")
    return Spell(start, end)


def readings(spells: Sequence[Spell], now: date, trim: int, graph: Graph) -> Readings:
    extremes = [spell.extremes(now, trim) for spell in graph.watch(spells)]
    sets, exact = [], True
    for side, covers in enumerate(zip(*extremes, strict=True) if extremes else [()]):
        runs = [cover for cover in covers if not isinstance(cover, range)]
        floating = [cover for cover in covers if isinstance(cover, range)]
        if _few_enough(floating, len(covers)):
            sets += [DaySet(runs + [(day, day) for day in days]) for days in product(*floating)]
        else:
            exact = False
            sets.append(DaySet(runs + [(days[0], days[-1]) for days in floating if side]))
        graph.checkpoint()
    return Readings(list(dict.fromkeys(sets)), exact)


def _few_enough(floating: Sequence[range], spells: int) -> bool:
    runs = spells
    for days in floating:
        runs *= len(days)
        if runs > _MAX_RUNS_TRIED:
            return False
    return True
