"""`confidence`, `in_force`, `governing` and `history`, in process and on a server."""

import pytest

from tests.sources.editions import AGREEMENT, OPEN, THREE, fields, load, ranged
from tests.support.cases import node
from timeline_engine.errors import CallError

MISSING = "TEMPORAL-METADATA-MISSING"


@pytest.mark.parametrize(("crossref", "cover", "confidence", "method"), AGREEMENT)
def test_confidence(engine, crossref, cover, confidence, method):
    outage = crossref == "outage"
    arguments = [2020, None if outage else crossref, cover, {"crossref_outage": outage}]
    rows = engine.call("provenance.confidence", arguments)
    assert fields(rows, "confidence", "verification_method", "notes", "status") == [
        (confidence, method, ["crossref_outage"] * outage, "ok")
    ]


@pytest.mark.parametrize(
    ("arguments", "confidence", "status"),
    [
        (["2020", 2020.0, " 2020 "], "high", "ok"),
        ([None, 2020, 2020], None, "underspecified"),
        ([None, "soon", 2020], None, "invalid"),
        ([2020, True, None], None, "invalid"),
        ([20200, None, None], None, "invalid"),
        ([2020, 2020, None, {"crossref_outage": True}], None, "invalid"),
    ],
)
def test_confidence_with_untidy_years(engine, arguments, confidence, status):
    rows = engine.call("provenance.confidence", arguments)
    assert fields(rows, "confidence", "status") == [(confidence, status)]


@pytest.mark.parametrize(
    ("source", "on", "in_force", "status"),
    [
        (THREE["a"], "2017-12-31", False, "ok"),
        (THREE["a"], "2018-01-01", True, "ok"),
        (THREE["a"], "2019-12-31", True, "ok"),
        (THREE["a"], "2020-01-01", False, "ok"),
        (THREE["b"], "2020", True, "ok"),
        (THREE["b"], "2021", None, "uncertain"),
        (THREE["c"], "2022-01-30", None, "uncertain"),
        (THREE["c"], "2022-01-31", True, "ok"),
        (THREE["c"], "9999-12-31", True, "ok"),
        (ranged("2020-01-01"), "2019-12-31", False, "ok"),
        (ranged("2020", " ", open_ended=True, effective_from_method=""), "2021", True, "ok"),
        (ranged("2020", "", open_ended=""), "2021", None, "underspecified"),
        (ranged("2020-01-01"), "2020-06-01", None, "underspecified"),
        (ranged(None, "2020-01-01"), "2020-06-01", False, "ok"),
        ({"published": "2020-01-01"}, "2019-01-01", None, "underspecified"),
        (ranged("2020", OPEN, effective_from_confidence="low"), "1999", None, "underspecified"),
        (
            ranged("2020", OPEN, effective_to_confidence="Unverified"),
            "2022",
            None,
            "underspecified",
        ),
        (ranged("2020", OPEN, citation_confidence="low"), "2022", True, "ok"),
        (ranged("2020", OPEN, effective_from_precision="day"), "2022", None, "invalid"),
        (ranged("2020", "2021", open_ended=True), "2022", None, "invalid"),
        (ranged("2021", "2020"), "2022", None, "invalid"),
        (ranged("2020-02-30", OPEN), None, None, "invalid"),
        (ranged("2020", OPEN, published="never"), "2022", True, "ok"),
        (THREE["a"], None, None, "underspecified"),
    ],
)
def test_in_force_on_a_node_and_on_a_map(engine, source, on, in_force, status):
    for argument in (*load(engine, {"s": source}), source):
        (row,) = engine.call("provenance.in_force", [argument, on])
        assert (row["in_force"], row["status"]) == (in_force, status)
        assert (MISSING in (row["findings"] or ())) == (
            status == "underspecified" and on is not None
        )
        assert (row["error"] is not None) == (status == "invalid")
        assert "20" not in (row["error"] or "")


def test_date_order_reaches_stored_dates_and_strict_raises(engine):
    arguments = [ranged("03/04/2025", OPEN), "2025-03-20"]
    for order, in_force in (("mdy", True), ("dmy", False)):
        (row,) = engine.call("provenance.in_force", [*arguments, {"date_order": order}])
        assert row["in_force"] is in_force
    with pytest.raises(CallError, match=r"source\.effective_from: the date is ambiguous"):
        engine.call("provenance.in_force", [*arguments, {"strict": True}])


def test_governing_is_the_same_from_any_edition(engine):
    expected = {
        "2017-01-01": (None, True, "ok"),
        "2019-12-31": (node("a"), True, "ok"),
        "2020-01-01": (node("b"), True, "ok"),
        "2021-09-01": (None, True, "ok"),
        "2022-01-15": (node("c"), False, "uncertain"),
        "2030-01-01": (node("c"), True, "ok"),
        "2019-12-01..2020-01-31": (None, False, "uncertain"),
    }
    for source in load(engine, THREE, "b>a", "c>b"):
        for on, answer in expected.items():
            rows = engine.call("provenance.governing", [source, on])
            assert fields(rows, "edition", "certain", "status") == [answer]


