"""The lexicon: how strongly a text brings a word to mind."""

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from . import storage
from .arrays import Floats, Ints, unit
from .encoder import light_encoder
from .meanings import Meaning, Meanings, halo_weights, surroundings
from .reading import Reader, Reading, spelled

_ENCODER_SHARE = 1.0  # the whole phrase's weight, against 1 for its known words together
_RARE_WORD_TRUST = 0.7  # The encoder may know a rare word only by its spelling.
_MANY = 200
_RARE = 3.0  # Zipf: once in a million words
_NO_LINKS = (np.zeros(0, np.intp), np.zeros(0, np.float32))


class Lean(NamedTuple):
    """Factors on the fitted weights, for clues of another kind than those of Codenames."""

    cosine: float
    plain: float
    reach: float


EVEN = Lean(1, 1, 1)


class Lexicon:
    """Only `strengths`, `knows`, `clues` and `digest` are public."""

    def __init__(self, contents: storage.Contents) -> None:
        self.contents = contents
        self.digest = contents.digest
        self._arrays = arrays = contents.arrays
        self.clues = tuple(contents.words[row] for row in arrays.clues.tolist())
        self.keywords = tuple(contents.words[row] for row in arrays.keywords.tolist())
        self.clue_frequencies = arrays.frequencies[arrays.clues].astype(np.float32)
        self.reader = Reader(contents)
        self._linked = len(arrays.link_starts) - 1
        self._trait_weights = np.array(astuple(contents.weights)[-3:], np.float32)
        self._read = lru_cache(maxsize=4096)(self._read_afresh)

    def strengths(self, clues: Sequence[str], words: Sequence[str]) -> Floats:
        """How strongly each clue (a row) brings each word (a column) to mind, in log odds.

        Unrelated texts score about 0, and unknown text scores exactly 0.
        """
        if not clues or not words:
            return np.zeros((len(clues), len(words)), np.float32)
        return self.strengths_among(clues, self.meanings(words))

    def knows(self, text: str) -> bool:
        """False for nonsense."""
        return bool(self._read(text)[0].vector.any())

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        """What cannot be read: whole texts, and the words that a phrase is read without."""
        found = [card for card in cards if not self._card(card).vector.any()]
        for clue in filter(str.strip, clues):
            if not self.knows(clue):
                found.append(clue)
            elif " " in clue:
                found += self.reader.read(clue)[0].skipped
        return tuple(found) or None

    def strengths_among(self, clues: Sequence[str], words: Meanings, lean: Lean = EVEN) -> Floats:
        """A clue that can be read several ways counts, for each word, in the way that fits best."""
        readings = [self._read(clue) for clue in clues]
        flat = [meaning for ways in readings for meaning in ways]
        meanings = Meanings.of(flat, self._linked)
        strengths = self.links(meanings, words, lean)
        strengths += self.bias(words)
        strengths *= meanings.known[:, None]
        if len(flat) == len(clues):
            return strengths
        strengths -= np.array([[meaning.cost] for meaning in flat], np.float32)
        return np.maximum.reduceat(strengths, np.cumsum([0, *map(len, readings[:-1])]))

    def clue_strengths(self, words: Meanings) -> Floats:
        """A row for each word, and a column for each of `clues`."""
        strengths = self.links(words, self.clue_meanings)
        strengths += self.bias(words)[:, None]
        return strengths

    def links(self, these: Meanings, those: Meanings, lean: Lean = EVEN) -> Floats:
        """The symmetric part of strength."""
        weights = self.contents.weights
        links = these.reach(those)
        links *= weights.reach * lean.reach
        links += these.cosines(those, weights.cosine * lean.cosine)
        if lean.plain:
            links += these.plain_cosines(those, weights.plain * lean.plain)
        return links

    def bias(self, words: Meanings) -> Floats:
        """The correction for words that are near everything."""
        return words.traits @ self._trait_weights

    def embed(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, and zero for unknown text."""
        return unit(np.array([self._read(text)[0].vector for text in texts]))

    def frequencies(self, cards: Sequence[str]) -> Floats:
        """On the Zipf scale. A card with no entry of its own counts as rare."""
        rows = np.array([self.reader.rows.get(spelled(card), -1) for card in cards])
        return np.where(rows < 0, _RARE, self._arrays.frequencies[rows]).astype(np.float32)

    def meanings(self, cards: Sequence[str]) -> Meanings:
        """Cards and keywords are taken as written: a rare name is no slip for a common word."""
        rows = [self.reader.rows.get(card.lower(), -1) for card in cards]
        if len(cards) > _MANY and min(rows) >= 0:
            return self.meanings_at(np.array(rows))
        return Meanings.of([self._card(card) for card in cards], self._linked)

    def meanings_of_clues(self, clues: Sequence[str]) -> Meanings:
        """The likeliest reading of each."""
        return Meanings.of([self._read(clue)[0] for clue in clues], self._linked)

    @cached_property
    def clue_meanings(self) -> Meanings:
        return self.meanings_at(self._arrays.clues)

    @cached_property
    def keyword_meanings(self) -> Meanings:
        return self.meanings_at(self._arrays.keywords)

    def meanings_at(self, rows: Ints) -> Meanings:
        arrays = self._arrays
        halos = arrays.halo_words[rows]
        weights = halo_weights(arrays.halo_cosines[rows] / np.float32(255))
        starts = np.arange(len(rows) + 1, dtype=np.int32) * halos.shape[1]
        return Meanings(
            unit(arrays.vectors[rows].astype(np.float32)),
            unit(arrays.plain[rows].astype(np.float32)),
            arrays.traits[rows].astype(np.float32) - self._usual_traits,
            csr_array(
                (weights.ravel(), halos.ravel().astype(np.int32), starts), (len(rows), self._linked)
            ),
            self._links[np.minimum(arrays.lemmas[rows], self._linked)],
        )

    def warm_up(self) -> None:
        """Loads now whatever a later answer would wait for."""
        self.clue_strengths(self.meanings(self.clues[:1]))
        self.strengths_among(["a phrase, mispeled"], self.keyword_meanings)

    @cached_property
    def _links(self) -> Any:
        """With a last, empty row for the words that have no links."""
        arrays = self._arrays
        starts = np.append(arrays.link_starts, arrays.link_starts[-1]).astype(np.int32)
        parts = arrays.link_weights.astype(np.float32), arrays.link_words.astype(np.int32), starts
        return csr_array(parts, (self._linked + 1, self._linked))

    @cached_property
    def _usual_traits(self) -> Floats:
        return np.asarray(
            self._arrays.traits[self._arrays.keywords].astype(np.float32).mean(axis=0)
        )

    @cached_property
    def _linked_vectors(self) -> Floats:
        return unit(self._arrays.vectors[: self._linked].astype(np.float32))

    @cached_property
    def _degrees(self) -> Floats:
        return np.exp(self._arrays.traits[: self._linked, 2].astype(np.float32))

    @cached_property
    def _blank(self) -> Meaning:
        some = self._row(0)
        return Meaning(0 * some.vector, 0 * some.plain, 0 * some.traits, _NO_LINKS, _NO_LINKS)

    def _card(self, text: str) -> Meaning:
        return next((meaning for meaning in self._read(text) if not meaning.doubtful), self._blank)

    def _read_afresh(self, text: str) -> tuple[Meaning, ...]:
        found = [(m, r) for r in self.reader.read(text) if (m := self._meaning_of(r))]
        least = min((reading.cost for _, reading in found), default=0)
        return tuple(replace(m, cost=r.cost - least, doubtful=r.doubtful) for m, r in found) or (
            self._blank,
        )

    def _row(self, row: int) -> Meaning:
        arrays, links = self._arrays, self._links
        lemma = min(int(arrays.lemmas[row]), self._linked)
        span = slice(links.indptr[lemma], links.indptr[lemma + 1])
        return Meaning(
            unit(arrays.vectors[row].astype(np.float32)),
            unit(arrays.plain[row].astype(np.float32)),
            arrays.traits[row].astype(np.float32) - self._usual_traits,
            (arrays.halo_words[row], halo_weights(arrays.halo_cosines[row] / np.float32(255))),
            (links.indices[span], links.data[span]),
        )

    def _meaning_of(self, reading: Reading) -> Meaning | None:
        parts = [self._row(row) for row in reading.rows]
        encode = light_encoder() if reading.encode else None
        if len(parts) == 1 and not encode:
            return parts[0]
        if not parts and not encode:
            return None
        # Rarer words say more about a phrase.
        shares = (7.5 - self._arrays.frequencies[list(reading.rows)].astype(np.float32)).clip(
            0.5, 4.5
        )
        shares /= np.linalg.norm(shares) or 1
        width = self._arrays.vectors.shape[1]
        both = np.zeros(self._arrays.bridge.shape[1], np.float32)
        if parts:
            both += unit(shares @ np.array([np.append(part.vector, part.plain) for part in parts]))
        if encode:
            encoded = np.append(encode([reading.encode])[0], np.float32(1))
            both += _ENCODER_SHARE * unit(encoded @ self._arrays.bridge)
        trust = 1 if parts or " " in reading.encode else _RARE_WORD_TRUST
        vector = trust * unit(both[:width])
        nearest, cosines, traits = surroundings(vector[None], self._linked_vectors, self._degrees)
        links = [
            (part.links[0], part.links[1] * share**2)
            for part, share in zip(parts, shares, strict=True)
        ]
        words, weights = (np.concatenate(side) for side in zip(_NO_LINKS, *links, strict=True))
        return Meaning(
            vector,
            trust * unit(both[width:]),
            np.append(traits[0], np.log1p(weights.sum())) - self._usual_traits,
            (nearest[0], halo_weights(cosines[0])),
            (words, weights),
        )


def load_lexicon(folder: Path | str | None = None) -> Lexicon:
    """The shipped lexicon, or the one in a folder."""
    return _load(Path(folder or storage.DEFAULT_FOLDER).resolve())


@lru_cache(maxsize=4)
def _load(folder: Path) -> Lexicon:
    return Lexicon(storage.load(folder))
