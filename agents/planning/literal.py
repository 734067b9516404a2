"""A reader who goes by the plain meaning of words, and knows rare words less well."""

from collections.abc import Sequence

import numpy as np

from ...embeddings.arrays import Floats, Ints
from ...embeddings.lexicon import Lexicon
from ...embeddings.meanings import Meanings

_SHARPNESS = 6.0
_INSIGHT = 0.3  # the share of the lexicon's own strength that even such a reader feels
_LURE = 1.5  # for each of the first letters that an unfamiliar clue shares with a card
_LETTERS = 3


class LiteralReader:
    """Its tables have a row for each card, and a column for each of the lexicon's `clues`."""

    def __init__(self, lexicon: Lexicon, cards: Sequence[str], meanings: Meanings) -> None:
        self._lexicon, self._cards, self._meanings = lexicon, cards, meanings
        self._knows_cards = _familiarity(lexicon.frequencies(cards))[:, None]

    def strengths(self, clues: Ints, true_strengths: Floats) -> Floats:
        cosines = self._meanings.plain @ self._lexicon.clue_meanings.plain[clues].T
        known = self._knows_cards * _familiarity(self._lexicon.clue_frequencies[clues])
        return np.asarray(known * (_SHARPNESS * cosines + _INSIGHT * true_strengths))

    def lures(self, clues: Ints) -> Floats:
        """The pull of a card that only looks like the clue, as NECK does like 'nectar'."""
        clue_starts = _starts([self._lexicon.clues[at] for at in clues])
        shared = np.cumprod(_starts(self._cards)[:, None] == clue_starts, axis=2).sum(axis=2)
        doubt = np.clip((5 - self._lexicon.clue_frequencies[clues]) / 1.5, 0, 1)
        return np.asarray(_LURE * doubt * shared, np.float32)


def _familiarity(frequencies: Floats) -> Floats:
    return np.asarray(np.clip((frequencies - 1) / 3.5, 0.3, 1))


def _starts(words: Sequence[str]) -> Ints:
    letters = np.array([word.lower() for word in words], f"U{_LETTERS}")
    return letters.view(np.uint32).reshape(-1, _LETTERS).astype(np.intp)
