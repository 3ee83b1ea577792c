"""Someone's dates, with overrides for single rules and single timelines."""

import difflib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from ..dates.partial import PartialDate
from ..dates.reading import DateOrder, read_date, read_partial
from ..errors import Invalid, required
from ..graph import Graph, Node
from ..values import one_line, quote, read_list, read_map
from ..windows.spells import Spell, read_spells

MAX_EVENTS = 100_000

_DATES = ("now", "events", "trigger_date", "base_date", "spells")
_KEYS = (*_DATES, "rules", "timelines", "rule")

Layer = tuple[str, Mapping[str, object]]
"""A map of dates, and the path by which an error names it."""


@dataclass(frozen=True)
class Scenario:
    layers: Sequence[Layer]
    """The most specific first."""
    graph: Graph
    order: DateOrder | None = None
    date_property: str | None = None

    def narrowed(self, rule_id: str | None, timeline_id: str | None) -> "Scenario":
        """The scenario as one timeline of one rule sees it."""
        layers = list(self.layers)
        for section, id in (("rules", rule_id), ("timelines", timeline_id)):
            for path, layer in reversed(list(layers)):
                overrides = read_layer(layer.get(section), f"{path}.{section}", keys=False)[1]
                if id is not None and overrides.get(id) is not None:
                    layers.insert(0, read_layer(overrides[id], f"{path}.{section}[{one_line(id)}]"))
        return Scenario(layers, self.graph, self.order, self.date_property)

    def now(self) -> date:
        value, path = self._find("now")
        return required(read_date(value, path, self.order), path)

    def day(self, key: str) -> PartialDate | None:
        return read_partial(*self._find(key), self.order)

    def events(self) -> list[PartialDate | None] | None:
        """None if there is no list; and None in the list for an event with no date."""
        value, path = self._find("events")
        if value is None:
            return None
        items = read_list(value, path)
        if len(items) > MAX_EVENTS:
            raise Invalid(path, f"the list is limited to {MAX_EVENTS:,} events")
        key = self.date_property or "date"
        dates = (item.get(key) if isinstance(item, dict | Node) else item for item in items)
        numbered = enumerate(self.graph.watch(dates))
        return [read_partial(day, f"{path}[{index}]", self.order) for index, day in numbered]

    def spells(self) -> list[Spell]:
        return read_spells(*self._find("spells"), self.order, self.graph)

    def path(self, key: str) -> str:
        return self._find(key)[1]

    def _find(self, key: str) -> tuple[object, str]:
        for path, layer in self.layers:
            if (value := layer.get(key)) is not None:
                return value, f"{path}.{key}"
        return None, f"{self.layers[-1][0]}.{key}"


def read_layer(value: object, path: str, *, keys: bool = True) -> Layer:
    """Other keys are ignored, unless they look misspelt: a lost override is a wrong answer."""
    if isinstance(value, Node):
        value = {key: value.get(key) for key in _DATES}
    layer = {} if value is None else read_map(value, path)
    for key in layer.keys() - _KEYS if keys else ():
        if meant := difflib.get_close_matches(key[:40].lower(), _KEYS, 1, cutoff=0.7):
            raise Invalid(path, f"{quote(key)} is not known; did you mean '{meant[0]}'?")
    return path, layer
