"""What only a real Memgraph can show: its values, its functions and its reloads."""

import pytest

from tests.support.cypher import load_example
from timeline_engine.calls.catalogue import CALLS
from timeline_engine.errors import CallError


def value(memgraph, expression):
    return memgraph.query(f"RETURN {expression}")[0][0]


def test_everything_declared_is_registered(memgraph):
    procedures = dict(
        map(
            tuple, memgraph.query("CALL mg.procedures() YIELD name, is_write RETURN name, is_write")
        )
    )
    functions = {name for (name,) in memgraph.query("CALL mg.functions() YIELD name RETURN name")}
    assert {name: procedures.get(name) for name in CALLS} == {n: c.writes for n, c in CALLS.items()}
    assert functions & set(CALLS) == {name for name, call in CALLS.items() if call.is_function}


def test_the_server_lists_each_field_with_its_declared_type(memgraph):
    listed = memgraph.query("CALL mg.procedures() YIELD name, signature RETURN name, signature")
    signatures = {name: signature.replace("?", "") for name, signature in listed}
    for name, call in CALLS.items():
        fields = signatures[name].rpartition(":: (")[2].removesuffix(")").split(", ")
        assert set(fields) == {f"{field.name} :: {field.type.value}" for field in call.fields}


@pytest.mark.parametrize(
    "day",
    [
        "date('2025-03-15')",
        "localDateTime('2025-03-15T23:59:59')",
        "datetime('2025-03-15T23:30:00-11:00')",
        "datetime('2025-03-15T00:30:00+13:00')",
        "datetime('2025-03-15T00:30:00[Pacific/Auckland]')",
        "'15 March 2025'",
    ],
)
def test_each_temporal_type_is_its_own_local_day(memgraph, day):
    for _ in range(2):  # The second time takes the shortcut.
        assert value(memgraph, f"timeline.deadline({day}, 'P1M') = date('2025-04-15')") is True
    stored = f"CREATE (n {{on: {day}}}) WITH n CALL timeline.deadline(n.on, 'P0D') YIELD deadline"
    assert str(memgraph.query(f"{stored} RETURN deadline")[0][0]) == "2025-03-15"


def test_functions_give_null_for_unknown_and_raise_on_invalid(memgraph):
    assert value(memgraph, "timeline.within_lookback('2025-01-01', 'P1Y', '2025-06-01')") is True
    assert value(memgraph, "timeline.lock_in_active('2024', 'P1Y', '2025-06-01')") is None
    assert value(memgraph, "timeline.lock_in_end(null, 'P1Y')") is None
    assert value(memgraph, "timeline.lock_in_end('junk', 'P1Y', {strict: false})") is None
    with pytest.raises(CallError, match=r"^trigger_date: the text is not a date"):
        value(memgraph, "timeline.lock_in_end('junk', 'P1Y')")


def test_a_function_reads_a_node_afresh_each_time(memgraph):
    memgraph.query("CREATE (:T {window_months: 1})")
    cypher = "MATCH (t:T) RETURN toString(timeline.deadline(date('2025-01-31'), t))"
    assert [memgraph.query(cypher)[0][0] for _ in range(2)] == ["2025-02-28"] * 2
    memgraph.query("MATCH (t:T) SET t.window_months = 2")
    assert [memgraph.query(cypher)[0][0] for _ in range(2)] == ["2025-03-31"] * 2


def test_an_error_never_quotes_a_date(memgraph):
    with (
        memgraph.driver.session() as session,
        pytest.raises(Exception, match="ambiguous") as raised,
    ):
        session.run("RETURN timeline.deadline($day, 'P1D')", day="03/04/1987").consume()
    assert "1987" not in str(raised.value)


def test_awkward_properties_drop_no_row(memgraph):
    memgraph.query(
        "CREATE (:T {n: 1, window_days: 1, at: point({x: 1, y: 2})}), "
        "(:T {n: 2, window_days: 1, since: date('0000-01-01')}), "
        "(:T {n: 3, window_days: point({x: 1, y: 2})}), "
        "(:T {n: 4, window_days: date('0000-01-01')}), "
        "(:T {n: 5, window_days: duration('P1D')}), (:T {n: 6})"
    )
    found = memgraph.query(
        "MATCH (t:T) CALL timeline.deadline('2025-01-01', t) YIELD status "
        "RETURN status ORDER BY t.n"
    )
    assert [status for (status,) in found] == ["ok"] * 2 + ["invalid"] * 3 + ["underspecified"]


def test_a_deleted_node_spoils_only_its_own_answer(memgraph):
    memgraph.query("CREATE (:G {on: '2025-01-01'}), (:G {on: '2025-01-02'})")
    [[ends]] = memgraph.query(
        "MATCH (g:G) WITH g ORDER BY g.on WITH collect(g) AS all "
        "FOREACH (g IN all[..1] | DELETE g) "
        "WITH all CALL timeline.deadline_each(all, 'P1D', {date_property: 'on'}) "
        "YIELD deadline RETURN deadline"
    )
    assert list(map(str, ends)) == ["None", "2025-01-03"]


def test_a_write_conflict_says_what_to_do(memgraph):
    memgraph.query("CREATE (:G {id: 'g', on: '2025-01-01'})")
    options = {"compute": "lock_in", "date_property": "on"}
    with memgraph.driver.session() as rival, rival.begin_transaction() as transaction:
        transaction.run("MATCH (g:G) SET g.seen = true").consume()
        with pytest.raises(CallError, match=r"run it again$"):
            memgraph.call("annotate", [[{"$node": "g"}], "P1Y", "2025-06-01", options])


def test_more_items_than_the_host_allows_rows(memgraph):
    [[size, active]] = memgraph.query(
        "WITH [i IN range(1, 250000) | date({year: 2020 + i % 2 * 5, month: 1, day: 1})] AS days "
        "CALL timeline.lock_in_active_each(days, 'P4Y', date('2026-06-01')) YIELD active "
        "RETURN size(active), size([each IN active WHERE each])"
    )
    assert (size, active) == (250_000, 125_000)


@pytest.mark.parametrize(
    "reload",
    ["mg.load('timeline')", "mg.load('allen')", "mg.load('provenance')", "mg.load_all()"],
)
def test_every_module_survives_a_reload(memgraph, reload):
    load_example(memgraph)
    reads = [call.example for call in CALLS.values() if not call.writes]
    before = [len(memgraph.query(cypher)) for cypher in reads]
    for _ in range(2):
        memgraph.query(f"CALL {reload}")
        assert [len(memgraph.query(cypher)) for cypher in reads] == before
