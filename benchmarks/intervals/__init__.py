"""Benchmarks of the `allen` module. Run them with `python -m benchmarks.intervals`."""
