"""Lookbacks, lock-ins, deadlines and the rule graph: the `timeline` query module."""

from timeline_engine.host.registration import register

register("timeline")