@pytest.mark.parametrize(
    ("old", "new", "on", "key", "certain"),
    [
        (ranged("2010"), ranged("2020", OPEN), "2022", "new", True),
        (ranged("2010"), ranged("2020", OPEN), "2015", "old", False),
        (ranged("2010", OPEN), ranged("2020", OPEN), "2022", "new", True),
        (ranged("2010", OPEN), ranged("2020", "2020"), "2022", None, True),
        (ranged("2010", "2025"), ranged("2020", OPEN), "2022", "new", False),
        (ranged("2010", "2025"), {}, "2022", "old", False),
        (ranged("2010", "2015"), {}, "2022", None, False),
        (ranged("junk"), ranged("2020", OPEN), "2022", "new", True),
        (
            ranged("2010", "2015"),
            ranged("2020", effective_from_confidence="low"),
            "2022",
            None,
            False,
        ),
    ],
)
def test_governing_with_untidy_ranges(engine, old, new, on, key, certain):
    load(engine, {"old": old, "new": new}, "new>old")
    rows = engine.call("provenance.governing", [node("old"), on])
    assert fields(rows, "citation_key", "certain") == [(key, certain)]


def test_a_fork_is_reported_and_not_settled(engine):
    sources = {"a": THREE["a"], "x": ranged("2020", OPEN), "y": ranged("2021", OPEN)}
    for source in load(engine, sources, "y>a", "x>a"):
        rows = engine.call("provenance.governing", [source, "2023-01-01"])
        assert fields(rows, "edition", "certain", "candidates", "findings", "status") == [
            (None, False, ["x", "y"], ["TEMPORAL-SUPERSESSION-FORK"], "uncertain")
        ]
        rows = engine.call("provenance.history", [source])
        assert fields(rows, "citation_key", "position", "status") == [
            ("a", 0, "ok"),
            ("x", 1, "uncertain"),
            ("y", 1, "uncertain"),
        ]


@pytest.mark.parametrize("edges", [["b>a", "c>b", "b>c"], ["b>a", "c>b", "c>c"]])
def test_a_cycle_is_reported(engine, edges):
    load(engine, THREE, *edges)
    for name, more in (("governing", ["2019-01-01"]), ("history", [])):
        rows = engine.call(f"provenance.{name}", [node("a"), *more])
        assert fields(rows, "edition", "status", "findings") == [
            (None, "invalid", ["TEMPORAL-SUPERSESSION-CYCLE"])
        ]


def test_history_passes_over_repeated_and_redundant_edges(engine):
    load(engine, THREE, "b>a", "c>b", "c>a", "c>b")
    rows = engine.call("provenance.history", [node("b")])
    assert fields(rows, "edition", "position", "joins", "findings") == [
        (node("a"), 0, None, []),
        (node("b"), 1, ["met_by"], []),
        (node("c"), 2, ["after"], []),
    ]
    assert rows[2]["description"] == (
        "'c' (effective from 2022-01 with no end) supersedes 'b'. "
        "It appears to take effect after a gap."
    )


@pytest.mark.parametrize(
    ("new", "joins"),
    [
        (ranged("2019-06-01", OPEN), {"overlapped_by"}),
        (ranged("2020-01", OPEN), {"met_by", "after"}),
        (ranged("2020-01-01"), {"met_by"}),
        (ranged("2019-06-01"), {"during", "finishes", "overlapped_by"}),
        (ranged("2018-01-01", "2019-12-31"), {"equals"}),
        (ranged("2020-01-01", "9999-12-31"), {"met_by"}),
        (ranged("2020-01-01", OPEN, effective_from_confidence="low"), None),
        (ranged("2021", "2020"), None),
        ({"published": "2020-01-01"}, None),
    ],
)
def test_joins(engine, new, joins):
    _, row = engine.call("provenance.history", [{**new, "supersedes": THREE["a"]}])
    assert (row["joins"] and set(row["joins"])) == joins


def test_maps_name_one_another_by_key(engine):
    a = {"citation_key": "a", "superseded_by": "b", **THREE["a"]}
    b = {"citation_key": "b", **THREE["b"]}
    rows = engine.call("provenance.governing", [[b, a], "2019-01-01"])
    assert fields(rows, "edition", "certain") == [(a, True)]
    rows = engine.call("provenance.governing", [a, "2020-06-01"])
    assert fields(rows, "edition", "certain", "findings") == [
        (None, False, ["TEMPORAL-UNKNOWN-REFERENCE"])
    ]


def test_stored_dates_of_every_type(memgraph):
    (row,) = memgraph.query("""
        WITH {effective_from: localDateTime('2020-01-01T23:00:00'), kept: duration('P90000D'),
              effective_to: date('2020-12-31')} AS source
        CALL provenance.governing(source, date('2020-01-01')) YIELD edition RETURN edition
    """)
    assert row["edition"] == {"effective_from": "2020-01-01T23:00:00", "effective_to": "2020-12-31"}
    memgraph.query("""
        CREATE (:Source {effective_from: date('0000-01-01'), effective_to: point({x: 1, y: 2}),
                         citation_key: point({x: 1, y: 2})})
    """)
    rows = memgraph.query("MATCH (s:Source) CALL provenance.audit([s]) YIELD code RETURN code")
    assert [row["code"] for row in rows] == ["TEMPORAL-UNREADABLE-VALUE"] * 2
