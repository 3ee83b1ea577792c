"""The counting rules done the slow way, a day at a time, sharing no code with the engine."""

from datetime import date, timedelta
from functools import cache

import holidays
from dateutil.relativedelta import relativedelta

DAY = timedelta(1)


@cache
def _holidays(calendar):
    country, _, subdivision = calendar.partition("-")
    return holidays.country_holidays(country, subdiv=subdivision or None)


def is_open(day, rule):
    return not (
        day.strftime("%a").lower() in rule.get("weekend", ["sat", "sun"])
        or day in rule.get("closed_days", [])
        or ("calendar" in rule and day in _holidays(rule["calendar"]))
    )


def disregarded(day, rule):
    return any(first <= day <= last for first, last in rule.get("disregard", []))


def ends_month(day):
    return (day + DAY).day == 1


def snap(day, rule):
    every = {"month_end": 1, "quarter_end": 3, "year_end": 12}.get(rule.get("snap_to"))
    while every and not (ends_month(day) and day.month % every == 0):
        day += DAY
    return day


def far_end(anchor, rule, backward=False, rolls=True):
    step = -DAY if backward else DAY
    counted = rule.get("anchor_day") == "counted"
    origin = snap(anchor, rule) - (step if counted else timedelta())
    months = 12 * rule.get("window_years", 0) + rule.get("window_months", 0)
    day = origin + relativedelta(months=-months if backward else months)
    end_to_end = rule.get("month_end", "end_to_end" if counted else None) == "end_to_end"
    if end_to_end and ends_month(origin) and not (counted and backward):
        day += relativedelta(day=31)
    elif day.day != origin.day and rule.get("rounding") == "up":
        day += DAY

    business = rule.get("day_count") == "business"
    passed = [origin + step * n for n in range(1, abs((day - origin).days) + 1)]
    plain = sum(disregarded(d, rule) for d in passed) + 7 * rule.get("window_weeks", 0)
    for needs_open in [False] * plain + [business] * rule.get("window_days", 0):
        day += step
        while disregarded(day, rule) or (needs_open and not is_open(day, rule)):
            day += step

    if rule.get("clear_days"):
        day += step
        while business and not is_open(day, rule):
            day += step
    day = day.replace(day=min(day.day, rule.get("cap_day", 31)))
    while rolls and rule.get("roll", "none") != "none" and not is_open(day, rule):
        day += DAY if rule["roll"] == "following" else -DAY
    return day


def lookback(now, rule):
    end = snap(now, rule) - (DAY if rule.get("anchor_day") == "outside" else timedelta())
    return far_end(now, rule, backward=True, rolls=False), end


def active(trigger, rule, now):
    start = trigger + (DAY if rule.get("anchor_day") == "outside" else timedelta())
    return start <= now <= far_end(trigger, rule)


def bgb_end(event, months, first_day_counts):
    """BGB 188(2) and (3), word for word."""
    year, month = divmod(12 * event.year + event.month - 1 + months, 12)
    try:
        corresponding = date(year, month + 1, event.day)
    except ValueError:
        return date(year, month + 1, 1) + relativedelta(day=31)
    return corresponding - DAY if first_day_counts else corresponding
