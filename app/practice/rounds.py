"""What each revealed round showed: the guesses, and how sure the bots were."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...agents import CodeAnswer
from ...agents.requests import PastRound
from ...engine import Game, GuessCode
from ...engine.actions import Code
from ...engine.games.decrypto.state import DecryptoState, Transmission
from .coach import DECODER, INTERCEPTOR


@dataclass(frozen=True)
class Reading:
    """One seat's guess. The chances are None for a person, or a bot that gives none."""

    guess: Code
    right: bool
    sure: float | None = None  # the chance that it gave its own guess
    on_code: float | None = None  # the chance that it gave the true code
    unknown: tuple[str, ...] = ()  # clues that it could make nothing of
    ties: tuple[tuple[str, str], ...] = ()  # each clue that it rightly tied to an earlier one


@dataclass(frozen=True)
class RoundReport:
    """Safe to show in mid-game: it names no keyword."""

    round: int
    code: Code
    clues: tuple[str, ...]
    teammate: Reading
    interceptor: Reading | None  # None in a round that cannot be intercepted

    @property
    def caught(self) -> bool:
        return self.interceptor is not None and self.interceptor.right

    def misplaced(self, reading: Reading) -> list[int]:
        """The places, from 0, of the clues that this guess put in a wrong slot."""
        return [at for at, slot in enumerate(self.code) if reading.guess[at] != slot]


def chance_of(answer: CodeAnswer, code: Code) -> float | None:
    if not answer.ranking:
        return None
    return next((scored.p for scored in answer.ranking if scored.code == code), 0.0)


def reading_of(answer: CodeAnswer, sent: Transmission) -> Reading:
    assert sent.code
    filed = set(zip(sent.clues, sent.code, strict=True))
    filed &= set(zip(sent.clues, answer.code, strict=True))
    return Reading(
        guess=answer.code,
        right=answer.code == sent.code,
        sure=chance_of(answer, answer.code),
        on_code=chance_of(answer, sent.code),
        unknown=tuple(text for text in answer.unknown or () if text in sent.clues),
        ties=tuple((t.clue, t.earlier) for t in answer.tells or () if (t.clue, t.slot) in filed),
    )


def round_reports(game: Game) -> tuple[RoundReport, ...]:
    """A report for each revealed round, oldest first."""
    reports: list[RoundReport] = []
    answers = {}
    for move, state in game.steps():
        assert isinstance(state, DecryptoState)
        if isinstance(move.action, GuessCode):
            answers[move.seat] = CodeAnswer.model_validate(move.note or {"code": move.action.code})
        for sent in state.history[len(reports) :]:
            assert sent.code
            teammate = reading_of(answers[DECODER], sent)
            interceptor = reading_of(answers[INTERCEPTOR], sent) if sent.intercepted else None
            reports.append(RoundReport(sent.round, sent.code, sent.clues, teammate, interceptor))
    return tuple(reports)


def note_sheet(
    history: Iterable[Transmission | PastRound | RoundReport],
) -> tuple[tuple[str, ...], ...]:
    """One row a round, with each clue under its slot and "" under the slot left out."""
    filed = (dict(zip(sent.code or (), sent.clues, strict=False)) for sent in history)
    return tuple(tuple(row.get(slot, "") for slot in (1, 2, 3, 4)) for row in filed)
