"""What only a real server can show: atomicity, concurrent writers and termination."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from neo4j.exceptions import Neo4jError

from benchmarks.intervals.networks import as_constraints, random_network
from tests.intervals.support import graph_of, one
from tests.support.cases import node

RELATE = (
    "MATCH (a {id: $a}), (b {id: $b}) "
    "CALL allen.relate(a, 'before', b) YIELD accepted RETURN accepted"
)


def contents(memgraph):
    nodes = memgraph.query("MATCH (n) RETURN id(n), properties(n) ORDER BY id(n)")
    return nodes, memgraph.query("MATCH ()-[e]->() RETURN id(e), properties(e) ORDER BY id(e)")


def test_a_refusal_leaves_the_graph_as_it_was(memgraph):
    guess = {"defeasible": True}
    memgraph.load(graph_of([("a", "b", "b"), ("b", "b", "c"), ("a", "b", "c", guess)]))
    before = contents(memgraph)
    row = one(memgraph, "relate", node("c"), "meets", node("a"), {"replace": True})
    assert row["accepted"] is False
    assert contents(memgraph) == before


def test_acceptance_adds_one_edge_and_nothing_else(memgraph):
    memgraph.load(graph_of([("a", "b", "b")], c={}))
    nodes, edges = contents(memgraph)
    one(memgraph, "relate", node("b"), "m|b", node("c"), {"source": "diary"})
    nodes_after, [*edges_after, added] = contents(memgraph)
    assert (nodes_after, edges_after) == (nodes, edges)
    assert added[1] == {"relations": ["before", "meets"], "source": "diary", "defeasible": False}


def test_later_rows_of_one_query_see_earlier_assertions(memgraph):
    memgraph.load(graph_of(a={}, b={}, c={}))
    rows = memgraph.query(
        "UNWIND [['a', 'b'], ['b', 'c'], ['c', 'a']] AS pair "
        "MATCH (a {id: pair[0]}), (b {id: pair[1]}) "
        "CALL allen.relate(a, 'before', b) YIELD accepted RETURN accepted"
    )
    assert sorted(row["accepted"] for row in rows) == [False, True, True]


@pytest.mark.parametrize("first_commits_early", [False, True])
def test_of_two_writers_that_contradict_each_other_one_fails(memgraph, first_commits_early):
    """The two new edges share no node, so the server alone would let both through."""
    memgraph.load(graph_of([("b", "before", "c"), ("d", "before", "a")]))
    with memgraph.driver.session() as one_session, memgraph.driver.session() as other_session:
        first, second = one_session.begin_transaction(), other_session.begin_transaction()
        second.run("MATCH (n) RETURN count(n)").consume()
        assert first.run(RELATE, a="a", b="b").single()["accepted"] is True
        if first_commits_early:
            first.commit()
        with pytest.raises(Neo4jError, match=r"(?i)serializ|conflict"):
            second.run(RELATE, a="c", b="d").consume()
        if not first_commits_early:
            first.commit()
    assert memgraph.query(RELATE, a="c", b="d")[0]["accepted"] is False


def test_writers_in_different_clusters_do_not_collide(memgraph):
    members = [(m, "WITHIN", r) for m, r in zip("abcdpq", [*"ppqq", "root", "root"], strict=True)]
    memgraph.load(graph_of(members))
    with memgraph.driver.session() as one_session, memgraph.driver.session() as other_session:
        first, second = one_session.begin_transaction(), other_session.begin_transaction()
        first.run(RELATE, a="a", b="b").consume()
        second.run(RELATE, a="c", b="d").consume()
        first.commit()
        second.commit()
    assert memgraph.query("MATCH ()-[e:ALLEN]->() RETURN count(e)")[0][0] == 2


def test_a_long_search_stops_when_it_is_terminated(memgraph):
    search = "CALL allen.infer($hard, {max_steps: 1000000000}) YIELD exact RETURN count(*)"
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(
            memgraph.query, search, hard=as_constraints(random_network(150, 9, 1))
        )
        while not (found := [t for t in memgraph.query("SHOW TRANSACTIONS") if search in t[2]]):
            assert not running.done()
        time.sleep(0.5)  # Let it get as far as the search.
        memgraph.query(f"TERMINATE TRANSACTIONS '{found[0][1]}'")
        with pytest.raises(Exception, match=r"(?i)abort|terminat"):
            running.result(timeout=30)
