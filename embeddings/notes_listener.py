"""A listener for cards that have notes, from their deck or from the list of their world.

A clue may point to a card itself or to any cue of its note, so their odds are averaged: a soft
maximum. Names, which the inner listener seldom knows, are linked where one's note has the other.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from .arrays import Floats
from .glosses import Gloss, Glosses, Weights
from .listener import Wrapper

Table = Callable[[Sequence[str], Sequence[str]], Floats]

_CLUE_CUES = 0.5  # what a clue's own cues count, where it has a note too
_NAMED_ODDS = 1000.0  # for a clue that is first in the card's note
_SHARED_ODDS = 100.0  # for a rare cue that the two notes share
_BACKWARD = 0.6  # a card in the clue's note, against the clue in the card's
_NAMED_SEEN = 0.97
_OWN_SEEN = 0.6  # a factor on a name's own links, which may be those of a namesake
# Any other clue must fit many of the cues: grass is no clue for a green HULK.
_SEEN_BY_SHARE = 1.6
_NAMED_LIKENESS = 0.5
_BY_NOTE = 0.8  # the familiarity of a name: a fan knows more of it than its note says
_FREQUENCIES = 3.0, 3.8  # Zipf, at such a table: of a word that one note has, and that five have


class NotesListener(Wrapper):
    def __init__(self, inner: Wrapper, glosses: Glosses) -> None:
        super().__init__(inner)
        self._inner, self._glosses = inner, glosses

    @cached_property
    def clues(self) -> Sequence[str]:
        return (*self.inner.clues, *self._glosses.new_clues)

    @cached_property
    def clue_frequencies(self) -> Floats:
        counts = [self._glosses.count(self._glosses.key(clue)) for clue in self._glosses.new_clues]
        new = np.interp(counts, (1, 5), _FREQUENCIES)
        return np.concatenate([self.inner.clue_frequencies, new], dtype=np.float32)

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self._strengths(self.inner.strengths, clues, cards)

    def keyword_strengths(self, clues: Sequence[str], keywords: Sequence[str]) -> Floats:
        return self._strengths(self.inner.keyword_strengths, clues, keywords)

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        rows = [_searched(self._inner, card, self._glosses.of_card(card).cues) for card in cards]
        table = np.pad(np.array(rows), ((0, 0), (0, len(self._glosses.new_clues))))
        # The quick table knows nothing of names, or of what a word means in this world.
        places = self._glosses.meaningful_clues(cards)
        places += range(len(self.inner.clues), len(self.clues))
        table[:, places] = self.strengths([self.clues[at] for at in places], cards).T
        return table

    def phrase_strengths(self, cards: Sequence[str]) -> Floats:
        texts, shares = _mixture([gloss.cues for gloss in self._held(cards)], cards)
        return np.asarray(np.log(shares @ np.exp(self.inner.phrase_strengths(texts))))

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        own = self.inner.seen(clues, cards) * self._read_as_written(clues)
        own[:, [self._glosses.is_a_name(card) for card in cards]] *= _OWN_SEEN
        named = _NAMED_SEEN * self._named(clues, cards) ** 0.7
        by_cues = _SEEN_BY_SHARE * self._by_cues(
            lambda *pair: self.inner.seen(*pair) ** 2, clues, cards
        )
        return np.asarray(np.maximum.reduce([own, named, np.minimum(by_cues, _NAMED_SEEN)]))

    def likeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        if not clues or not cards:
            return np.zeros((len(clues), len(cards)), np.float32)
        by_cues = self._by_cues(self.inner.likeness, clues, cards)
        by_notes = np.maximum(by_cues, _NAMED_LIKENESS * self._named(clues, cards))
        own = self.inner.likeness(clues, cards)
        return np.asarray(np.where(by_notes > 0, np.maximum(own, by_notes), own))

    def knows(self, text: str) -> bool:
        return self._glosses.explains(text) or self.inner.knows(text)

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        explains = self._glosses.explains
        # The cues go along, since a slip for one of them fits its card.
        texts, _ = _mixture([gloss.cues for gloss in self._held(cards)], cards)
        found = self.inner.unknown([clue for clue in clues if not explains(clue)], texts) or ()
        read = {card for card in cards if self._glosses.of_card(card).cues}
        return tuple(t for t in found if t not in read and (t in cards or not explains(t))) or None

    def familiarity(self, clues: Sequence[str], cards: Sequence[str] = ()) -> Floats:
        noted = [*map(self._glosses.explains, clues), *(bool(g.cues) for g in self._held(cards))]
        familiarity = self.inner.familiarity(clues, cards)
        names = [*map(self._glosses.is_a_name, [*clues, *cards])]
        familiarity[np.array(noted, bool) & (np.array(names, bool) | (familiarity < 1))] = _BY_NOTE
        return familiarity

    def _strengths(self, table: Table, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        if not clues or not cards:
            return np.zeros((len(clues), len(cards)), np.float32)
        given, held = [*map(self._glosses.of, clues)], self._held(cards)
        texts, shares = _mixture([gloss.cues for gloss in held], cards)
        odds = (shares @ np.exp(table(clues, texts) * self._read_as_written(clues)).T).T
        cues, shares = _mixture([gloss.cues for gloss in given])
        if cues:
            odds += _CLUE_CUES * (shares @ np.exp(table(cues, cards)))
        breadths = [*map(self._glosses.breadth, given)]
        anywhere = np.outer(breadths, [card in self._glosses.cards for card in cards])
        odds += _NAMED_ODDS * (self._named(clues, cards) ** 2 + anywhere)
        odds += _SHARED_ODDS * _overlaps([*map(self._telling, given)], [g.mentions for g in held])
        return np.asarray(np.log(odds), np.float32)

    def _named(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """From 0 to 1: whether the card's note has the clue, or the clue's has the card."""
        given, held = [*map(self._glosses.of, clues)], self._held(cards)
        forth = _overlaps([*map(_own_keys, given)], [gloss.mentions for gloss in held])
        back = _overlaps([gloss.mentions for gloss in given], [*map(_own_keys, held)])
        return np.asarray(np.minimum(forth + _BACKWARD * back, 1))

    def _telling(self, gloss: Gloss) -> Weights:
        """Its cues, with less weight for those that many notes have."""
        return tuple((k, w / max(self._glosses.count(k), 2) ** 0.5) for k, w in gloss.mentions)

    def _by_cues(self, table: Table, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """The table summed over each card's cues, by their shares."""
        cues, shares = _mixture([gloss.cues for gloss in self._held(cards)])
        if not cues or not clues:
            return np.zeros((len(clues), len(cards)), np.float32)
        return np.asarray((shares @ (table(clues, cues) * self._read_as_written(clues)).T).T)

    def _read_as_written(self, clues: Sequence[str]) -> Floats:
        """A column with 0 for each name that the inner listener would take for a slip."""
        names = np.array([self._glosses.is_a_name(clue) for clue in clues], bool)
        return np.asarray(~names | (self.inner.familiarity(clues) == 1), np.float32)[:, None]

    def _held(self, cards: Sequence[str]) -> list[Gloss]:
        return [*map(self._glosses.of_card, cards)]


