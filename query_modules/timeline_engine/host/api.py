"""Finding the `mgp` module that the server is using now."""

import sys
from collections.abc import Callable
from typing import Any

Callback = Callable[[Any, tuple[object, ...]], object]
"""What the server calls, with its handle on the graph and the call's arguments."""


def current_mgp() -> Any:
    """Before Memgraph 3.10, reloading any module replaces `mgp`, so it cannot be imported once."""
    return sys.modules.get("mgp") or __import__("mgp")
