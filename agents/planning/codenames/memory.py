"""What earlier Codenames clues still say about the uncovered words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ....embeddings.arrays import Floats, Reals
from ....embeddings.choice import meant
from ....embeddings.lexicon import Lexicon
from ...requests import PastTurn, Revealed

_TRUST = 0.85  # The link that a team missed is often one that the lexicon misses too.
_RECENT = 12


@dataclass(frozen=True)
class OpenClue:
    """A clue whose number was not reached, with each word's chance of being one that it meant."""

    clue: str
    chances: Reals


def open_clues(
    lexicon: Lexicon,
    history: Sequence[PastTurn],
    board: Sequence[str],
    team: Literal["own", "opponent"],
) -> list[OpenClue]:
    found = []
    for at, turn in list(enumerate(history))[-_RECENT:]:
        if turn.team != team or not turn.clue or turn.illegal or not isinstance(turn.number, int):
            continue
        missing = turn.number - sum(guess.was == team for guess in turn.guesses)
        if missing > 0 and lexicon.knows(turn.clue):
            # A word that the clue meant may have been covered since.
            since = [
                card.word
                for later in history[at + 1 :]
                for card in _cards(later)
                if card.was == team
            ]
            chances, _ = meant(lexicon.strengths([turn.clue], [*board, *since])[0], missing)
            found.append(OpenClue(turn.clue, _TRUST * chances[: len(board)]))
    return found


def owed(clues: Sequence[OpenClue], size: int) -> Reals:
    """Each word's chance of being meant by any of the clues."""
    return np.asarray(1 - np.prod([np.ones(size), *(1 - clue.chances for clue in clues)], axis=0))


def warnings(lexicon: Lexicon, history: Sequence[PastTurn], board: Sequence[str]) -> Reals:
    """Each word's chance of being what an own clue with the number 0 warned against."""
    zeros = [t.clue for t in history[-_RECENT:] if t.team == "own" and t.clue and t.number == 0]
    return np.asarray(warned_by(lexicon.strengths(zeros, board)).max(axis=0, initial=0))


def warned_by(strengths: Floats | Reals) -> Reals:
    return np.asarray(0.97 / (1 + np.exp(3.0 - strengths.astype(float))))


def _cards(turn: PastTurn) -> tuple[Revealed, ...]:
    return (*turn.guesses, turn.covered) if isinstance(turn.covered, Revealed) else turn.guesses
