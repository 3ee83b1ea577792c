"""What can be wrong with a source, an event or a citation."""

from enum import StrEnum


class Severity(StrEnum):
    ERROR = "error"
    """The records cannot all be right."""
    WARNING = "warning"
    """They may be right, but they leave a question open."""


class Code(StrEnum):
    ANACHRONISTIC_CITATION = "TEMPORAL-ANACHRONISTIC-CITATION"
    METADATA_MISSING = "TEMPORAL-METADATA-MISSING"
    UNREADABLE_VALUE = "TEMPORAL-UNREADABLE-VALUE"
    PRECISION_MISMATCH = "TEMPORAL-PRECISION-MISMATCH"
    MISPLACED_OPEN_END = "TEMPORAL-MISPLACED-OPEN-END"
    REVERSED_RANGE = "TEMPORAL-REVERSED-RANGE"
    SUPERSESSION_CYCLE = "TEMPORAL-SUPERSESSION-CYCLE"
    SUPERSESSION_FORK = "TEMPORAL-SUPERSESSION-FORK"
    SUPERSESSION_ORDER = "TEMPORAL-SUPERSESSION-ORDER"
    DUPLICATE_KEY = "TEMPORAL-DUPLICATE-KEY"
    UNKNOWN_REFERENCE = "TEMPORAL-UNKNOWN-REFERENCE"
    # Other tools know this one by its underscores.
    INCONSISTENT_CITATION = "VERSION_INCONSISTENT_CITATION"

    @property
    def severity(self) -> Severity:
        return Severity.WARNING if self in _WARNINGS else Severity.ERROR


_WARNINGS = {Code.METADATA_MISSING, Code.SUPERSESSION_FORK, Code.INCONSISTENT_CITATION}
