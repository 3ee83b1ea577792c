"""The calls of the `allen` module."""

from ..declaration import Call

CALLS: tuple[Call, ...] = ()
