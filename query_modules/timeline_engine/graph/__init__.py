"""The protocol for nodes and edges, and a graph held in memory."""

from .memory import MemoryGraph
from .protocol import Edge, Graph, Node, Unreadable

__all__ = ["Edge", "Graph", "MemoryGraph", "Node", "Unreadable"]
