"""The calls of the `provenance` module."""

from ..declaration import Call
from .audit import audit
from .confidence import confidence
from .editions import governing, in_force
from .history import history

CALLS: tuple[Call, ...] = (confidence, in_force, governing, history, audit)
