"""Tells a real link from noise: holding this card, would an ordinary adult see the link?

A faint strength is as often nonsense as an indirect link. A small network tells the two apart by
how the link is made up. Where the card has labelled clues, those near the clue then correct it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, vstack

from .arrays import Floats, Ints, expit
from .associates import SOURCES, parse_lists
from .lexicon import Lexicon
from .meanings import Meanings

NETWORK_FILE = Path(__file__).parent / "judge.npz"
# The share of people who are taken to see a link of each grade.
GRADES = {"plain": 0.98, "fair": 0.8, "stretch": 0.3, "none": 0.03}
_NETWORK_WEIGHT = 0.6  # against 1 for a label of the very clue, and less for its neighbours'
# Below these, an overlap of halos and links is as good as none.
_FLOORS = np.array([0.001, 0.01, 0.01, 0.1], np.float32)[:, None, None]


@dataclass(frozen=True)
class Network:
    """One hidden layer of rectifiers. `experiments/fit_judge.py` fits it."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def chances(self, features: Floats) -> Floats:
        hidden = features.reshape(len(self.hidden), -1).T @ self.hidden
        hidden += self.hidden_bias
        logits = np.maximum(hidden, 0, out=hidden) @ self.output + self.output_bias
        return np.asarray(expit(logits)).reshape(features.shape[1:])


class Judge:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._network = lexicon, _shipped_network()
        self._graded = lru_cache(maxsize=2048)(self._graded_afresh)

    def seen(self, clues: Meanings, cards: Meanings, names: Sequence[str]) -> Floats:
        """A row for each clue, and a column for each card. Unknown text has no link."""
        rows, grades = zip(*map(self._graded, names), strict=True)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        columns, chances = np.concatenate(rows), np.concatenate(grades)
        # A label counts by its clue's weight in the halo of the clue at hand. The weights and the
        # weighted chances are stacked, so that one product sums both.
        values = np.concatenate([np.ones_like(chances), chances])
        parts = values, np.tile(columns, 2), np.concatenate([starts, starts[1:] + starts[-1]])
        both = csr_array(parts, (2 * len(names), cards.halos.shape[1]))
        weight, total = np.hsplit((clues.halos @ both.T).toarray(), 2)
        guessed = self.unlabelled(clues, cards)
        seen = (_NETWORK_WEIGHT * guessed + total) / (_NETWORK_WEIGHT + weight)
        return np.asarray(seen * clues.known[:, None] * cards.known, np.float32)

    def unlabelled(self, clues: Meanings, cards: Meanings) -> Floats:
        """By the network alone."""
        chances = self._network.chances(link_features(clues, cards))
        return np.asarray(chances * clues.known[:, None] * cards.known)

    def _graded_afresh(self, card: str) -> tuple[Ints, Floats]:
        """The linked words that are labelled for a card, and the chance that each is seen."""
        linked, labels = len(self._lexicon.contents.arrays.link_starts) - 1, labels_of(card.lower())
        rows = np.array([*map(self._lexicon.reader.rows.get, labels, repeat(linked))], np.intp)
        return rows[rows < linked], np.array([*labels.values()], np.float32)[rows < linked]


def link_features(clues: Meanings, cards: Meanings) -> Floats:
    """By feature, clue and card."""
    shape = len(clues.vectors), len(cards.vectors)
    # A card weighs 1 in its own halo and its neighbours less, so a high power leaves it alone.
    itself = cards.halos.power(8)
    theirs = vstack([cards.halos, cards.links, itself]).T
    by_halo, by_links = (
        (ours @ theirs).toarray().reshape(shape[0], 3, -1).swapaxes(0, 1)
        for ours in (clues.halos, clues.links)
    )
    return np.concatenate(
        [
            [clues.vectors @ cards.vectors.T, clues.plain @ cards.plain.T, by_links[2]],
            np.log(np.concatenate([by_halo[:2], by_links[:2]]) + _FLOORS),
            np.broadcast_to(clues.traits.T[:, :, None], (clues.traits.shape[1], *shape)),
            np.broadcast_to(cards.traits.T[:, None, :], (cards.traits.shape[1], *shape)),
        ],
        dtype=np.float32,
    )


def labels_of(card: str) -> dict[str, float]:
    """Each clue that is labelled for a card, with the chance that its link is seen."""
    grades = parse_lists(labelled_cards().get(card, "")).get(card, ())
    return {clue: GRADES[grade.label] for grade in grades for clue in grade.words}


@cache
def labelled_cards() -> dict[str, str]:
    """Each card's line of labels, which is parsed only when the card is dealt."""
    lines = (SOURCES / "links.txt").read_text("utf-8").splitlines()
    return {line.partition(" |")[0]: line for line in lines if not line.startswith("#")}


@cache
def _shipped_network() -> Network:
    with np.load(NETWORK_FILE) as arrays:
        return Network(**arrays)
