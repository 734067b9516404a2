"""What the public note sheet says: each slot's theme, and the keywords that it may stand for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np

from ....embeddings.arrays import Floats, softmax, top
from ....embeddings.listener import DecryptoListener
from ....engine.referee import roots
from ....engine.text import text_key

_RULED_OUT = 20.0  # log odds
_WIDEST_GAP = 30.0  # Smaller chances than this are denormal numbers, and arithmetic crawls.


@dataclass(frozen=True)
class Suspects:
    """The words that the hidden keywords may be."""

    words: Sequence[str]
    priors: Floats  # log odds


def suspects_of(
    listener: DecryptoListener, deck: tuple[str, ...] | None = None, most: int | None = None
) -> Suspects:
    """A deck's words, or else the listener's keywords: all of them, or the `most` likely."""
    if deck:
        words = tuple({text_key(word): word for word in deck}.values())
        return Suspects(words, np.zeros(len(words), np.float32))
    if most is None:
        return Suspects(listener.keywords, listener.keyword_priors)
    return _likeliest(cast(Hashable, listener), most)


@lru_cache(maxsize=4)
def _likeliest(listener: DecryptoListener, most: int) -> Suspects:
    likeliest = top(listener.keyword_priors, most)
    words = tuple(listener.keywords[at] for at in likeliest.tolist())
    return Suspects(words, listener.keyword_priors[likeliest])


class NoteSheet:
    """Tables of clues have a row for each clue and a column for each slot."""

    def __init__(self, listener: DecryptoListener, notes: Sequence[Sequence[str]]) -> None:
        self._listener = listener
        self.clues = [clue for clues in notes for clue in clues]
        self._slots = np.repeat(np.arange(4), [*map(len, notes)])
        self._filed = (self._slots == np.arange(4)[:, None]).astype(np.float32)
        self.counts: Floats = self._filed.sum(axis=1)

    def themes(self, clues: Sequence[str]) -> Floats:
        """How strongly each clue recalls a slot's earlier clues, on average."""
        return self.means(self._listener.strengths(clues, self.clues).T).T

    def likest(self, clue: str, slot: int) -> tuple[float, str]:
        """The slot's earlier clue that the new one recalls most, after how strongly it does."""
        earlier = [self.clues[at] for at in np.flatnonzero(self._slots == slot)]
        likeness = self._listener.strengths([clue], earlier)[0].tolist()
        return max(zip(likeness, earlier, strict=True), default=(0.0, ""))

    def totals(self, table: Floats) -> Floats:
        """Sums a table with a row for each of the sheet's `clues`, into a row for each slot."""
        return np.asarray(self._filed @ table)

    def means(self, table: Floats) -> Floats:
        """As `totals`. An empty slot has zeros."""
        return np.asarray(self.totals(table) / np.maximum(self.counts, 1)[:, None], np.float32)

    def keyword_logits(self, suspects: Suspects, log_likelihoods: Floats) -> Floats:
        """A row for each slot, from a table of the sheet's `clues` against the suspects."""
        logits = suspects.priors + self.totals(log_likelihoods)
        # A legal clue never holds one of its team's keywords.
        held = {root for clue in self.clues for root in roots(clue, self._listener.language)}
        logits[:, [at for at, word in enumerate(suspects.words) if word.lower() in held]] -= (
            _RULED_OUT
        )
        return np.asarray(logits)


def posteriors(logits: Floats) -> Floats:
    return softmax(np.maximum(logits, logits.max(axis=-1, keepdims=True) - _WIDEST_GAP))
