"""Keeps a belief over the key, and guesses while a guess is worth its risk."""

import numpy as np

from ...embeddings.arrays import Reals
from ...embeddings.choice import meant
from ...embeddings.lexicon import Lexicon
from ..answers import GuessAnswer, Scored
from ..requests import GuessRequest
from .memory import open_clues, owed, warned_by, warnings
from .race import stakes
from .styles import Style

_AVOIDED = 0.4  # A spymaster steers clear of the assassin, so a word near a clue is seldom it.


def guess(lexicon: Lexicon, style: Style, request: GuessRequest) -> GuessAnswer:
    board, size = request.board, len(request.board)
    own, theirs = _agents_left(request)
    strengths = lexicon.strengths([request.clue], board)[0].astype(float)
    earlier = open_clues(lexicon, request.history, [*board, *request.found], "own")
    ours = owed(earlier, size + len(request.found))[:size]
    opposing = owed(open_clues(lexicon, request.history, board, "opponent"), size)
    avoid = warnings(lexicon, request.history, board)
    number = _still_meant(request, strengths, style, own)
    if request.number == 0:
        avoid = np.maximum(avoid, warned_by(strengths))
    ours *= (1 - opposing) * (1 - avoid)
    possible = (1 - opposing) * (1 - avoid)
    belief = _own_chances(ours, possible, own)
    evidence = strengths + np.log(belief / belief.mean())

    worth = stakes(request.variant, own, theirs, sum(t.team == "own" for t in request.history))
    left, guesses, reasons = list(range(size)), [], []
    for made in range(min(request.most_guesses, own)):
        chances = np.zeros(len(left)) if made >= number else meant(evidence[left], number - made)[0]
        clued = 1 - (1 - chances) * (1 - ours[left] * (made >= number))
        rights = _own_chances(clued, possible[left], own - made)
        best = int(np.argmax(chances if made < number else rights))
        right, at = rights[best], left[best]
        # How a wrong guess would divide among the other sides.
        wrong = max(len(left) - (own - made), 1)
        hostile = opposing[at] + (1 - opposing[at]) * min(theirs / wrong, 1)
        fatal = (1 - opposing[at]) * (
            1 if wrong == 1 else (1 - (1 - _AVOIDED) * clued[best] ** 0.25) / wrong
        )
        stop = worth.stop[made]
        harm = min(hostile, 1 - fatal) * (stop - worth.opponent[made]) + fatal * (
            stop - worth.assassin
        )
        gain = right * (worth.stop[made + 1] - stop)
        # Beyond the number, only an earlier clue or a lost race is a reason to go on.
        groundless = clued[best] < 0.25 and (made >= number or strengths[at] < 1) and right < 0.9
        if (made or request.found) and (
            gain < (1 - right) * harm * style.aversion or (groundless and theirs != 1)
        ):
            reasons.append(f"stops before {board[at].upper()} ({right:.0%})")
            break
        source = max(earlier, key=lambda c: c.chances[at], default=None) if made >= number else None
        reasons.append(
            f"{board[at].upper()} {right:.0%}" + (f", for '{source.clue}'" if source else "")
        )
        guesses.append(board[left.pop(best)])

    ranked = strengths if request.number == 0 else evidence
    chances, _ = meant(ranked, max(number, 1))
    order = np.argsort(-ranked, kind="stable")
    return GuessAnswer(
        guesses=tuple(guesses),
        ranking=tuple(Scored(word=board[at], p=round(float(chances[at]), 5)) for at in order),
        why=f"Chances of an own agent: {'; '.join(reasons)}.",
        unknown=lexicon.unknown([request.clue, *board]),
    )


def _agents_left(request: GuessRequest) -> tuple[int, int]:
    """As told, or else as a board of this size usually has."""
    size = len(request.board)
    if request.remaining:
        return min(max(request.remaining.own, 1), size), request.remaining.opponent
    own = min(size, max(round(size * 0.36), request.wanted + (size > request.wanted + 2)))
    return own, max(0, min(size - own - 1, max(2, round(size * 0.32))))


def _still_meant(request: GuessRequest, strengths: Reals, style: Style, own: int) -> int:
    if request.number == "unlimited":
        return int(np.clip((strengths >= style.visible).sum(), not request.found, own))
    return int(np.clip(request.number - len(request.found), 0, own))


def _own_chances(clued: Reals, possible: Reals, own: int) -> Reals:
    """A word is own if a clue meant it. The other own agents are spread over what is possible."""
    spare = (1 - clued) * possible + 1e-6
    share = np.clip((own - clued.sum()) / spare.sum(), 0.02, 1)
    return np.asarray(np.minimum(clued + spare * share, 1))
