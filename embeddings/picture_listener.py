"""A listener for picture cards: a clue may point to either thing on a card."""

from collections.abc import Callable, Sequence

import numpy as np

from ..engine.cards import face_of
from .arrays import Floats
from .listener import Wrapper


class PictureListener(Wrapper):
    """For cards that are words, and in all else, it is the listener that it wraps."""

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return _best_thing(lambda things: self.inner.strengths(clues, things).T, cards).T

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        return _best_thing(self.inner.clue_strengths, cards)

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return _best_thing(lambda things: self.inner.seen(clues, things).T, cards).T

    def likeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return _best_thing(lambda things: self.inner.likeness(clues, things).T, cards).T

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        return self.inner.unknown(clues, [thing for card in cards for thing in _things(card)])

    def familiarity(self, clues: Sequence[str], cards: Sequence[str] = ()) -> Floats:
        return self.inner.familiarity(clues, [" ".join(_things(card)) for card in cards])


def _things(card: str) -> tuple[str, ...]:
    return face.things if (face := face_of(card)) else (card,)


def _best_thing(scores: Callable[[Sequence[str]], Floats], cards: Sequence[str]) -> Floats:
    """`scores` gives a row for each text. Each card gets the highest of its things' rows."""
    things = [_things(card) for card in cards]
    if all(len(each) == 1 for each in things):
        return scores(cards)
    rows = scores([each[end] for end in (0, -1) for each in things])
    return np.maximum(rows[: len(cards)], rows[len(cards) :])
