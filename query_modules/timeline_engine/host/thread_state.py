"""Keeping each worker's Python thread state alive between calls.

Memgraph makes and destroys a thread state around every call, which is most of what a small call
costs. One unmatched `PyGILState_Ensure` on a worker keeps its state until the server exits.

`TIMELINE_KEEP_THREAD_STATE=0` in the server's environment turns it off.
"""

from collections.abc import Callable

# By name, so that a reload does not drop them.
ctypes, os, threading = map(__import__, ("ctypes", "os", "threading"))

_thread = threading.local()


def _keep() -> None:
    if not hasattr(_thread, "kept"):
        _thread.kept = True
        ctypes.pythonapi.PyGILState_Ensure()


def _leave() -> None:
    pass


keep: Callable[[], None] = _leave if os.environ.get("TIMELINE_KEEP_THREAD_STATE") == "0" else _keep
