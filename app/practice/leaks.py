"""Which clue gave a code away, and a safer one."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from .beliefs import Belief, Slot
from .rounds import Reading, RoundReport, reading_of
from .what_if import Swap, WhatIf

REAL_FALL = 0.2  # of the interceptor's chance on a code: anything less is not worth a word
_LIKELY = 0.5


@dataclass(frozen=True)
class Shift:
    """The interceptor's chance on a round's true code: as played, and with the clue changed."""

    round: int
    played: float
    changed: float

    @property
    def fall(self) -> float:
        return self.played - self.changed


@dataclass(frozen=True)
class Leak:
    """The clue whose removal takes most from the interceptor's chances on the codes it caught."""

    round: int
    slot: int
    clue: str
    shifts: tuple[Shift, ...]  # with the clue struck out
    linked: tuple[str, ...]  # clues that the interceptor rightly tied to it
    before: Belief | None  # its best guess at the keyword before the clue
    after: Belief | None


@dataclass(frozen=True)
class Safer:
    """A legal clue that the teammate decodes, and that would probably have saved a code."""

    clue: str
    teammate: Reading
    shifts: tuple[Shift, ...]


def worst_clue(what_if: WhatIf, caught: Collection[int]) -> Swap | None:
    strikes = [Swap(round, at, "") for round in what_if.sent for at in range(3)]
    falls = {
        strike: [shift.fall for shift in _shifts(what_if, strike) if shift.round in caught]
        for strike in strikes
        if strike.round <= max(caught, default=0)
    }
    real = (strike for strike in falls if max(falls[strike]) >= REAL_FALL)
    return max(real, key=lambda strike: sum(falls[strike]), default=None)


def leak_of(
    what_if: WhatIf, strike: Swap, slots: tuple[Slot, ...], rounds: Iterable[RoundReport]
) -> Leak:
    sent = what_if.sent[strike.round]
    assert sent.code
    clue, slot = sent.clues[strike.at], sent.code[strike.at]
    # Asked again, an interceptor with hunches might tie clues otherwise than it did in play.
    ties = (tie for report in rounds if report.interceptor for tie in report.interceptor.ties)
    linked = {other: None for tie in ties if clue in tie for other in tie if other != clue}
    best = [None, *(next(iter(belief.likeliest), None) for belief in slots[slot - 1].beliefs)]
    before, after = best[strike.round - 1 : strike.round + 1]
    return Leak(strike.round, slot, clue, _shifts(what_if, strike), tuple(linked), before, after)


def safer_clue(what_if: WhatIf, strike: Swap, caught: Collection[int]) -> Safer | None:
    round, passed = strike.round, {}
    understood = what_if.chance(what_if.decode(round), round)
    for swap in what_if.other_clues(round, strike.at):
        if not what_if.still_decoded(swap):
            continue
        shifts, decode = _shifts(what_if, swap), what_if.decode(round, swap)
        saves = any(
            s.round in caught and s.fall >= REAL_FALL and s.changed < _LIKELY for s in shifts
        )
        # A misread costs a token too, so the teammate's new doubt counts against it.
        doubt = max(0.0, understood - what_if.chance(decode, round))
        if saves and (worth := sum(shift.fall for shift in shifts) - doubt) >= REAL_FALL:
            passed[Safer(swap.clue, reading_of(decode, what_if.sent[round]), shifts)] = worth
    return max(passed, key=passed.__getitem__, default=None)


def _shifts(what_if: WhatIf, swap: Swap) -> tuple[Shift, ...]:
    played, changed = what_if.exposure(swap.round), what_if.exposure(swap.round, swap)
    return tuple(Shift(round, played[round], changed[round]) for round in played)
