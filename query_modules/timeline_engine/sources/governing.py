"""Which edition of a chain was in force on a day."""

from dataclasses import dataclass

from ..dates.partial import PartialDate
from ..errors import Status, worst
from .chain import Chain
from .force import Standing
from .records import Record


@dataclass(frozen=True, slots=True)
class Governing:
    edition: Record | None
    certain: bool
    candidates: dict[Record, Standing]
    """Every edition that may have governed, oldest first."""

    @property
    def status(self) -> Status:
        if self.certain:
            return Status.OK
        if self.edition:
            return Status.UNCERTAIN
        return worst([Status.UNCERTAIN, *(s.status for s in self.candidates.values())])


def find_governing(chain: Chain, day: PartialDate) -> Governing:
    """The chain must have no cycle."""
    standings = {
        edition: edition.effective.on(day) for edition in chain.graph.watch(chain.editions)
    }
    replaced, outranked = _superseded(chain, standings)
    candidates = {
        edition: standing
        for edition, standing in chain.graph.watch(standings.items())
        if standing.in_force is not False
        # With no last day of its own, an edition lasts only until a later one begins.
        and (edition.effective.end.span or edition not in replaced)
        and (standing.in_force or edition not in outranked)
    }
    leading = [e for e, standing in candidates.items() if standing.in_force and e not in outranked]
    if not leading and len(candidates) == 1:
        leading = [edition for edition in candidates if _is_dated(edition)]
    edition = leading[0] if len(leading) == 1 else None
    certain = len(candidates) <= 1 and all(s.in_force for s in candidates.values())
    return Governing(edition, certain and not chain.incomplete, candidates)


def _superseded(chain: Chain, standings: dict[Record, Standing]) -> tuple[set[Record], set[Record]]:
    """The editions with a later one that had surely begun, and with one surely in force."""
    replaced: set[Record] = set()
    outranked: set[Record] = set()
    for edition in chain.graph.watch(reversed(chain.editions)):
        if standings[edition].begun or edition in replaced:
            replaced.update(chain.older[edition])
        if standings[edition].in_force or edition in outranked:
            outranked.update(chain.older[edition])
    return replaced, outranked


def _is_dated(edition: Record) -> bool:
    """Whether naming it as the only possibility rests on trusted dates, and is no mere guess."""
    start, end = edition.effective.start, edition.effective.end
    return start.span is not None and (end.flaw is None or end.absent)
