"""`provenance.audit`, and the notice that `timeline.evaluate` gives."""

from datetime import date

import pytest

from tests.sources.editions import OPEN, THREE, build, fields, load, ranged
from tests.support.cases import node
from timeline_engine.sources.notice import source_notice


def found(engine, nodes):
    rows = engine.call("provenance.audit", [nodes])
    return sorted((row["code"].removeprefix("TEMPORAL-"), row["key"]) for row in rows)


def test_events_are_held_to_the_range_of_their_source(engine):
    events = [
        ("early", "2019-06-01", "b"),
        ("late", "2021-07", "b"),
        ("first_day", "2020-01-01", "b"),
        ("undecided", "2021", "b"),
        ("undated", None, "b"),
        ("unranged", "1990-01-01", "paper"),
    ]
    nodes = load(engine, THREE | {"paper": {"published": "2020"}}, "b>a", "c>b", events=events)
    assert found(engine, nodes) == [
        ("ANACHRONISTIC-CITATION", "early"),
        ("ANACHRONISTIC-CITATION", "late"),
        ("METADATA-MISSING", "undated"),
        ("METADATA-MISSING", "unranged"),
    ]
    (row,) = engine.call("provenance.audit", [[node("early")]])
    assert (row["subject"], row["severity"]) == (node("early"), "error")
    assert "it had not yet begun" in row["description"]
    assert "in force on 2019-06-01 appears to be 'a'" in row["description"]


LOOKED_UP = {"published": "2020", "published_method": "crossref_lookup"}


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ({}, "METADATA-MISSING"),
        (ranged("2020"), "METADATA-MISSING"),
        ({"published": "2020", "published_confidence": "unverified"}, "METADATA-MISSING"),
        (LOOKED_UP | {"citation_confidence": "conflict"}, "METADATA-MISSING"),
        (LOOKED_UP | {"citation_confidence": "medium"}, None),
        ({"published": "2020", "citation_confidence": "low"}, None),
        ({"published": "2020-03", "published_precision": "day"}, "PRECISION-MISMATCH"),
        ({"published": "2020-03", "published_precision": "unknown"}, "PRECISION-MISMATCH"),
        ({"published_precision": "year"}, "PRECISION-MISMATCH"),
        ({"published": "2020-03-01..2020-03-31", "published_precision": "interval"}, None),
        ({"published_open_ended": True}, "MISPLACED-OPEN-END"),
        (ranged(None, "2020", effective_from_open_ended=True), "MISPLACED-OPEN-END"),
        (ranged("2020", "2021", open_ended=True), "MISPLACED-OPEN-END"),
        (ranged("2020-07", "2020-06"), "REVERSED-RANGE"),
        (ranged("2020-07", "2020"), None),
        ({"published": "last spring"}, "UNREADABLE-VALUE"),
        ({"published": "2020", "published_confidence": "hihg"}, "UNREADABLE-VALUE"),
    ],
)
def test_one_source(engine, source, code):
    assert found(engine, load(engine, {"s": source})) == ([(code, "s")] if code else [])


@pytest.mark.parametrize(
    ("newest", "reversed_"),
    [
        ({"published": "2019"}, True),
        ({"published": "2020"}, False),
        ({"published": "2019", "published_confidence": "low"}, False),
        (ranged("2020-12", OPEN), True),
    ],
)
def test_order_is_checked_across_an_undated_edition(engine, newest, reversed_):
    sources = {"a": ranged("2021", OPEN, published="2020-06"), "b": {}, "c": newest}
    findings = found(engine, load(engine, sources, "b>a", "c>b"))
    assert (("SUPERSESSION-ORDER", "c") in findings) == reversed_


def test_a_node_given_twice_is_no_duplicate(engine):
    nodes = load(engine, {"a": THREE["a"], "copy": THREE["a"] | {"citation_key": "a"}})
    assert found(engine, [nodes[0], nodes[0]]) == []
    assert found(engine, nodes) == [("DUPLICATE-KEY", "a")]


def test_a_bad_item_does_not_stop_the_rest(engine):
    event = {"event_id": "e", "date": "2017", "governed_by": ["a", "typo"]}
    rows = engine.call("provenance.audit", [[7, None, {"x": 1}, event, *load(engine, THREE)]])
    assert fields(rows, "code", "status", "error") == [
        (
            "TEMPORAL-UNREADABLE-VALUE",
            "invalid",
            "nodes[0]: expected a node or a map, not a number",
        ),
        (
            "TEMPORAL-UNREADABLE-VALUE",
            "invalid",
            "nodes[2]: the map has no citation_key, event_id or date",
        ),
        ("TEMPORAL-UNKNOWN-REFERENCE", "ok", None),
        ("TEMPORAL-ANACHRONISTIC-CITATION", "ok", None),
    ]


@pytest.mark.parametrize(
    ("cited", "status", "mixed"),
    [
        ({"year": 2024, "venue": "CELL", "doi": "https://doi.org/10.1/X"}, "candidate", False),
        ({"year": 2023, "venue": "arXiv preprint", "arxiv_id": "2301.00001"}, "candidate", False),
        ({"year": 2023, "doi": "10.1/x"}, "candidate", True),
        ({"year": 2023, "doi": "10.1/x"}, "rejected", False),
        ({"year": 1999, "doi": "10.1/x"}, "candidate", False),
        ({"venue": "Cell", "arxiv_id": "arXiv:2301.00001"}, "user_confirmed", True),
        ({"published": "2024-02", "doi": "10.48550/arXiv.2301.00001"}, "candidate", True),
    ],
)
def test_a_citation_that_mixes_versions(engine, cited, status, mixed):
    versions = [
        {"version_key": "pre", "year": 2023, "venue": "arXiv", "arxiv_id": "2301.00001v1"},
        {"version_key": "final", "year": 2024, "venue": "Cell", "doi": "10.1/x"},
    ]
    family = {"version_family_id": "f", "discovery_status": status, "known_versions": versions}
    source = {"citation_key": "s", "version_family_id": "f", **THREE["a"], **cited}
    assert found(engine, [source, family]) == [("VERSION_INCONSISTENT_CITATION", "s")] * mixed


@pytest.mark.parametrize(
    ("own", "edges", "year", "expected", "words"),
    [
        (THREE["b"], ["s>a", "c>s"], 2020, None, None),
        (THREE["b"], ["s>a", "c>s"], 2019, (False, False, "a"), "not in force on 2019-06-01"),
        (THREE["b"], ["s>a", "c>s"], 2023, (False, True, "c"), "superseded by 'c'"),
        (ranged("2020", OPEN), ["c>s"], 2023, (True, True, "c"), "superseded by 'c'"),
        (ranged("2020", OPEN), ["undated>s"], 2023, (True, False, "s"), "cannot be told"),
        (ranged("2020", OPEN), ["s>a", "a>s"], 2023, (True, False, None), "cycle"),
        (ranged(["junk"]), [], 2023, (None, False, None), "cannot be told"),
    ],
)
def test_notice(own, edges, year, expected, words):
    graph, nodes = build(THREE | {"s": own, "undated": {}}, *edges)
    notice = source_notice(nodes["s"], date(year, 6, 1), graph)
    assert (notice and (notice.in_force, notice.superseded, notice.governing_key)) == expected
    if notice:
        assert notice.citation_key == "s"
        assert words in notice.sentence
        assert notice.governing_key is None or f"'{notice.governing_key}'" in notice.sentence
