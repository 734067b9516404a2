"""What the teammate took a clue for, and a clearer one."""

from dataclasses import dataclass

from .rounds import RoundReport
from .what_if import WhatIf

_TRIES = 4  # for each misplaced clue


@dataclass(frozen=True)
class Clearer:
    """A legal clue with which a misread round would have been decoded, and given nothing away."""

    round: int
    instead_of: str
    clue: str
    sure: float  # the teammate's chance on the true code


def clearer_clue(what_if: WhatIf, report: RoundReport) -> Clearer | None:
    round, passed = report.round, []
    could_be_caught = report.interceptor is not None and not report.interceptor.right
    for at in report.misplaced(report.teammate):
        for swap in what_if.other_clues(round, at, _TRIES):
            if not what_if.still_decoded(swap):
                continue
            sure = what_if.chance(what_if.decode(round, swap), round)
            if not (could_be_caught and what_if.exposure(round, swap)[round] >= 0.5):
                passed.append(Clearer(round, report.clues[at], swap.clue, sure))
    return max(passed, key=lambda clearer: clearer.sure, default=None)
