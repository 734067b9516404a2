"""What the interceptor took each keyword for, round by round."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...agents import KeywordsAnswer
from ...agents.answers import Scored
from ...engine.referee import same_word
from .rounds import RoundReport, note_sheet
from .what_if import WhatIf

BELIEFS_SHOWN = 3


@dataclass(frozen=True)
class Belief:
    word: str
    p: float | None
    right: bool


@dataclass(frozen=True)
class SlotBelief:
    """What the interceptor took a slot for, once a round was revealed."""

    round: int
    clue: str  # the slot's clue in that round, or ""
    likeliest: tuple[Belief, ...]  # empty until the slot has had a clue
    on_keyword: float | None  # the chance given to the true keyword; 0 if it was not listed


@dataclass(frozen=True)
class Slot:
    slot: int
    keyword: str
    beliefs: tuple[SlotBelief, ...]  # one a round


def slots_of(
    what_if: WhatIf, keywords: tuple[str, ...], rounds: tuple[RoundReport, ...]
) -> tuple[Slot, ...]:
    sheet = note_sheet(rounds)
    answers = [what_if.keywords(after=report.round) for report in rounds]

    def beliefs(at: int) -> Iterator[SlotBelief]:
        for round, (row, answer) in enumerate(zip(sheet, answers, strict=True), 1):
            if not any(earlier[at] for earlier in sheet[:round]):
                yield SlotBelief(round, "", (), None)
                continue
            held = [
                Belief(s.word, s.p, same_word(s.word, keywords[at], what_if.language))
                for s in _held(answer, at)
            ]
            chances = [b.p * b.right for b in held if b.p is not None]
            on_keyword = min(1.0, sum(chances)) if chances else None
            yield SlotBelief(round, row[at], tuple(held[:BELIEFS_SHOWN]), on_keyword)

    return tuple(Slot(at + 1, word, tuple(beliefs(at))) for at, word in enumerate(keywords))


def _held(answer: KeywordsAnswer, at: int) -> tuple[Scored, ...]:
    if answer.beliefs and at < len(answer.beliefs) and answer.beliefs[at]:
        return answer.beliefs[at]
    return (Scored(word=answer.keywords[at]),) if answer.keywords[at] else ()
