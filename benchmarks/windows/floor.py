"""A query module whose calls do no work: what Memgraph charges for the signature alone."""

import sys

import mgp

DATE, STRING = mgp.Nullable[mgp.Date], mgp.Nullable[str]
COMMON = {"assumptions": list, "status": STRING, "description": STRING, "error": STRING}
ROW = {"assumptions": (), "status": "ok", "description": "", "error": None}


def _record(**fields: object) -> object:
    return sys.modules["mgp"].Record(**fields, **ROW)


@mgp.read_proc
def verdicts(dates: object, timeline: object, now: object, options: object = None) -> mgp.Record(
    values=mgp.List[mgp.Nullable[bool]], problems=list, **COMMON
):
    return _record(values=[True] * len(dates), problems=())


@mgp.read_proc
def dates(dates: object, timeline: object, options: object = None) -> mgp.Record(
    values=mgp.List[DATE], problems=list, **COMMON
):
    return _record(values=dates, problems=())


@mgp.read_proc
def row(day: object, timeline: object, now: object, options: object = None) -> mgp.Record(
    active=bool, phase=STRING, end=DATE, earliest=DATE, latest=DATE, days_remaining=int, **COMMON
):
    return _record(active=True, phase="", end=day, earliest=day, latest=day, days_remaining=0)


@mgp.function
def verdict(day: object, timeline: object, now: object, options: object = None):
    return True
