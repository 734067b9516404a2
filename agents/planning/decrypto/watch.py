"""What the public note sheet says: for each slot, a posterior over possible keywords."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from ....embeddings.arrays import Floats, softmax, top
from ....embeddings.lexicon import Lean, Lexicon
from ....embeddings.meanings import Meanings
from ....engine.referee import roots
from ....engine.text import text_key
from ....engine.words import default_deck

# Among thousands of possible keywords, a definite link tells more than general nearness.
_INFERRING = Lean(cosine=0.6, plain=0, reach=2.1)
_SUREST = 6.0  # Past this strength a link is plain, and a plainer one is no likelier to be chosen.
_USUAL_ODDS = 2.0  # of a clue for a keyword that is drawn at random
_GLANCED = 10  # keywords a slot


@dataclass(frozen=True)
class _Candidates:
    words: tuple[str, ...]
    meanings: Meanings
    log_prior: Floats

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word.lower(): row for row, word in enumerate(self.words)}


class Watch:
    def __init__(
        self, lexicon: Lexicon, notes: Sequence[Sequence[str]], deck: tuple[str, ...] | None = None
    ) -> None:
        self._lexicon = lexicon
        self._candidates = candidates = _candidates(lexicon, deck)
        self.words = candidates.words
        logits = np.tile(candidates.log_prior, (4, 1))
        if earlier := [clue for clues in notes for clue in clues]:
            slots = np.repeat(np.arange(4), [*map(len, notes)])
            filed = (slots == np.arange(4)[:, None]).astype(np.float32)
            logits += filed @ self._log_odds(
                lexicon.meanings_of_clues(earlier), candidates.meanings
            )
            # A legal clue never holds one of its team's keywords.
            held = {root for clue in earlier for root in roots(clue)} & candidates.rows.keys()
            logits[:, [candidates.rows[root] for root in held]] -= 20
        # The floor keeps numbers out of the denormal range, where arithmetic crawls.
        self.posteriors = softmax(np.maximum(logits, logits.max(axis=1, keepdims=True) - 30))

    def fits(self, clues: Meanings) -> Floats:
        """The log likelihood of each clue (a row) in each slot."""
        return np.log(np.exp(self._log_odds(clues, self._candidates.meanings)) @ self.posteriors.T)

    def glance(self, clues: Meanings) -> Floats:
        """A quick estimate of `fits`, from each slot's likeliest keywords."""
        likeliest = np.unique([top(row, _GLANCED) for row in self.posteriors])
        chances = self.posteriors[:, likeliest]
        odds = np.exp(self._log_odds(clues, self._candidates.meanings.take(likeliest)))
        return np.asarray(np.log(odds @ chances.T + _USUAL_ODDS * (1.001 - chances.sum(axis=1))))

    def study(self, clues: Meanings, keywords: Floats) -> tuple[Floats, Floats]:
        """`fits`, and how near the true `keywords` each slot's belief would be after each clue."""
        meanings = self._candidates.meanings
        odds = np.exp(self._log_odds(clues, meanings))
        nearness = np.maximum(keywords @ meanings.vectors.T, 0)
        totals = odds @ self.posteriors.T
        return np.log(totals), odds @ (self.posteriors * nearness).T / totals

    def _log_odds(self, clues: Meanings, keywords: Meanings) -> Floats:
        """An unknown clue gives zeros, which is no evidence."""
        links = self._lexicon.links(clues, keywords, _INFERRING)
        return np.minimum(links, _SUREST, out=links)


@lru_cache(maxsize=2)
def _candidates(lexicon: Lexicon, deck: tuple[str, ...] | None) -> _Candidates:
    if deck:
        words = tuple({text_key(word): word for word in deck}.values())
        return _Candidates(words, lexicon.meanings(words), np.zeros(len(words), np.float32))
    meanings = lexicon.keyword_meanings
    return _Candidates(lexicon.keywords, meanings, _card_likeness(lexicon.keywords, meanings))


def _card_likeness(words: Sequence[str], meanings: Meanings) -> Floats:
    """Keywords are concrete, familiar things. One smooth direction tells those from other words."""
    deck = set(default_deck())
    examples = np.array([word in deck for word in words])
    if not examples.any():
        return np.zeros(len(words), np.float32)
    features = np.hstack([meanings.vectors, 0.1 * np.minimum(meanings.traits[:, 2:], 1)])
    features -= features.mean(axis=0)
    spread = features.T @ features / len(words) + 0.005 * np.eye(features.shape[1])
    direction = np.linalg.solve(spread, features[examples].mean(axis=0))
    return np.asarray(np.minimum(features @ direction, 2.5), np.float32)
