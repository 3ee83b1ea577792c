"""Turning declarations into Memgraph's procedures and functions."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any

from ..calls.catalogue import CALLS
from ..calls.declaration import Call, Type
from ..errors import CallError
from .api import current_mgp
from .graph import HostGraph, to_host

_MAY_HOLD_NODES = (Type.NODE, Type.ANY, Type.LIST, Type.MAP, Type.MAPS)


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

    def procedure(context: object, *values: object) -> object:
        try:
            rows = call.rows(HostGraph(context), values)
        except CallError as error:
            raise error.with_traceback(None) from None  # The client is sent the traceback.
        record = current_mgp().Record
        for row in rows:
            for name in with_nodes:
                row[name] = to_host(row[name])
        # A fresh list: the host empties what it is given, and aborts on a tuple.
        return [record(**row) for row in rows]

    mgp = current_mgp()
    context = Parameter("context", Parameter.POSITIONAL_ONLY, annotation=mgp.ProcCtx)
    fields = mgp.Record(**{field.name: _annotation(field.type) for field in call.fields})
    signature = Signature([context, *_parameters(call)], return_annotation=fields)
    return _named(procedure, call, signature)


def _function(call: Call) -> Callable[..., object]:
    graph = HostGraph(None)
    shortcut = call.shortcut

    def function(*values: object) -> object:
        if shortcut and (value := shortcut(*values)) is not None:
            return value
        try:
            return call.value(graph, values)
        except CallError as error:
            raise error.with_traceback(None) from None

    return _named(function, call, Signature(_parameters(call)))


def _parameters(call: Call) -> list[Parameter]:
    """Untyped, so that a value of the wrong type gives a row instead of ending the query."""
    return [
        Parameter(
            name,
            Parameter.POSITIONAL_ONLY,
            default=Parameter.empty if position < call.required else None,
        )
        for position, name in enumerate(call.parameters)
    ]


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


def _named(function: Any, call: Call, signature: Signature) -> Callable[..., object]:
    function.__name__ = call.name.partition(".")[2]
    function.__signature__ = signature
    named: Callable[..., object] = function
    return named