def _own_keys(gloss: Gloss) -> Weights:
    return tuple((key, 1.0) for key in sorted(gloss.keys))


def _mixture(cues: Sequence[Weights], texts: Sequence[str] = ()) -> tuple[Sequence[str], Any]:
    """What to ask the inner listener about, and a sparse row of shares of it for each note.

    Any `texts` are what the notes are on, and take the shares that their cues leave.
    """
    rows = [[*row] for row in cues]
    for row, text in zip(rows, texts, strict=False):
        row.append((text, 1 - sum(share for _, share in row)))
    places = _places(rows)
    # The inner listener may have kept its work on these very texts.
    unchanged = len(places) == len(texts) and not any(cues)
    return texts if unchanged else [*places], _sparse(rows, places)


def _overlaps(these: Sequence[Weights], those: Sequence[Weights]) -> Floats:
    places = _places([*these, *those])
    return np.asarray((_sparse(these, places) @ _sparse(those, places).T).toarray())


def _places(rows: Sequence[Sequence[tuple[str, float]]]) -> dict[str, int]:
    return {key: at for at, key in enumerate({key: None for row in rows for key, _ in row})}


def _sparse(rows: Sequence[Sequence[tuple[str, float]]], places: Mapping[str, int]) -> Any:
    weights = np.array([weight for row in rows for _, weight in row], np.float32)
    columns = np.array([places[key] for row in rows for key, _ in row], np.int32)
    starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    return csr_array((weights, columns, starts), (len(rows), len(places)))


@lru_cache(maxsize=256)
def _searched(inner: Wrapper, card: str, cues: Weights) -> Floats:
    """A card's strength for each of the inner listener's clues. It serves a whole game."""
    texts, shares = _mixture([cues], [card])
    return np.asarray(np.log(shares @ np.exp(inner.clue_strengths(texts)))[0])
