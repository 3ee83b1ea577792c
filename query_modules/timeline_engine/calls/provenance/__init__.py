"""The calls of the `provenance` module."""

from ..declaration import Call

CALLS: tuple[Call, ...] = ()
