"""Calling in process, with Python values in and out."""

from datetime import date, timedelta

from timeline_engine.calls.catalogue import find_call
from timeline_engine.graph import MemoryGraph


def rows(name, *arguments):
    return find_call(name).rows(MemoryGraph(), arguments)


def row(name, *arguments):
    [only] = rows(name, *arguments)
    return only


def day(text):
    return date.fromisoformat(text)


def days(first, last):
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def fields(row, expected):
    """The part of a row that `expected` speaks of."""
    return {key: row[key] for key in expected}
