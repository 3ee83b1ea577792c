"""Any value in any position gives a row or a clear error. `make soak` tries many more."""

from random import Random

import pytest

from tests.support.arguments import BOUND, fault, queries, scalars_for
from tests.support.cypher import load_example
from timeline_engine.calls.catalogue import CALLS


@pytest.mark.parametrize("name", CALLS)
def test_a_call(memgraph, name):
    load_example(memgraph)
    assert len(memgraph.query(f"{BOUND} RETURN 1")) == 1
    with memgraph.driver.session() as session:
        for query in queries(name, Random(name), scalars_for(memgraph), count=15):
            assert fault(session, query) is None, query
