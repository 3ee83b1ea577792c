"""Finding the `mgp` module that the server is using now."""

import sys
from typing import Any


def current_mgp() -> Any:
    """Before Memgraph 3.10, reloading any module replaces `mgp`, so it cannot be imported once."""
    return sys.modules.get("mgp") or __import__("mgp")
