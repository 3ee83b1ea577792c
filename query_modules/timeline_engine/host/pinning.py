"""Keeping an older Memgraph from freeing a function that is still in use.

Before 3.9, each query that names a Python function changes the reference count of its callback
without holding the interpreter's lock. Concurrent queries lose updates, and when the count reaches
zero the server crashes. So the callback is given more references than the race can ever lose.
"""

from typing import Any

from .api import Callback, current_mgp

ctypes = __import__("ctypes")  # By name, so that a reload does not drop it.

_SURPLUS = 1 << 29  # Far from zero, and from the 2**31 at which Python stops counting.


class _Pinned:
    """Never freed. So there is one for each name, and a reload only points it at new code."""

    def __init__(self, callback: Callback) -> None:
        self.callback = callback
        ctypes.c_ssize_t.from_address(id(self)).value += _SURPLUS

    def __call__(self, graph: Any, values: tuple[object, ...]) -> object:
        return self.callback(graph, values)


def pinned(name: str, callback: Callback) -> Callback:
    """A callback that is safe to register as the function `name`."""
    mgp = current_mgp()
    if hasattr(mgp, "Point2d"):  # New in 3.10. A module cannot ask for the server's version.
        return callback
    # `_mgp` is built into the server, and outlives every reload.
    lasting: dict[str, _Pinned] = vars(mgp._mgp).setdefault("timeline_functions", {})
    if name not in lasting:
        lasting[name] = _Pinned(callback)
    lasting[name].callback = callback
    return lasting[name]
