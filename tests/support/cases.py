"""Where the cases with known answers are."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
PUBLIC = ROOT.parent / "shared" / "cases" / "public"


def json_lines(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def public_file(name):
    """Other people's data, which is not ours to ship: the test skips where it is absent."""
    if not (PUBLIC / name).exists():
        pytest.skip(f"the public data set {name} is not beside this checkout")
    return PUBLIC / name


def node(id):
    """A node as an argument to a runner, or as it appears in a row."""
    return {"$node": id}
