"""Intervals whose dates are vague or unknown: the `allen` query module."""

from timeline_engine.host.registration import register

register("allen")
