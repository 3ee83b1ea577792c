"""`check` on large networks of single relations, from its arguments to its row."""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from timeline_engine.calls.allen.networks import check
from timeline_engine.graph import MemoryGraph

from .networks import observed_constraints
from .timing import target, timed


def measure(size):
    constraints = observed_constraints(size, 3 * size, seed=1)
    seconds, [row] = timed(lambda: check.rows(MemoryGraph(), [constraints]))
    assert row["consistent"] is True
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def report():
    print("check, in process, with three constraints for each interval")
    figures = []
    for size in (10_000, 100_000):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # For a peak of its own.
            figures.append(fresh.submit(measure, size).result())
        print(f"  {size:>7,} intervals: {figures[-1][0]:.2f} s, {figures[-1][1]:.0f} MB at most")
    (small, _), (large, megabytes) = figures
    print(f"  ten times the size takes {large / small:.1f} times as long")
    target("3 s and 1 GB", large <= 3 and megabytes <= 1024)
