"""Small pieces of English that descriptions share."""

from collections.abc import Sequence


def count_of(number: int, unit: str = "day") -> str:
    return f"{number:,} {unit}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
