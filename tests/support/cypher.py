"""Running the Cypher that the project shows to its readers."""

import json
import re

from tests.support.cases import ROOT


def statements(text):
    code = "\n".join(line for line in text.splitlines() if not line.lstrip().startswith("//"))
    return [part.strip() for part in re.split(r";\s*$", code, flags=re.MULTILINE) if part.strip()]


def script(name):
    return statements((ROOT / "cypher" / name).read_text())


def load_example(memgraph):
    for statement in script("example_graph.cypher"):
        memgraph.query(statement)


def as_json(records):
    return json.loads(json.dumps([dict(record) for record in records], default=str))
