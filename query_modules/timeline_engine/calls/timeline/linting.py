"""Reporting the faults in a rule graph."""

from itertools import islice

from ...dates.reading import DATE_ORDER
from ...errors import DataError, required
from ...graph import Node
from ...limits import MAX_ROWS
from ...rules import lint as checks
from ...rules.rule import id_of, read_node
from ...values import read_list
from ..declaration import Field, Row, Type, declare, failure
from ..request import Request


@declare(
    "timeline.lint",
    fields=[
        Field("code", Type.STRING, "The kind of fault."),
        Field("severity", Type.STRING, "`error`, `warning` or `info`."),
        Field("subject", Type.NODE, "The node that has it."),
        Field("subject_id", Type.STRING, "That node's `id`."),
    ],
    options=(DATE_ORDER,),
    example="""MATCH (n) WITH collect(n) AS nodes
        CALL timeline.lint(nodes) YIELD code, severity, description
        RETURN code, severity, description""",
)
def lint(request: Request, nodes: object) -> list[Row]:
    """What is wrong with these rules and timelines?"""
    items = [nodes] if isinstance(nodes, Node) else read_list(required(nodes, "nodes"), "nodes")
    subjects = []
    rows: list[Row] = []
    for index, item in enumerate(request.graph.watch(items)):
        try:
            subjects.append(read_node(item, f"nodes[{index}]"))
        except DataError as error:
            if len(rows) <= MAX_ROWS:
                rows.append(failure(error))
    findings = checks.lint(subjects, request.option(DATE_ORDER), request.graph)
    return rows + [
        {
            "code": finding.check.code,
            "severity": finding.check.severity,
            "subject": finding.subject,
            "subject_id": id_of(finding.subject),
            "description": finding.description,
        }
        for finding in islice(findings, MAX_ROWS + 1)
    ]


CALLS = (lint,)
