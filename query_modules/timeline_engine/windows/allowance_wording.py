"""Descriptions of rolling limits."""

from collections.abc import Sequence

from ..errors import Status
from ..phrases import count_of
from . import assumptions, wording
from .allowance import Allowance
from .rolling import Outlook
from .spells import Spell
from .timeline import Timeline


def describe(timeline: Timeline, answer: Allowance, outlook: Outlook | None = None) -> str:
    lookback = answer.lookback
    counted = count_of(answer.most)
    if answer.days_counted is None:
        counted = f"between {answer.fewest:,} and {counted}"
    sentences = [
        f"The {wording.name(timeline)} from {lookback.start} to {lookback.end} appears to hold "
        f"{counted}{_verdict(answer)}"
    ]
    if answer.status is Status.AMBIGUOUS:
        start = f"start on {lookback.reach.rounded_up}"
        verdict = "perhaps not be satisfied" if answer.satisfied else "perhaps be satisfied"
        sentences.append(wording.other_reading(start, f"the limit would {verdict}").strip())
    if outlook and outlook.longest_stay:
        stay = count_of(outlook.longest_stay)
        sentences.append(f"An unbroken spell from {lookback.now} could last around {stay}.")
    if outlook and outlook.next_available and outlook.next_available != lookback.now:
        sentences.append(f"Another day appears to fit from around {outlook.next_available}.")
    if outlook and outlook.first_breach:
        sentences.append(f"A window first appears to go over on {outlook.first_breach}.")
    return wording.with_notes(timeline, " ".join(sentences))


def assumed(timeline: Timeline, answer: Allowance, spells: Sequence[Spell]) -> list[str]:
    now = answer.lookback.now
    sentences = assumptions.about_reach(timeline, answer.lookback.reach)
    if answer.limits.trim:
        sentences.append("The first and last day of each spell are not counted.")
    if any(spell.end is None for spell in spells):
        sentences.append(f"A spell with no end is counted up to {now}, that day included.")
    if answer.limits.most is not None and any(spell.start.last > now for spell in spells):
        sentences.append("The longest stay leaves no room aside for spells planned after it.")
    if len(answer.readings.sets) > 1:
        sentences.append("Some dates are partial, so a figure that depends on them is left open.")
    if not answer.readings.exact:
        sentences.append("There were too many readings to try, so the bounds may be too wide.")
    return sentences


def _verdict(answer: Allowance) -> str:
    least, most = answer.limits.least, answer.limits.most
    if not answer.limits.stated:
        return ". It states no max_days or min_days, so the rule may need manual interpretation."
    if answer.satisfied is None:
        return ". Whether that satisfies its limit depends on the exact dates."
    if least is not None and answer.most < least:
        return f", short of its minimum of {least:,}."
    if most is None:
        return f", which meets its minimum of {least:,}."
    if answer.satisfied:
        left = answer.days_remaining
        return f", within its limit of {most:,}{'' if left is None else f' ({left:,} remaining)'}."
    over = answer.days_over
    return f", {'' if over is None else f'{over:,} '}over its limit of {most:,}."
