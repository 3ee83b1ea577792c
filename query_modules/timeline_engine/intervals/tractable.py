"""The families of labels that need no search, derived from what they say about endpoints.

A convex label is a conjunction of < and <=; a pointisable one may also use "differs". An ORD-Horn
label is a conjunction of clauses, each of which has any number of "differs" and at most one <=
(Nebel and Buerckert, JACM 42(1), 1995).
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, reduce
from itertools import product
from operator import and_, le, lt, ne
from typing import NamedTuple

from .algebra import ANY, RELATIONS, SHAPES, Label, over_labels, union


class Precedence(NamedTuple):
    """One endpoint is no later than another. 0 and 1 are a's start and end; 2 and 3 are b's."""

    earlier: int
    later: int
    strict: bool


class Family:
    """The labels that are conjunctions of some given clauses."""

    def __init__(self, clauses: Iterable[Label]) -> None:
        self._clauses = frozenset(clauses)
        self.hull = cache(self._hull)
        self.split = cache(self._split)

    @cached_property
    def members(self) -> list[Label]:
        """All but the empty one, largest first."""
        labels = {ANY}
        for clause in self._clauses:
            labels |= {label & clause for label in labels}
        return sorted(labels - {0}, key=lambda label: (-label.bit_count(), label))

    def _hull(self, label: Label) -> Label:
        """The smallest member that includes the label."""
        return _all_of(clause for clause in self._clauses if not label & ~clause)

    def _split(self, label: Label) -> tuple[Label, ...]:
        """A partition of the label into a few members, largest first."""
        pieces = []
        for member in self.members:
            if not member & ~label:
                pieces.append(member)
                label &= ~member
        return tuple(pieces)


def _all_of(labels: Iterable[Label]) -> Label:
    return reduce(and_, labels, ANY)


def _where(one: int, compare: Callable[[int, int], bool], other: int) -> Label:
    return union(RELATIONS[n] for n, shape in SHAPES.items() if compare(shape[one], shape[other]))


_ACROSS = list(product((0, 1), (2, 3)))
_PRECEDENCES = {
    Precedence(earlier, later, strict): _where(earlier, lt if strict else le, later)
    for strict in (False, True)
    for pair in _ACROSS
    for earlier, later in (pair, pair[::-1])
}
_DIFFERENCES = [_where(one, ne, other) for one, other in _ACROSS]
_NOT_LATER = [label for precedence, label in _PRECEDENCES.items() if not precedence.strict]

CONVEX = Family(_PRECEDENCES.values())
POINTISABLE = Family([*_PRECEDENCES.values(), *_DIFFERENCES])
ORD_HORN = Family(some | one for some in over_labels(_DIFFERENCES) for one in (0, *_NOT_LATER))


def is_convex(label: Label) -> bool:
    return CONVEX.hull(label) == label


@cache
def precedences_of(label: Label) -> tuple[Precedence, ...]:
    """What a label says about the order of endpoints, with nothing said twice."""
    hull = CONVEX.hull(label)
    kept = [precedence for precedence, allowed in _PRECEDENCES.items() if not hull & ~allowed]
    for precedence in tuple(kept):
        others = [other for other in kept if other != precedence]
        if label_with(others) == hull:
            kept = others
    return tuple(kept)


def label_with(precedences: Iterable[Precedence]) -> Label:
    """The relations in which all of these hold."""
    return _all_of(_PRECEDENCES[precedence] for precedence in precedences)
