"""Dates and timelines, crowded around the ends of months where the mistakes are."""

from calendar import monthrange
from datetime import date, timedelta

from hypothesis import strategies as st


def _day(year, month, number):
    return date(year, month, min(number, monthrange(year, month)[1]))


dates = st.builds(
    _day,
    st.integers(2023, 2025),
    st.sampled_from([1, 2, 2, 3, 4, 5, 8, 11, 12]),
    st.sampled_from([1, 2, 15, 27, 28, 29, 30, 31]),
) | st.dates(date(2023, 1, 1), date(2025, 12, 31))


def spans(longest):
    return st.builds(lambda first, n: (first, first + timedelta(n)), dates, st.integers(0, longest))


lengths = st.fixed_dictionaries(
    {},
    optional={
        "window_years": st.integers(0, 1),
        "window_months": st.integers(0, 13),
        "window_weeks": st.integers(0, 3),
        "window_days": st.integers(0, 40),
    },
).filter(lambda timeline: any(timeline.values()))

COUNTING = {
    "anchor_day": st.sampled_from(["free", "counted", "outside"]),
    "month_end": st.sampled_from(["corresponding", "end_to_end"]),
    "rounding": st.sampled_from(["down", "up"]),
    "day_count": st.sampled_from(["calendar", "business"]),
    "roll": st.sampled_from(["none", "following", "preceding"]),
    "count_direction": st.sampled_from(["forward", "backward"]),
    "clear_days": st.booleans(),
    "calendar": st.sampled_from(["IE", "GB-ENG", "US-DC"]),
    "closed_days": st.lists(dates, max_size=3),
    "weekend": st.sampled_from([["fri", "sat"], ["sun"], []]),
    "disregard": st.lists(spans(20), max_size=3),
    "snap_to": st.sampled_from(["month_end", "quarter_end", "year_end"]),
    "cap_day": st.integers(1, 31),
}


@st.composite
def options(draw, most=5):
    """A few options at a time, so that each is also met nearly alone."""
    names = draw(st.lists(st.sampled_from(list(COUNTING)), max_size=most, unique=True))
    return {name: draw(COUNTING[name]) for name in names}
