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

RECENT_TURNS = 12
_HALF_NOTICED = 3.0  # the strength of a link that a clue's giver is as likely to notice as not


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
    for at, turn in list(enumerate(history))[-RECENT_TURNS:] if profile.skill.remembers else ():
        unplayed = turn.illegal and not turn.guesses
        if turn.team != team or not turn.clue or unplayed or not isinstance(turn.number, int):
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
    zeros = [
        t.clue for t in history[-RECENT_TURNS:] if t.team == "own" and t.clue and t.number == 0
    ]
    return np.asarray(noticed(listener.strengths(zeros, board)).max(axis=0, initial=0))


def noticed(strengths: Floats | Reals) -> Reals:
    """The chance that a clue's giver saw each link. Nobody is sure to."""
    return np.asarray(0.97 / (1 + np.exp(_HALF_NOTICED - strengths.astype(float))))


def revealed_in(turn: PastTurn) -> tuple[Revealed, ...]:
    return (*turn.guesses, turn.covered) if isinstance(turn.covered, Revealed) else turn.guesses
