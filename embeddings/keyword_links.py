"""What a lexicon says of Decrypto's hidden keywords: which are likely, and which a clue fits."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np

from ..engine.words import default_deck
from .arrays import Floats
from .associates import source_words
from .lexicon import Lexicon
from .meanings import Meanings

# Among thousands of keywords, a listed link tells far more than nearness in meaning. These weights
# are against 1 for such a link's reach. Nearness helps only to tell a loose link from none.
_NEARNESS = 0.6
_NEAR_ENOUGH = 0.15  # the cosine at which nearness levels off
# By centrality, crowding and degree: a keyword that is linked to everything explains a clue less.
_TRAITS = np.array([0, -0.7, -0.1], np.float32)
_KEPT_DECKS = range(200, 2501)  # the sizes of deck whose meanings are kept for the next move
_RIDGE = 0.005
_MOST_TYPICAL = 2.5  # Further along the direction of keywords, a word is no likelier to be one.
_TYPICAL_WEIGHT = 0.35
_EXAMPLE_BONUS = 0.8


class KeywordLinks:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._deck_meanings = lru_cache(maxsize=3)(lexicon.meanings)

    def strengths(self, clues: Sequence[str], keywords: Sequence[str]) -> Floats:
        if not clues or not keywords:
            return np.zeros((len(clues), len(keywords)), np.float32)
        given = self._lexicon.meanings_of_clues(clues)
        return np.hstack([likelihoods(given, held) for held in self._meanings(keywords)])

    @cached_property
    def priors(self) -> Floats:
        """Keywords are things that can be pictured, or everyday nouns, and words like either."""
        words, vectors = self._lexicon.keywords, self._lexicon.keyword_meanings.vectors
        centred = vectors - vectors.mean(axis=0)
        spread = centred.T @ centred / len(words) + _RIDGE * np.eye(centred.shape[1])
        priors = np.zeros(len(words), np.float32)
        for kind in (frozenset(default_deck()), source_words("everyday_nouns")):
            if (examples := np.array([word in kind for word in words])).any():
                # Fisher's discriminant: the direction that best tells the examples from the rest.
                direction = np.linalg.solve(spread, centred[examples].mean(axis=0))
                typical = np.minimum(centred @ direction.astype(np.float32), _MOST_TYPICAL)
                priors += _TYPICAL_WEIGHT * typical + _EXAMPLE_BONUS * examples
        return priors

    def _meanings(self, keywords: Sequence[str]) -> Iterator[Meanings]:
        """A huge deck comes in pieces, to bound the memory that it takes."""
        if keywords is self._lexicon.keywords:
            yield self._lexicon.keyword_meanings
        elif len(keywords) in _KEPT_DECKS:
            yield self._deck_meanings(tuple(keywords))
        else:
            for start in range(0, len(keywords), _KEPT_DECKS.stop):
                yield self._lexicon.meanings(keywords[start : start + _KEPT_DECKS.stop])


def likelihoods(clues: Meanings, keywords: Meanings) -> Floats:
    strengths = clues.reach(keywords)
    strengths += _NEARNESS * np.tanh(clues.cosines(keywords, 1 / _NEAR_ENOUGH))
    strengths += keywords.traits @ _TRAITS
    strengths *= clues.known[:, None]
    return strengths
