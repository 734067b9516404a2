"""What earlier Codenames clues still say about the uncovered words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ....embeddings.arrays import Floats, Reals
from ....embeddings.choice import meant
from ....embeddings.listener import Listener
from ...requests import PastTurn, Revealed
from .profile import Profile

_RECENT = 12  # turns


@dataclass(frozen=True)
class OpenClue:
    """A clue whose number was not reached, with each word's chance of being one that it meant."""

    clue: str
    chances: Reals


def open_clues(
    profile: Profile,
    history: Sequence[PastTurn],
    board: Sequence[str],
    team: Literal["own", "opponent"],
) -> list[OpenClue]:
    found, listener = [], profile.listener
    for at, turn in list(enumerate(history))[-_RECENT:] if profile.level.remembers else ():
        if turn.team != team or not turn.clue or turn.illegal or not isinstance(turn.number, int):
            continue
        missing = turn.number - sum(guess.was == team for guess in turn.guesses)
        if missing > 0 and listener.knows(turn.clue):
            # A word that the clue meant may have been covered since.
            since = [
                card.word
                for later in history[at + 1 :]
                for card in revealed_in(later)
                if card.was == team
            ]
            chances, _ = meant(listener.strengths([turn.clue], [*board, *since])[0], missing)
            found.append(
                OpenClue(turn.clue, profile.settings.old_clue_trust * chances[: len(board)])
            )
    return found


def owed(clues: Sequence[OpenClue], size: int) -> Reals:
    """Each word's chance of being meant by any of the clues."""
    return np.asarray(1 - np.prod([np.ones(size), *(1 - clue.chances for clue in clues)], axis=0))


def warnings(listener: Listener, history: Sequence[PastTurn], board: Sequence[str]) -> Reals:
    """Each word's chance of being what an own clue with the number 0 warned against."""
    zeros = [t.clue for t in history[-_RECENT:] if t.team == "own" and t.clue and t.number == 0]
    return np.asarray(warned_by(listener.strengths(zeros, board)).max(axis=0, initial=0))


def warned_by(strengths: Floats | Reals) -> Reals:
    return np.asarray(0.97 / (1 + np.exp(3.0 - strengths.astype(float))))


def revealed_in(turn: PastTurn) -> tuple[Revealed, ...]:
    return (*turn.guesses, turn.covered) if isinstance(turn.covered, Revealed) else turn.guesses
