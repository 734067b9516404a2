"""Keeps a belief over the key, and guesses while a guess is worth its risk."""

import numpy as np

from ....embeddings.arrays import Reals
from ....embeddings.choice import meant
from ....embeddings.lexicon import Lexicon
from ...answers import GuessAnswer, Scored
from ...chances import percent
from ...requests import GuessRequest
from ..styles import Style
from .memory import open_clues, owed, warned_by, warnings
from .race import stakes

_AVOIDED = 0.4  # A spymaster steers clear of the assassin, so a word near a clue is seldom it.
_NO_LINK = 1.5  # a strength that unrelated words often reach
_HUNCH = 0.25  # the least chance of being owed to an earlier clue that is a reason to guess


class Belief:
    """The guesser's reckoning on one clue."""

    def __init__(self, lexicon: Lexicon, style: Style, request: GuessRequest) -> None:
        self._lexicon, self._style, self._request = lexicon, style, request
        board, history = request.board, request.history
        self._strengths = strengths = lexicon.strengths([request.clue], board)[0].astype(float)
        self._earlier = open_clues(lexicon, history, [*board, *request.found], "own")
        self._opposing = owed(open_clues(lexicon, history, board, "opponent"), len(board))
        avoid = warnings(lexicon, history, board)
        if request.number == 0:
            avoid = np.maximum(avoid, warned_by(strengths))
        self._possible = (1 - self._opposing) * (1 - avoid)
        self._owed = (
            owed(self._earlier, len(board) + len(request.found))[: len(board)] * self._possible
        )

        links = int((strengths >= style.visible - 0.5).sum())
        number = (
            max(links, not request.found)
            if request.number == "unlimited"
            else request.number - len(request.found)
        )
        self._own, self._theirs = _agents_left(request, number + round(self._owed.sum()))
        self._number = int(np.clip(number, 0, self._own))
        prior = _own_chances(self._owed, self._possible, self._own)
        self._evidence = strengths + np.log(prior / prior.mean())
        turns = sum(turn.team == "own" and turn.clue is not None for turn in history)
        self._stakes = stakes(request.variant, self._own, self._theirs, turns)

    def guess(self) -> GuessAnswer:
        request, board = self._request, self._request.board
        number = self._number if self._lexicon.knows(request.clue) else 0
        left, guesses, reasons = list(range(len(board))), [], []
        for made in range(min(request.most_guesses, self._own)):
            beyond = made >= number
            clued = self._owed[left] if beyond else meant(self._evidence[left], number - made)[0]
            rights = _own_chances(clued, self._possible[left], self._own - made)
            best = int(np.argmax(rights if beyond else clued))
            at, right = left[best], float(rights[best])
            if (made or request.found) and not self._worth_guessing(
                at, made, beyond, clued[best], right
            ):
                reasons.append(f"stops before {board[at].upper()} ({percent(right)})")
                break
            reasons.append(f"{board[at].upper()} {percent(right)}")
            if beyond and self._owed[at] >= _HUNCH:
                reasons[-1] += f", for '{max(self._earlier, key=lambda c: c.chances[at]).clue}'"
            guesses.append(board[left.pop(best)])

        ranked = self._strengths if request.number == 0 else self._evidence
        chances, _ = meant(ranked, max(self._number, 1))
        order = np.argsort(-ranked, kind="stable")
        return GuessAnswer(
            guesses=tuple(guesses),
            ranking=tuple(Scored(word=board[at], p=round(float(chances[at]), 5)) for at in order),
            why=f"Chances of an own agent: {'; '.join(reasons)}.",
            unknown=self._lexicon.unknown([request.clue], board),
        )

    def _worth_guessing(self, at: int, made: int, beyond: bool, clued: float, right: float) -> bool:
        worth, request = self._stakes, self._request
        grounded = self._owed[at] >= _HUNCH or (not beyond and self._strengths[at] >= _NO_LINK)
        # A blind guess rests on the counts alone, so it needs them told and not just supposed.
        if not grounded and not (request.remaining and (worth.respite < 1 or right > 0.9)):
            return False
        wrong, opposing = max(len(request.board) - self._own, 1), self._opposing[at]
        fatal = (1 - opposing) * (1 if wrong == 1 else (1 - (1 - _AVOIDED) * clued**0.25) / wrong)
        hostile = min(opposing + (1 - opposing) * self._theirs / wrong, 1 - fatal)
        stop = worth.stop[made]
        harm = hostile * (stop - worth.opponent[made]) + fatal * (stop - worth.assassin)
        return bool(
            right * (worth.stop[made + 1] - stop) >= (1 - right) * harm * self._style.aversion
        )


def _agents_left(request: GuessRequest, clued: int) -> tuple[int, int]:
    """As told, or else as a board of this size usually has."""
    size = len(request.board)
    if request.remaining:
        return min(max(request.remaining.own, 1), size), request.remaining.opponent
    own = max(1, min(size - 1, max(round(size * 0.36), clued)))
    return own, max(2, round((size - own) / 2))


def _own_chances(clued: Reals, possible: Reals, own: int) -> Reals:
    """A word is own if a clue meant it. The other own agents are spread over what is possible."""
    spare = (1 - clued) * possible + 1e-6
    share = np.clip((own - clued.sum()) / spare.sum(), 0.02, 1)
    return np.asarray(np.minimum(clued + spare * share, 1))
