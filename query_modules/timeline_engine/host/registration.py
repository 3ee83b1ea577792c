"""Turning declarations into Memgraph's procedures and functions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..calls.catalogue import CALLS
from ..calls.declaration import Call, Row, Type
from ..errors import CallError
from . import thread_state
from .api import current_mgp
from .graph import HostGraph, from_host, to_host

_MAY_HOLD_NODES = (Type.NODE, Type.ANY, Type.LIST, Type.MAP, Type.MAPS)
_WRITE_CONFLICT = "serialization conflict: another transaction wrote the same nodes; run it again"


def register(module: str) -> None:
    """Register a module's calls. Memgraph gives them to the entry file that it is importing."""
    mgp = current_mgp()
    for call in CALLS.values():
        if call.name.startswith(f"{module}."):
            (mgp.write_proc if call.writes else mgp.read_proc)(_procedure(call))
            if call.is_function:
                mgp.function(_function(call))


def _procedure(call: Call) -> Callable[..., object]:
    with_nodes = [field.name for field in call.fields if field.type in _MAY_HOLD_NODES]
    shortcut = call.row_shortcut

    def procedure(context: object, *values: object) -> object:
        thread_state.keep()
        if shortcut and (row := shortcut(*map(from_host, values))):
            return _record(row)
        try:
            rows = call.rows(HostGraph(context), values)
        except CallError as error:
            raise error.with_traceback(None) from None  # The client is sent the traceback.
        except Exception as error:
            if type(error).__name__ != "SerializationError":
                raise
            raise CallError(_WRITE_CONFLICT) from None
        for row in rows:
            for name in with_nodes:
                row[name] = to_host(row[name])
        # A fresh list: the host empties what it is given, and aborts on a tuple.
        return [_record(row) for row in rows]

    mgp = current_mgp()
    fields = mgp.Record(**{field.name: _annotation(field.type) for field in call.fields})
    return _signed(procedure, call, fields)


def _record(row: Row) -> object:
    record = current_mgp().Record()
    record.fields = row
    return record


def _function(call: Call) -> Callable[..., object]:
    graph = HostGraph(None)
    shortcut = call.shortcut

    def function(*values: object) -> object:
        thread_state.keep()
        if shortcut and (value := shortcut(*values)) is not None:
            return value
        try:
            return call.value(graph, values)
        except CallError as error:
            raise error.with_traceback(None) from None

    return _signed(function, call)


def _signed(body: Any, call: Call, fields: object = None) -> Callable[..., object]:
    """Give `body` the name and signature from which mgp registers it; with fields, a procedure's.

    Arguments are untyped, so that a value of the wrong type gives a row and not an error.
    """
    mgp = current_mgp()
    inspect = mgp.inspect  # After a reload, its copy would not recognise a Signature from ours.
    parameter = partial(inspect.Parameter, kind=inspect.Parameter.POSITIONAL_ONLY)
    parameters = [
        *([parameter("context", annotation=mgp.ProcCtx)] if fields else []),
        *(parameter(name) for name in call.parameters[: call.required]),
        *(parameter(name, default=None) for name in call.parameters[call.required :]),
    ]
    body.__name__ = call.name.partition(".")[2]
    body.__signature__ = inspect.Signature(parameters, return_annotation=fields)
    signed: Callable[..., object] = body
    return signed


def _annotation(type: Type) -> object:
    """Built from mgp's own aliases, since a reload can leave it with another `typing` than ours."""
    mgp = current_mgp()
    scalars = {
        "BOOLEAN": bool,
        "INTEGER": int,
        "STRING": str,
        "DATE": mgp.Date,
        "MAP": mgp.Map,
        "NODE": mgp.Vertex,
    }
    name = type.value.removeprefix("LIST OF ")
    item = object if name == "ANY" else mgp.Nullable[scalars[name]]
    return item if name == type.value else mgp.Nullable[mgp.List[item]]
