"""The reasoning against brute force, and against arguments of any shape."""

from datetime import date, timedelta
from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sources.editions import OPEN, build, ranged
from timeline_engine.calls.provenance import CALLS, audit, governing, history, in_force
from timeline_engine.graph import MemoryGraph
from timeline_engine.sources.notice import source_notice

spans = st.builds(lambda a, n: range(a, a + n), st.integers(0, 8), st.integers(1, 3))


def text(span):
    first, last = (date(2024, 2, 25) + timedelta(days) for days in (span[0], span[-1]))
    return f"{first}..{last}"


@settings(max_examples=400)
@given(spans, spans, spans)
def test_in_force_is_what_every_possible_day_agrees_on(start, end, on):
    verdicts = {s <= day <= e for s, e, day in product(start, end, on) if s <= e}
    (row,) = in_force.rows(MemoryGraph(), [ranged(text(start), text(end)), text(on)])
    assert row["in_force"] == (next(iter(verdicts)) if len(verdicts) == 1 else None)
    assert (row["status"] == "invalid") == (not verdicts)


@settings(max_examples=300)
@given(st.lists(st.tuples(spans, st.none() | spans), min_size=1, max_size=3), spans)
def test_a_certain_edition_governs_whichever_days_are_meant(ranges, on):
    sources = {str(n): ranged(text(s), text(e) if e else OPEN) for n, (s, e) in enumerate(ranges)}
    graph, nodes = build(sources, *(f"{n + 1}>{n}" for n in range(len(ranges) - 1)))
    (row,) = governing.rows(graph, [nodes["0"], text(on)])
    choices = [
        [(s, e) for s in ss for e in ee or [None] if e is None or s <= e] for ss, ee in ranges
    ]
    for day, *world in product(on, *choices):
        running = [
            str(n)
            for n, (start, end) in enumerate(world)
            if start <= day
            and (all(s > day for s, _ in world[n + 1 :]) if end is None else day <= end)
        ]
        newest = running[-1] if running else None
        assert newest in (None, *row["candidates"])
        assert not row["certain"] or row["citation_key"] == newest


@settings(max_examples=200)
@given(st.lists(st.tuples(*[st.sampled_from("abcde")] * 2), max_size=7))
def test_cycles_and_forks_against_the_transitive_closure(edges):
    reach = set(edges)
    joined = reach | {(b, a) for a, b in edges} | {(a, a) for a in "abcde"}
    for via, a, b in product("abcde", repeat=3):
        for relation in (reach, joined):
            if (a, via) in relation and (via, b) in relation:
                relation.add((a, b))
    chain = [key for key in "abcde" if ("a", key) in joined]
    graph, nodes = build({key: {} for key in "abcde"}, *map(">".join, edges))
    rows = audit.rows(graph, [[nodes[key] for key in chain]])
    cyclic = {key for key in chain if (key, key) in reach}
    assert {row["key"] for row in rows if row["code"].endswith("CYCLE")} == cyclic
    if not cyclic:
        unordered = any({(a, b), (b, a)}.isdisjoint(reach) for a, b in combinations(chain, 2))
        assert any(row["code"].endswith("FORK") for row in rows) == unordered
        listed = [row["citation_key"] for row in history.rows(graph, [nodes["a"]])]
        assert sorted(listed) == chain
        assert not any(pair in reach for pair in combinations(listed, 2))


NAMES = """citation_key event_id version_key version_family_id date published effective_from
    effective_to open_ended published_precision effective_to_confidence published_method year doi
    citation_confidence supersedes superseded_by governed_by known_versions arxiv_id venue"""
scalars = (
    st.sampled_from([None, True, "a", "b", "", "2020", "2021-03", "low", date.min, date.max])
    | st.floats()
    | st.integers(-(2**63), 2**63 - 1)
    | st.timedeltas()
    | st.text(max_size=5)
)
keys = st.sampled_from(NAMES.split())
maps = st.dictionaries(keys, scalars | st.lists(scalars, max_size=2), max_size=8)
records = st.dictionaries(keys, scalars | maps | st.lists(maps, max_size=2), max_size=8)


@given(scalars | records | st.lists(scalars | records, max_size=3), scalars, scalars)
def test_any_arguments_give_explained_rows(first, second, third):
    arguments = first, second, third
    rows = [row for c in CALLS for row in c.rows(MemoryGraph(), arguments[: len(c.arguments)])]
    assert len(rows) >= len(CALLS) - 1  # Only the audit may have nothing to say.
    for row in rows:
        assert row["description"]
        assert (row["error"] is not None) == (row["status"] == "invalid")


@given(st.dictionaries(keys, scalars), st.dictionaries(keys, scalars))
def test_a_notice_never_raises(old, new):
    graph, nodes = build({"old": old, "new": new}, "new>old")
    notice = source_notice(nodes["old"], date(2021, 3, 15), graph)
    assert notice is None or notice.sentence.endswith(".")


def test_a_chain_longer_than_the_stack():
    sources = {f"e{n}": ranged(f"{n:04}-01-01", f"{n:04}-12-31") for n in range(1, 3001)}
    edges = [f"e{n + 1}>e{n}" for n in range(1, 3000)]
    graph, nodes = build(sources, *edges)
    assert governing.rows(graph, [nodes["e1"], "2500"])[0]["citation_key"] == "e2500"
    graph, nodes = build(sources, *edges, "e1>e3000")
    assert len(audit.rows(graph, [list(nodes.values())])) == 3000
