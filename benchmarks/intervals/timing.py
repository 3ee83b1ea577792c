"""Timing, and judging a figure against its target."""

import time
from statistics import median


def timed(work, repeats=3):
    """The median CPU seconds that `work` takes, and what it returns."""
    seconds = []
    for _ in range(repeats):
        start = time.process_time()
        result = work()
        seconds.append(time.process_time() - start)
    return median(seconds), result


def target(wanted, met):
    print(f"  target: {wanted}: {'met' if met else 'MISSED'}")
