"""Path consistency for a whole network at once, with numpy where it is installed.

It reaches the same fixed point as `propagation`, so no answer depends on numpy. Only the block of
a changed interval's neighbours is revised, since an unknown label composes to nothing new.
"""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Any

from .algebra import ANY, CONVERSE, RELATIONS, compose
from .budget import Budget
from .network import Constraint


@cache
def load_numpy() -> Any:
    """The module, or None."""
    try:
        return import_module("numpy")
    except ImportError:
        return None


def closed_rows(size: int, constraints: Iterable[Constraint], budget: Budget) -> list[int] | None:
    """The rows of the path-consistent `Matrix`; None if a label became empty."""
    numpy = load_numpy()
    converse, low, high = _tables()
    labels = numpy.full((size, size), ANY, "<u2")
    numpy.fill_diagonal(labels, RELATIONS["equals"])
    for a, label, b in budget.watch(constraints):
        labels[a, b] &= label
    labels &= converse.take(labels.T)
    flat = labels.reshape(-1)
    # The interval whose labels have changed most goes next, which saves many revisions.
    changes = (labels != ANY).sum(1)
    while changes[via := changes.argmax()]:
        budget.checkpoint()
        changes[via] = 0
        row = labels[via]
        neighbours = (row != ANY).nonzero()[0]
        onwards = row.take(neighbours).astype(numpy.intp)
        inwards = converse.take(onwards)
        block = (neighbours * size)[:, None] + neighbours
        before = flat.take(block)
        after = before & (
            low.take(inwards, 0).take(onwards & 127, 1)
            | high.take(inwards, 0).take(onwards >> 7, 1)
        )
        if len(changed := (after != before).reshape(-1).nonzero()[0]):
            cells, narrowed = block.take(changed), after.take(changed)
            if not narrowed.all():
                return None
            flat[cells] = narrowed
            changes += numpy.bincount(cells // size, minlength=size)
    return [int.from_bytes(row.tobytes(), "little") for row in labels]


@cache
def _tables() -> tuple[Any, Any, Any]:
    """Converses; and compositions of any label with the low 7 bits of another, and the high 6."""
    numpy = load_numpy()

    def over_labels(by_relation: Any) -> Any:
        table = numpy.zeros((1, by_relation.shape[1]), "<u2")
        for row in by_relation:
            table = numpy.concatenate([table, table | row])
        return table

    relations = RELATIONS.values()
    basic = numpy.array([[compose(one, other) for other in relations] for one in relations], "<u2")
    low, high = (over_labels(over_labels(half.T).T) for half in (basic[:, :7], basic[:, 7:]))
    return numpy.array(CONVERSE, "<u2"), low, high
