"""Answers by brute force, sharing no code with the engine.

Every ordering of the endpoints is tried. Dates and durations are then checked for each choice of
the partial dates, with Floyd and Warshall's algorithm.
"""

from datetime import date
from itertools import combinations_with_replacement, pairwise, product

_DEFINITIONS = {
    ("before", "after"): lambda s, e, t, f: e < t,
    ("meets", "met_by"): lambda s, e, t, f: e == t,
    ("overlaps", "overlapped_by"): lambda s, e, t, f: s < t < e < f,
    ("starts", "started_by"): lambda s, e, t, f: s == t and e < f,
    ("during", "contains"): lambda s, e, t, f: t < s and e < f,
    ("finishes", "finished_by"): lambda s, e, t, f: t < s and e == f,
}
NAMES = [name for pair in _DEFINITIONS for name in pair] + ["equals"]
CONVERSE = {"equals": "equals"} | {x: y for p in _DEFINITIONS for x, y in (p, p[::-1])}
_STRICTLY = 1e-3


def relation(a, b):
    for (name, converse), holds in _DEFINITIONS.items():
        if holds(*a, *b):
            return name
        if holds(*b, *a):
            return converse
    return "equals"


def satisfies(spans, constraints):
    return all(relation(spans[a], spans[b]) in label for a, label, b in constraints)


def solutions(constraints, intervals=None, names=()):
    """Every distinct way to order the intervals, as maps from names to (start, end)."""
    intervals = intervals or {}
    mentioned = [name for a, _, b in constraints for name in (a, b)]
    for spans in _orderings(list(dict.fromkeys([*mentioned, *intervals, *names])), constraints):
        if not intervals or fits_dates(spans, intervals):
            yield spans


def is_consistent(constraints, intervals=None):
    return next(solutions(constraints, intervals), None) is not None


def possible(constraints, a, b, intervals=None):
    found = {relation(s[a], s[b]) for s in solutions(constraints, intervals, (a, b))}
    return [name for name in NAMES if name in found]


def _orderings(names, constraints):
    if not names:
        yield {}
        return
    *others, name = names
    due = [c for c in constraints if name in c[::2] and {*c[::2]} <= {*names}]
    for spans in _orderings(others, constraints):
        points = sorted({point for span in spans.values() for point in span}) or [0]
        gaps = list(pairwise([points[0] - 1, *points, points[-1] + 1])) if spans else [(0, 1)]
        places = sorted([*gaps, *((p, p) for p in points if spans)])
        for (low, high), (next_low, next_high) in combinations_with_replacement(places, 2):
            start = low + (high - low) / 4
            end = next_high - (next_high - next_low) / 4
            if start < end and satisfies(extended := spans | {name: (start, end)}, due):
                yield extended


def days_in(text):
    first, _, last = text.partition("..")
    first, last = (date.fromisoformat(day).toordinal() for day in (first, last or first))
    return range(first, last + 1)


def fits_dates(spans, intervals):
    """Whether real times exist that are in this order and respect the dates and durations."""
    points = sorted({point for span in spans.values() for point in span})
    limits = [(later, earlier, -_STRICTLY) for earlier, later in pairwise(points)]
    choices = []
    for name, known in intervals.items():
        start, end = spans[name]
        if "min_days" in known:
            limits.append((end, start, -known["min_days"]))
        if "max_days" in known:
            limits.append((start, end, known["max_days"]))
        for key, point, shift in (("start", start, 0), ("end", end, 1)):
            if key in known:
                choices.append([(point, day + shift) for day in days_in(known[key])])
    return any(
        _can_hold(
            ["origin", *points],
            limits + [x for p, t in chosen for x in (("origin", p, t), (p, "origin", -t))],
        )
        for chosen in product(*choices)
        if all((p < q) == (t < u) for p, t in chosen for q, u in chosen)
    )


def _can_hold(points, limits):
    """Each limit (x, y, most) says that y - x is at most `most`."""
    size, index = len(points), {point: number for number, point in enumerate(points)}
    most = [[float("inf")] * size for _ in range(size)]
    for x, y, limit in limits:
        most[index[x]][index[y]] = min(most[index[x]][index[y]], limit)
    for via, x, y in product(range(size), repeat=3):
        most[x][y] = min(most[x][y], most[x][via] + most[via][y])
    return all(most[x][x] > -_STRICTLY / 2 for x in range(size))
