"""The calls that walk a rule's edges: evaluating it, its coming changes, and exclusions."""

from collections.abc import Iterator
from datetime import date

from ...dates.reading import DATE_ORDER
from ...errors import DataError, Invalid, Status, required
from ...graph import Node
from ...limits import MAX_ROWS
from ...rules import changes as coming
from ...rules.answer import Answer
from ...rules.evaluation import Inquiry, inquiries
from ...rules.exclusions import Block, Claim, blocks
from ...rules.rule import Rule, read_node
from ...rules.scenario import Scenario, read_layer
from ...values import read_list, read_map
from ...windows.each import DATE_PROPERTY
from ..declaration import ASSUMPTIONS, Field, Row, Type, declare, failure
from ..request import Request
from .arguments import WINDOW_OPTIONS, whole_date

MAX_CLAIMS = 10_000

SCENARIO_OPTIONS = (*WINDOW_OPTIONS, DATE_PROPERTY)
EDGE = Field("edge", Type.STRING, "The type of the edge to the timeline.")
TIMELINE_ID = Field("timeline_id", Type.STRING, "The timeline's `id`.")
BLOCK_FIELDS = (
    Field("blocked_by", Type.LIST, "The claimed rules that shut it out, as nodes."),
    Field("blocked_by_ids", Type.STRINGS, "Their ids."),
    Field("until", Type.DATE, "The latest lock-in's end; null if a claim has no known end."),
    Field("free_from", Type.DATE, "The day after that."),
    ASSUMPTIONS,
)


def read_scenario(request: Request, value: object, name: str = "scenario") -> Scenario:
    order, date_property = request.option(DATE_ORDER), request.option(DATE_PROPERTY)
    return Scenario([read_layer(value, name)], request.graph, order, date_property)


@declare(
    "timeline.evaluate",
    fields=[
        Field("state", Type.STRING, "Where this timeline stands on `now`."),
        EDGE,
        Field("timeline_node", Type.NODE, "The timeline."),
        TIMELINE_ID,
        Field("start", Type.DATE, "The window's first day, or a deadline's base date."),
        Field("end", Type.DATE, "The window's last day, or the deadline."),
        Field("summary", Type.MAP, "The answer as JSON values, ready for a prompt."),
        ASSUMPTIONS,
    ],
    options=SCENARIO_OPTIONS,
    example="""MATCH (rule {id: 'IE_RELIEF_KEEP'})
        CALL timeline.evaluate(rule, {now: '2026-06-01', trigger_date: '2025-04-01'})
        YIELD timeline_id, state, summary RETURN timeline_id, state, summary""",
)
def evaluate(request: Request, rule: object, scenario: object) -> list[Row]:
    """What does each of a rule's timelines say about someone's dates?"""
    dates = read_scenario(request, scenario)
    rows: list[Row] = []
    for inquiry in inquiries(Rule(read_node(rule, "rule")), dates, request.options):
        request.graph.checkpoint()
        answer = inquiry.evaluate()
        rows.append(
            {
                "state": answer.state,
                "timeline_node": inquiry.link and inquiry.link.node,
                "start": answer.start,
                "end": answer.end,
                "summary": answer.summary,
                "assumptions": answer.assumptions,
                **_about(inquiry, answer, answer.description),
            }
        )
    return rows


def _about(inquiry: Inquiry, answer: Answer, description: str) -> Row:
    return {
        "edge": inquiry.link and inquiry.link.edge,
        "timeline_id": inquiry.timeline_id,
        "status": answer.status,
        "description": description,
        "error": answer.error,
    }


@declare(
    "timeline.changes",
    fields=[
        Field("date", Type.DATE, "The first day with the new answer; null in a row about a fault."),
        Field("rule_id", Type.STRING, "The rule's `id`."),
        TIMELINE_ID,
        EDGE,
        Field("before", Type.STRING, "The state on the day before, as `evaluate` gives it."),
        Field("after", Type.STRING, "The state on that day."),
        Field("events_before", Type.INTEGER, "The events in the window on the day before."),
        Field("events_after", Type.INTEGER, "The events in the window on that day."),
    ],
    options=SCENARIO_OPTIONS,
    example="""MATCH (rule {id: 'IE_RELIEF_KEEP'}) WITH collect(rule) AS rules
        CALL timeline.changes(rules, {now: '2026-01-01', trigger_date: '2025-04-01'}, '2027-12-31')
        YIELD date, timeline_id, before, after RETURN date, timeline_id, before, after""",
)
def changes(request: Request, rules: object, scenario: object, until: object) -> list[Row]:
    """On which coming days does any answer change?"""
    dates, day = read_scenario(request, scenario), whole_date(request, until, "until")
    items = [rules] if isinstance(rules, Node) else read_list(required(rules, "rules"), "rules")
    last = required(day, "until")
    rows: list[Row] = []
    seen = set()
    for index, item in enumerate(items):
        request.graph.checkpoint()
        try:
            rule = Rule(read_node(item, f"rules[{index}]"))
        except DataError as error:
            rows.append(failure(error))
        else:
            for inquiry in [] if rule in seen else inquiries(rule, dates, request.options):
                rows += _changes(inquiry, last)
            seen.add(rule)
        if len(rows) > MAX_ROWS:
            break
    return sorted(rows, key=lambda row: ("date" not in row, str(row.get("date"))))


