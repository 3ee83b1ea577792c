"""Endurance, on servers of its own: mixed load, termination, limits and generated arguments."""

from argparse import ArgumentParser

from benchmarks.soak import limits, mixed_load, strange_arguments, termination
from tests.support.server import find_binary

parser = ArgumentParser(description=__doc__)
parser.add_argument("--seconds", type=int, default=600, help="how long the mixed load lasts")
parser.add_argument("--only", nargs="+", help="load, termination, limits or arguments")
arguments = parser.parse_args()
if not find_binary():
    raise SystemExit("The soak test needs a memgraph binary, on PATH or in MEMGRAPH_BIN.")

parts = {
    "load": lambda: mixed_load.run(arguments.seconds),
    "termination": termination.run,
    "limits": limits.run,
    "arguments": strange_arguments.run,
}
failures = [failure for name in arguments.only or parts for failure in parts[name]()]
raise SystemExit("\n".join(f"FAILED: {failure}" for failure in failures[:20]) or 0)
