"""Which source was in force, and how sure that is: the `provenance` query module."""

from timeline_engine.host.registration import register

register("provenance")
