"""The lexicon: how strongly a text brings a word to mind."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from . import storage
from .arrays import Floats, Ints, top, unit
from .meanings import Meanings, halo_weights
from .reading import GUESS_TRUST, Reader, Reading, spelled

_LARGEST_KEPT = 200  # texts in a batch
# So many clue words at once are a bot's candidates. Fewer may be a board, and more are a deck.
SHORTLIST = range(30, 400)
_PLAIN_LINK = 4.0  # a strength that chance seldom gives


class Lexicon:
    """Only `strengths`, `knows`, `clues` and `digest` are public."""

    def __init__(self, contents: storage.Contents) -> None:
        self.contents = contents
        self.digest = contents.digest
        self._arrays = arrays = contents.arrays
        self.clues = tuple(contents.words[row] for row in arrays.clues.tolist())
        self.keywords = tuple(contents.words[row] for row in arrays.keywords.tolist())
        self.clue_frequencies = arrays.frequencies[arrays.clues].astype(np.float32)
        self.phrase_clues = tuple(contents.phrase_clues)  # as they are shown
        self.reader = Reader(contents, self._stand_ins)
        self._linked = len(arrays.link_starts) - 1
        self._read = lru_cache(maxsize=4096)(self.reader.read)
        # A move asks about its board, and its shortlist, several times.
        self._kept = lru_cache(maxsize=12)(self._meanings_afresh)
        self._kept_rows = lru_cache(maxsize=6)(lambda rows: self.meanings_at(np.array(rows)))

    def strengths(self, clues: Sequence[str], words: Sequence[str]) -> Floats:
        """How strongly each clue (a row) brings each word (a column) to mind, in log odds.

        Unrelated texts score about 0, and unknown text scores exactly 0.
        """
        if not clues or not words:
            return np.zeros((len(clues), len(words)), np.float32)
        return self.strengths_among(clues, self.meanings(words))

    def knows(self, text: str) -> bool:
        """False for nonsense."""
        return bool(self._read(text)[0].rows)

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        """What cannot be read: whole texts, and the words that a phrase is read without."""
        found = [card for card in cards if not self.read_card(card).rows]
        for clue in filter(str.strip, clues):
            if not self.knows(clue) or self._is_a_wild_guess(clue, cards):
                found.append(clue)
            elif " " in clue:
                found += self._read(clue)[0].skipped
        return tuple(found) or None

    def familiarity(self, clues: Sequence[str], cards: Sequence[str] = ()) -> Floats:
        readings = [*(self._read(clue)[0] for clue in clues), *map(self.read_card, cards)]
        return np.array([reading.trust * bool(reading.rows) for reading in readings], np.float32)

    def strengths_among(self, clues: Sequence[str], words: Meanings) -> Floats:
        """A clue that can be read several ways counts, for each word, in the way that fits best."""
        own = self._own_clues(clues)
        readings = [] if own else [self._read(clue) for clue in clues]
        flat = list(chain.from_iterable(readings))
        meanings = own or self.meanings_of(flat)
        strengths = self.links(meanings, words)
        strengths += self.bias(words)
        strengths *= meanings.known[:, None]
        if len(flat) == len(readings):
            return strengths
        strengths -= np.array([[reading.cost] for reading in flat], np.float32)
        return np.maximum.reduceat(strengths, np.cumsum([0, *map(len, readings[:-1])]))

    def clue_strengths(self, words: Meanings) -> Floats:
        """A row for each word, and a column for each of `clues`."""
        return self._strengths_for(words, self.clue_meanings)

    def phrase_clue_strengths(self, words: Meanings) -> Floats:
        """A row for each word, and a column for each of `phrase_clues`."""
        return self._strengths_for(words, self.phrase_clue_meanings)

    def links(self, these: Meanings, those: Meanings) -> Floats:
        """The symmetric part of strength."""
        weights = self.contents.weights
        links = these.reach(those)
        links *= weights.reach
        if weights.ceiling:
            cosines = these.cosines(those, 1 / weights.ceiling)
            np.tanh(cosines, out=cosines)
            cosines *= weights.ceiling * weights.cosine
        else:
            cosines = these.cosines(those, weights.cosine)
        links += cosines
        if weights.plain:
            links += these.plain_cosines(those, weights.plain)
        return links

    def bias(self, words: Meanings) -> Floats:
        """The correction for words that are near everything."""
        weights = self.contents.weights
        factors = np.array([weights.centrality, weights.crowding, weights.degree], np.float32)
        return np.asarray(words.traits @ factors)

    def embed(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, and zero for unknown text."""
        return unit(self.meanings_of_clues(texts).vectors)

    def meanings(self, cards: Sequence[str]) -> Meanings:
        """Cards and keywords are taken as written: a rare name is no slip for a common word."""
        return self._own_clues(cards) or self.meanings_of([*map(self.read_card, cards)])

    def meanings_of_clues(self, clues: Sequence[str]) -> Meanings:
        """The likeliest reading of each."""
        return self._own_clues(clues) or self.meanings_of([self._read(clue)[0] for clue in clues])

    @cached_property
    def clue_meanings(self) -> Meanings:
        return self.meanings_at(self._arrays.clues)

    @cached_property
    def keyword_meanings(self) -> Meanings:
        return self.meanings_at(self._arrays.keywords)

    @cached_property
    def phrase_clue_meanings(self) -> Meanings:
        return self.meanings(self.phrase_clues)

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

    def linked_row(self, row: int) -> int | None:
        """An entry's column in `Meanings.links`, if the lists hold it."""
        lemma = int(self._arrays.lemmas[row])
        return lemma if lemma < self._linked else None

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

    def _own_clues(self, texts: Sequence[str]) -> Meanings | None:
        """A bot's own clues hold no slip to look for, and it asks about hundreds at a time."""
        if len(texts) not in SHORTLIST:
            return None
        rows = tuple(map(self._own_rows.get, texts))
        return None if None in rows else self._kept_rows(rows)

    @cached_property
    def _own_rows(self) -> dict[str, int | None]:
        phrases = {shown: self.reader.rows.get(spelled(shown)) for shown in self.phrase_clues}
        return phrases | dict(zip(self.clues, self._arrays.clues.tolist(), strict=True))

    def _strengths_for(self, words: Meanings, clues: Meanings) -> Floats:
        strengths = self.links(words, clues)
        strengths += self.bias(words)[:, None]
        return strengths

    def _is_a_wild_guess(self, clue: str, cards: Sequence[str]) -> bool:
        """Wuggle may be a slip for wiggle, or an invention. A slip would fit one of the cards."""
        reading = self._read(clue)[0]
        guessed = reading.trust <= GUESS_TRUST and not reading.skipped
        return bool(guessed and cards and self.strengths([clue], cards).max() < _PLAIN_LINK)

    def read_card(self, text: str) -> Reading:
        row = self.reader.rows.get(text.lower())
        if row is None or (row >= self._linked and self.reader.is_foreign(text.lower())):
            return self._read(text, card=True)[0]
        return Reading((row,), (1.0,))

    def meanings_of(self, readings: Sequence[Reading]) -> Meanings:
        kept = len(readings) <= _LARGEST_KEPT
        return (self._kept if kept else self._meanings_afresh)(tuple(readings))

    def _meanings_afresh(self, readings: tuple[Reading, ...]) -> Meanings:
        rows = np.fromiter(chain.from_iterable(reading.rows for reading in readings), np.intp)
        if all(reading.shares == (1,) for reading in readings):
            return self.meanings_at(rows)
        entries, columns = np.unique(rows, return_inverse=True)
        shares = np.fromiter(chain.from_iterable(r.shares for r in readings), np.float32)
        starts = np.cumsum([0, *(len(reading.rows) for reading in readings)], dtype=np.int32)
        parts = shares, columns.astype(np.int32), starts
        return self.meanings_at(entries).blend(csr_array(parts, (len(readings), len(entries))))

    def _stand_ins(self, text: str) -> list[int]:
        """The entries nearest to a word that has none. A user's lexicon asks the shipped one."""
        checksums, checksum = self._arrays.rare, np.uint32(storage.checksum_of(text))
        at = checksums.searchsorted(checksum)
        if at < len(checksums) and checksums[at] == checksum:
            return list(self._arrays.stand_ins[at].tolist())
        if (shipped := self._shipped) is None:
            return []
        rows = [shipped.reader.rows[text]] if text in shipped.reader.rows else None
        if not (rows := rows or shipped._stand_ins(text)):
            return []
        ours, vectors = self._as_shipped
        cosines = vectors @ shipped.meanings_at(np.array(rows)).vectors.sum(axis=0)
        return list(ours[top(cosines, storage.STAND_INS)].tolist())

    @cached_property
    def _shipped(self) -> "Lexicon | None":
        shipped = load_lexicon()
        return None if shipped.contents.checksum == self.contents.checksum else shipped

    @cached_property
    def _as_shipped(self) -> tuple[Ints, Floats]:
        """The rows of the linked words that the shipped lexicon has too, and its vectors."""
        shipped = load_lexicon()
        theirs = np.array([shipped.reader.rows.get(word, -1) for word in self.contents.words])
        ours = np.flatnonzero(theirs[: self._linked] >= 0)
        return ours, unit(shipped._arrays.vectors[theirs[ours]].astype(np.float32))


def load_lexicon(folder: Path | str | None = None) -> Lexicon:
    """The shipped lexicon, or the one in a folder."""
    return _load(Path(folder or storage.DEFAULT_FOLDER).resolve())


@lru_cache(maxsize=4)
def _load(folder: Path) -> Lexicon:
    return Lexicon(storage.load(folder))
