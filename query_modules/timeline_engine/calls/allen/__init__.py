"""The calls of the `allen` module."""

from ..declaration import Call
from . import assertions, labels, networks, stored

CALLS: tuple[Call, ...] = (
    labels.relation,
    labels.compose,
    labels.converse,
    networks.check,
    networks.between,
    networks.infer,
    networks.schedule,
    stored.between_nodes,
    assertions.can_relate,
    assertions.relate,
    assertions.retract,
    stored.holds,
)