def _changes(inquiry: Inquiry, until: date) -> Iterator[Row]:
    try:
        found = list(coming.changes(inquiry, until))
    except DataError as error:
        found = [Answer.failed(error)]
    for each in found:
        answer = each if isinstance(each, Answer) else each.after
        row = _about(inquiry, answer, f"{inquiry.rule.name}: {each.description}")
        if isinstance(each, coming.Change):
            row.update(date=each.day, before=each.before.state, after=each.after.state)
            row.update(events_before=each.before.events, events_after=each.after.events)
        yield row | {"rule_id": inquiry.rule.id}


@declare(
    "timeline.is_blocked",
    fields=[Field("blocked", Type.BOOLEAN, "Whether a claim shuts the rule out."), *BLOCK_FIELDS],
    options=WINDOW_OPTIONS,
    example="""MATCH (rule {id: 'IE_RELIEF_ESOS'}), (keep {id: 'IE_RELIEF_KEEP'})
        CALL timeline.is_blocked(rule, [{rule: keep, trigger_date: '2025-04-01'}], '2026-06-01')
        YIELD blocked, blocked_by_ids, free_from RETURN blocked, blocked_by_ids, free_from""",
)
def is_blocked(request: Request, rule: object, claims: object, now: object) -> Row:
    """Do some claims shut a rule out, and until when?"""
    today, made, faults = _read_claims(request, claims, now)
    subject = Rule(read_node(rule, "rule"))
    block = blocks(made).get(subject, Block(subject, today))
    if faults and not block.blocked:
        return next((row for row in faults if row["error"]), faults[0])
    return _block_row(block)


@declare(
    "timeline.blocked",
    fields=[
        Field("blocked_rule", Type.NODE, "A rule that is shut out, or that may be."),
        Field("blocked_rule_id", Type.STRING, "Its `id`."),
        Field("blocked", Type.BOOLEAN, "True; or null or false where the status shows doubt."),
        *BLOCK_FIELDS,
    ],
    options=WINDOW_OPTIONS,
    example="""MATCH (keep {id: 'IE_RELIEF_KEEP'})
        CALL timeline.blocked([{rule: keep, trigger_date: '2025-04-01'}], '2026-06-01')
        YIELD blocked_rule_id, until, description RETURN blocked_rule_id, until, description""",
)
def blocked(request: Request, claims: object, now: object) -> list[Row]:
    """Which rules do some claims shut out?"""
    _, made, faults = _read_claims(request, claims, now)
    found = sorted(blocks(made).values(), key=lambda block: (block.rule.id or "", block.rule.name))
    rows = [
        {"blocked_rule": block.rule.node, "blocked_rule_id": block.rule.id, **_block_row(block)}
        for block in request.graph.watch(found)
        if block.blocked or block.status is not Status.OK
    ]
    return rows + faults


def _read_claims(
    request: Request, claims: object, now: object
) -> tuple[date, list[Claim], list[Row]]:
    """`now`, the claims that could be read, and a row for each that could not."""
    day = whole_date(request, now, "now")
    items = read_list(required(claims, "claims"), "claims")
    if len(items) > MAX_CLAIMS:
        raise Invalid("claims", f"the list is limited to {MAX_CLAIMS:,} claims")
    today, made, faults = required(day, "now"), [], []
    for index, item in enumerate(request.graph.watch(items)):
        name = f"claims[{index}]"
        try:
            claim = (
                {"rule": item} if isinstance(item, Node) else read_map(required(item, name), name)
            )
            dates = read_scenario(request, claim, name)
            rule = Rule(read_node(claim.get("rule"), f"{name}.rule"))
            made.append(Claim(rule, dates, today, request.options))
        except DataError as error:
            faults.append(failure(error))
    return today, made, faults


def _block_row(block: Block) -> Row:
    return {
        "blocked": block.blocked,
        "blocked_by": [rule.node for rule in block.blocked_by],
        "blocked_by_ids": [rule.id for rule in block.blocked_by],
        "until": block.until,
        "free_from": block.free_from,
        "assumptions": block.assumptions,
        "status": block.status,
        "description": block.description,
        "error": block.error,
    }


CALLS = (evaluate, changes, is_blocked, blocked)
