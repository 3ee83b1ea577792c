"""Turning declarations into Memgraph's procedures and functions.

They are registered through `_mgp`, as mgp's decorators do. The decorators read a signature from
Python's annotations, and hide the callback that `pinning` has to reach.
"""

from typing import Any

from ..calls.catalogue import CALLS
from ..calls.declaration import Call, Row, Type
from ..errors import CallError
from . import thread_state
from .api import Callback, current_mgp
from .graph import HostGraph, from_host, to_host
from .pinning import pinned

_MAY_HOLD_NODES = (Type.NODE, Type.ANY, Type.LIST, Type.MAP, Type.MAPS)
_WRITE_CONFLICT = "serialization conflict: another transaction wrote the same nodes; run it again"


def register(module: str) -> None:
    """Register a module's calls. Memgraph gives them to the entry file that it is importing."""
    host = current_mgp()._mgp._MODULE
    for call in CALLS.values():
        if not call.name.startswith(f"{module}."):
            continue
        add_procedure = host.add_write_procedure if call.writes else host.add_read_procedure
        procedure = _add(add_procedure, _procedure(call), call)
        for field in call.fields:
            procedure.add_result(field.name, _cypher_type(field.type))
        if call.is_function:
            _add(host.add_function, pinned(call.name, _function(call)), call)


def _add(add: Any, callback: Callback, call: Call) -> Any:
    """Arguments are untyped, so that a value of the wrong type gives a row and not an error."""
    callback.__name__ = call.name.partition(".")[2]
    added = add(callback)
    for name in call.parameters[: call.required]:
        added.add_arg(name, _cypher_type(Type.ANY))
    for name in call.parameters[call.required :]:
        added.add_opt_arg(name, _cypher_type(Type.ANY), None)
    return added


def _cypher_type(type: Type) -> object:
    native = current_mgp()._mgp
    name = type.value.removeprefix("LIST OF ")
    maker = {"BOOLEAN": "bool", "INTEGER": "int"}.get(name, name.lower())
    item = native.type_nullable(getattr(native, f"type_{maker}")())
    return item if name == type.value else native.type_nullable(native.type_list(item))


def _procedure(call: Call) -> Callback:
    with_nodes = [field.name for field in call.fields if field.type in _MAY_HOLD_NODES]
    shortcut = call.row_shortcut

    def procedure(graph: Any, values: tuple[object, ...]) -> object:
        thread_state.keep()
        if shortcut and (row := shortcut(*map(from_host, values))):
            return _record(row)
        try:
            rows = call.rows(HostGraph(graph), values)
        except CallError as error:
            raise error.with_traceback(None) from None  # The client would be sent the traceback.
        except Exception as error:
            if type(error).__name__ != "SerializationError":
                raise
            raise CallError(_WRITE_CONFLICT) from None
        for row in rows:
            for name in with_nodes:
                row[name] = to_host(row[name])
        # A fresh list: the host empties what it is given, and aborts on a tuple.
        return [_record(row) for row in rows]

    return procedure


def _record(row: Row) -> object:
    record = object.__new__(current_mgp().Record)
    record.fields = row
    return record


def _function(call: Call) -> Callback:
    graph = HostGraph(None)
    shortcut = call.shortcut

    def function(_: object, values: tuple[object, ...]) -> object:
        thread_state.keep()
        if shortcut and (value := shortcut(*map(from_host, values))) is not None:
            return value
        try:
            return call.value(graph, values)
        except CallError as error:
            raise error.with_traceback(None) from None

    return function
