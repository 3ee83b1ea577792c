"""The baseline: path consistency with a queue of pairs, and backtracking on top of it.

It is given every advantage short of a different algorithm: labels are bit masks, composition is
two look-ups in tables made beforehand, no pair is queued twice, and unknown labels are skipped.
"""

from collections import deque
from itertools import count, islice

from timeline_engine.intervals.algebra import ANY, CONVERSE, RELATIONS, compose, over_labels
from timeline_engine.intervals.tractable import ORD_HORN


def _table(seconds):
    """Indexed by a whole first label, then by the bits of the second that are in `seconds`."""
    firsts = RELATIONS.values()
    columns = [over_labels([compose(first, second) for first in firsts]) for second in seconds]
    return [over_labels(row) for row in zip(*columns, strict=True)]


LOW = _table(list(RELATIONS.values())[:7])
HIGH = _table(list(RELATIONS.values())[7:])


def closure(network):
    """The path-consistent matrix of labels, or None if a label became empty."""
    labels = [[ANY] * network.size for _ in range(network.size)]
    for i in range(network.size):
        labels[i][i] = RELATIONS["equals"]
    for a, label, b in network.constraints:
        labels[a][b] &= label
        labels[b][a] &= CONVERSE[label]
    pairs = [(a, b) for a, _, b in network.constraints]
    return labels if _propagate(labels, pairs) else None


def is_consistent(network, most_choices=None):
    """None if it was stopped after `most_choices`."""
    labels, pairs = closure(network), [(a, b) for a, _, b in network.constraints]
    try:
        return labels is not None and _search(labels, pairs, islice(count(), most_choices))
    except StopIteration:
        return None


def _propagate(labels, pairs):
    queue, queued = deque(pairs), set(pairs)
    while queue:
        pair = queue.popleft()
        queued.discard(pair)
        for i, j in (pair, pair[::-1]):
            row, low, high = labels[i], LOW[labels[i][j]], HIGH[labels[i][j]]
            for k, second in enumerate(labels[j]):
                if second == ANY:
                    continue
                narrowed = row[k] & (low[second & 127] | high[second >> 7])
                if narrowed != row[k]:
                    if not narrowed:
                        return False
                    row[k], labels[k][i] = narrowed, CONVERSE[narrowed]
                    if (i, k) not in queued and (k, i) not in queued:
                        queued.add((i, k))
                        queue.append((i, k))
    return True


def _search(labels, pairs, choices):
    """Split the smallest label that is not ORD-Horn."""
    hard = [(a, b) for a, b in pairs if ORD_HORN.hull(labels[a][b]) != labels[a][b]]
    if not hard:
        return True
    a, b = min(hard, key=lambda pair: labels[pair[0]][pair[1]].bit_count())
    for piece in ORD_HORN.split(labels[a][b]):
        next(choices)
        copy = [list(row) for row in labels]
        copy[a][b], copy[b][a] = piece, CONVERSE[piece]
        if _propagate(copy, [(a, b)]) and _search(copy, pairs, choices):
            return True
    return False
