"""Letting a call read its first argument as it arrives.

`admit` copies a nested list before a body sees it, which for 300,000 constraints takes nearly as
long as deciding them. These calls admit each item themselves, where it needs that.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from ...graph import Graph
from ..declaration import Call, Row


@dataclass(frozen=True, slots=True)
class Unadmitted:
    value: object


class _LongListCall(Call):
    def rows(self, graph: Graph, values: Sequence[object], *, strict: bool = False) -> list[Row]:
        first, *others = self.padded(values)
        return super().rows(graph, [Unadmitted(first), *others], strict=strict)


def takes_long_list(call: Call) -> Call:
    return _LongListCall(**{field.name: getattr(call, field.name) for field in fields(call)})
