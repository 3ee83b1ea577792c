"""The relations, their tables and their spellings."""

from datetime import date, datetime, timedelta, timezone
from itertools import product

import pytest
from hypothesis import given

from tests.intervals import oracle
from tests.intervals.support import ask, chances, one
from timeline_engine.dates.partial import PartialDate
from timeline_engine.intervals.algebra import ANY, union
from timeline_engine.intervals.dated import possible_relations
from timeline_engine.intervals.tractable import CONVEX, ORD_HORN, POINTISABLE


def test_composition_is_what_three_intervals_allow():
    table = {pair: set() for pair in product(oracle.NAMES, repeat=2)}
    for spans in oracle.solutions([], names="abc"):
        a, b, c = (spans[name] for name in "abc")
        table[oracle.relation(a, b), oracle.relation(b, c)].add(oracle.relation(a, c))
    assert sum(map(len, table.values())) == 409
    for (first, second), expected in table.items():
        assert set(ask("compose", first, second)["relations"]) == expected


def test_converse():
    for name, converse in oracle.CONVERSE.items():
        assert ask("converse", name)["relations"] == [converse]


@pytest.mark.parametrize(("family", "size"), [(CONVEX, 82), (POINTISABLE, 187), (ORD_HORN, 867)])
def test_tractable_families(family, size):
    assert len(family.members) == size
    for label in range(1, ANY + 1, 7):
        pieces = family.split(label)
        assert union(pieces) == sum(pieces) == label
        assert all(family.hull(piece) == piece for piece in pieces)


@pytest.mark.parametrize(
    ("written", "relations"),
    [
        ("BEFORE", ["before"]),
        (["Met-By", " overlapped by ", "startedBy"], ["met_by", "overlapped_by", "started_by"]),
        (["<", "bi", "=", "b"], ["before", "after", "equals"]),
        ("m | o, di", ["meets", "overlaps", "contains"]),
    ],
)
def test_spellings(engine, written, relations):
    assert one(engine, "compose", written, "equals")["relations"] == relations


def test_a_misspelt_relation_names_the_nearest(engine):
    row = one(engine, "converse", ["durring"])
    assert row["error"] == "relations: 'durring' is not a relation; did you mean 'during'?"


def at(hour, minute=0, offset=None):
    zone = None if offset is None else timezone(timedelta(hours=offset))
    return datetime(2025, 3, 1, hour, minute, tzinfo=zone)


@pytest.mark.parametrize(
    ("dates", "relations"),
    [
        (["2025-01-01", "2025-01-31", date(2025, 2, 1), date(2025, 2, 28)], ["meets"]),
        (["2025-01-01", "2025-01-31", "2025-01-31", "2025-02-28"], ["overlaps"]),
        (["2025-01-31", "2025-01-31", "2025-01-01", "2025-01-31"], ["finishes"]),
        (["0001-01-01", "9999-12-31", "2025", "2026"], ["contains"]),
        (["2025-01-01", "2025-01", "2025-02-01", "2025-03"], ["before", "meets"]),
        ([at(10), at(11), at(11), at(12)], ["meets"]),
        ([at(10, 45), at(11, 15), "2025-03-01T10:00", "1 March 2025 11:00"], ["overlapped_by"]),
        (["2025-03-01T10:00Z", "2025-03-01T1100Z", "2025-03-01T06:00-05:00", at(12)], ["meets"]),
        (["2025-03-01 09:00", "2025-03-01T10:00:00.000001", at(10), at(11)], ["overlaps"]),
        ([at(0), "2025-03-02T00:00:00", "2025-03-01", "2025-03-01"], ["equals"]),
    ],
)
def test_relation(engine, dates, relations):
    row = one(engine, "relation", *dates)
    assert row["relations"] == relations
    assert row["status"] == ("ok" if len(relations) == 1 else "uncertain")


def test_offsets_are_honoured_and_mixing_clocks_is_said():
    row = ask("relation", at(10, offset=0), at(11, offset=0), at(12, offset=1), at(13, offset=1))
    assert row["relations"] == ["meets"]
    assert "UTC" not in row["description"]
    assert "UTC" in ask("relation", at(10, offset=0), at(11), at(12), at(13))["description"]


@pytest.mark.parametrize(
    ("dates", "status"),
    [
        (["2025-02-02", "2025-02-01", "2025", "2025"], "invalid"),
        ([at(10), at(10), "2025", "2025"], "invalid"),
        (["2025-03-01T10:00[Europe/Dublin]", "2026", "2025", "2025"], "invalid"),
        (["2025-03-01T10:00..2025-03-05", "2026", "2025", "2025"], "invalid"),
        ([None, "2025", "2025", "soon"], "invalid"),
        (["2025", None, "2025", "2025"], "underspecified"),
    ],
)
def test_relation_without_an_answer(engine, dates, status):
    row = one(engine, "relation", *dates)
    assert (row["relations"], row["status"]) == (None, status)
    assert "2025" not in (row["error"] or "")


@given(chances)
def test_partial_dates_give_the_relations_of_all_their_days(chance):
    days = [range(n := chance.randint(1, 6), n + chance.randint(1, 3)) for _ in range(4)]
    expected = {
        oracle.relation((s, e + 1), (t, f + 1))
        for s, e, t, f in product(*days)
        if s <= e and t <= f
    }
    spans = [PartialDate(date(2025, 3, span[0]), date(2025, 3, span[-1])) for span in days]
    assert set(possible_relations(*spans)) == expected


def test_functions(memgraph):
    [row] = memgraph.query(
        "RETURN allen.converse(allen.compose('o', 'b')), allen.converse(null), "
        "allen.relation(date('2025-01-01'), '2025-01-31', '2025-02-01', '2025-02-28')"
    )
    assert list(row) == [["after"], None, ["meets"]]
