"""Seeded networks to measure with."""

import random
from itertools import combinations

from timeline_engine.intervals.algebra import ANY, names_of, relation_of
from timeline_engine.intervals.network import Network


def random_network(size, degree, seed):
    """Nebel's A(size, degree, 6.5): on a constrained pair, each relation has an even chance."""
    chance = random.Random(seed)
    pairs = chance.sample(list(combinations(range(size), 2)), round(size * degree / 2))
    return Network(size, [(a, chance.randrange(1, ANY), b) for a, b in pairs])


def observed_constraints(size, count, seed, prefix="i"):
    """True single relations between hidden intervals, shuffled. One in ten joins distant ones."""
    chance = random.Random(seed)
    starts = [2 * number + chance.randrange(20) for number in range(size)]
    spans = [(start, start + chance.randint(1, 30)) for start in starts]
    constraints = []
    for number in range(count):
        a = number % size
        b = (a + chance.randint(1, size - 1 if chance.random() < 0.1 else 12)) % size
        relations = list(names_of(relation_of(*spans[a], *spans[b])))
        constraints.append([f"{prefix}{a}", relations, f"{prefix}{b}"])
    chance.shuffle(constraints)
    return constraints


def as_constraints(network):
    """A network as the argument of a call."""
    return [[f"i{a}", list(names_of(label)), f"i{b}"] for a, label, b in network.constraints]
