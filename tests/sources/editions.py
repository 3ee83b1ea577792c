"""Small graphs of sources, for a runner."""

from tests.support.cases import node
from timeline_engine.graph import MemoryGraph

OPEN = object()


def ranged(start=None, end=None, **more):
    bounds = {"open_ended": True} if end is OPEN else {"effective_to": end}
    return {k: v for k, v in {"effective_from": start, **bounds, **more}.items() if v is not None}


def build(sources, *supersessions, events=()):
    """`"b>a"` says that b supersedes a. An event is its id, its date and its source's key."""
    graph = MemoryGraph()
    nodes = {
        key: graph.add_node(["Source"], {"id": key, "citation_key": key, **properties})
        for key, properties in sources.items()
    }
    for newer, older in (pair.split(">") for pair in supersessions):
        graph.add_edge(nodes[newer], "SUPERSEDES", nodes[older], {})
    for id, day, source in events:
        nodes[id] = graph.add_node(["Event"], {"id": id, "event_id": id, "date": day})
        graph.add_edge(nodes[id], "GOVERNED_BY", nodes[source], {})
    return graph, nodes


def load(engine, sources, *supersessions, events=()):
    """Returns every node, as an argument."""
    graph, nodes = build(sources, *supersessions, events=events)
    engine.load(graph)
    return [node(id) for id in nodes]


def fields(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


THREE = {
    "a": ranged("2018-01-01", "2019-12-31"),
    "b": ranged("2020-01-01", "2021-06-30"),
    "c": ranged("2022-01", OPEN),
}

# The design's table, row by row, for a corpus year of 2020.
AGREEMENT = [
    (2020, 2020, "high", "crossref_and_pdftotext"),
    (2020, 2021, "conflict", "crossref_and_pdftotext"),
    (2021, 2020, "conflict", "crossref_and_pdftotext"),
    (2021, 2021, "conflict", "crossref_and_pdftotext"),
    (2020, None, "medium", "crossref_only"),
    (2021, None, "conflict", "crossref_only"),
    (None, 2020, "medium", "pdftotext_only"),
    (None, 2021, "conflict", "pdftotext_only"),
    (None, None, "low", "none"),
    ("outage", 2020, "medium", "pdftotext_only"),
    ("outage", 2021, "conflict", "pdftotext_only"),
    ("outage", None, "low", "none"),
]
