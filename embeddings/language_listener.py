"""A listener for a pack's language. Of two words' senses, the pair that fits best counts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from scipy.sparse import csr_array

from ..engine.languages import PackLanguage
from ..engine.text import lowered
from .arrays import Floats, Ints, expit, unit
from .gloss_reading import GlossReader
from .judge import Judge
from .keyword_links import KeywordLinks, likelihoods
from .lexicon import SHORTLIST, Lexicon
from .meanings import Meanings
from .pack_labels import PackLabels
from .reading import Reading

_NOTE_LINK = 0.7  # the weight of a link from a card's note, against 1 for the plainest in a list
# The judge's log odds for a link between glosses count double, less some doubt, which grows for a
# lesser sense. The slopes follow the packs' labels, and the doubt blind development sheets.
_STEEPER, _DOUBT, _DOUBT_A_COST = 2, 2.0, 5.0
_LABEL_STRENGTH = 0.5  # of a passing label's log odds
_DECK_BONUS = 0.8  # log odds that a card of the pack's deck is a keyword


@dataclass(frozen=True, eq=False)
class _Senses:
    """Some texts, with a row of `meanings` for each sense. Unknown text has one blank row."""

    meanings: Meanings
    costs: Floats  # a column of log odds against each sense
    starts: Ints  # each text's first row

    def best(self, table: Floats) -> Floats:
        """From a row for each sense to a row for each text. `reduceat` is slow on long rows."""
        best, counts = table[self.starts], np.diff(self.starts, append=len(table))
        for later in range(1, counts.max(initial=0)):
            texts = np.flatnonzero(counts > later)
            best[texts] = np.maximum(best[texts], table[self.starts[texts] + later])
        return best


class LanguageListener:
    phrases: Sequence[str] = ()

    def __init__(
        self, lexicon: Lexicon, judge: Judge, keyword_links: KeywordLinks, language: PackLanguage
    ) -> None:
        self._lexicon, self._judge, self._keyword_links = lexicon, judge, keyword_links
        self._language, self._entries = language, language.pack.entries
        self.language, self.reader = language.code, GlossReader(lexicon, language)
        self._labels = PackLabels(lexicon, self.reader, language.pack)
        self._kept = lru_cache(maxsize=12)(self._senses_afresh)
        self._kept_decks = lru_cache(maxsize=4)(self._senses_afresh)
        self._kept_clues = lru_cache(maxsize=4)(self._clues_afresh)

    @cached_property
    def clues(self) -> Sequence[str]:
        return tuple(self._entries[lemma].shown for lemma in self._clue_senses)

    @cached_property
    def clue_frequencies(self) -> Floats:
        return np.array([*map(self._language.table.frequency, self._clue_senses)], np.float32)

    @property
    def clue_vectors(self) -> Floats:
        return self._clue_meanings.vectors

    @cached_property
    def keywords(self) -> Sequence[str]:
        return tuple(self._keyword_priors)

    @cached_property
    def keyword_priors(self) -> Floats:
        return np.array([*self._keyword_priors.values()], np.float32)

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        if not clues or not cards:
            return np.zeros((len(clues), len(cards)), np.float32)
        given, held = self._senses(clues, False), self._senses(cards, True)
        table = self._lexicon.links(given.meanings, held.meanings)
        table += self._lexicon.bias(held.meanings) - held.costs.T - given.costs
        strengths = _best_pair(table * given.meanings.known[:, None], given, held)
        # A person's clue may lean on an idiom that no gloss holds.
        if len(clues) < SHORTLIST.start:
            either_way = np.maximum(self._grades(clues, cards), self._grades(cards, clues).T)
            strengths += _LABEL_STRENGTH * np.maximum(either_way, 0)
        return strengths

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        held = self._senses(cards, True)
        table = self._lexicon.links(held.meanings, self._clue_meanings)
        table += self._lexicon.bias(held.meanings)[:, None] - held.costs
        return held.best(table)

    def phrase_strengths(self, cards: Sequence[str]) -> Floats:
        return np.zeros((len(cards), 0), np.float32)

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        if not clues or not cards:
            return np.zeros((len(clues), len(cards)), np.float32)
        given, held = self._senses(clues, False), self._senses(cards, True)
        # The lexicon's own labels allow English puns and idioms, so the pack's replace them.
        judged = np.clip(self._judge.unlabelled(given.meanings, held.meanings), 1e-4, 1 - 1e-4)
        odds = _STEEPER * np.log(judged / (1 - judged)) - _DOUBT
        odds -= _DOUBT_A_COST * (given.costs + held.costs.T)
        odds, own = _best_pair(odds, given, held), self._grades(clues, cards)
        return expit(np.where(own > 0, np.maximum(odds, own), odds + own))

    def likeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        given, held = self._senses(clues, False), self._senses(cards, True)
        return _best_pair(given.meanings.plain_cosines(held.meanings), given, held)

    def keyword_strengths(self, clues: Sequence[str], keywords: Sequence[str]) -> Floats:
        if not clues or not keywords:
            return np.zeros((len(clues), len(keywords)), np.float32)
        given, held = self._senses(clues, False), self._senses(keywords, True)
        table = likelihoods(given.meanings, held.meanings) - given.costs
        return _best_pair(table, given, held)

    def knows(self, text: str) -> bool:
        return bool(self.reader.read(text, False))

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        found = [card for card in cards if not self.reader.read(card, True)]
        for clue in filter(str.strip, clues):
            senses = self.reader.read(clue, False)
            found += senses[0].skipped if senses else [clue]
        return tuple(found) or None

    def familiarity(self, clues: Sequence[str], cards: Sequence[str] = ()) -> Floats:
        read = [self.reader.read(clue, False) for clue in clues]
        read += [self.reader.read(card, True) for card in cards]
        return np.array([senses[0].trust if senses else 0 for senses in read], np.float32)

    def embed(self, texts: Sequence[str]) -> Floats:
        """Unit vectors of the main senses, and zero for unknown text."""
        senses = self._senses(texts, False)
        return unit(senses.meanings.vectors[senses.starts])

    def _senses(self, texts: Sequence[str], card: bool) -> _Senses:
        if len(texts) in SHORTLIST and all(map(self._clue_places.__contains__, texts)):
            return self._kept_clues(tuple(texts))
        # A deck is kept apart, so that it outlasts the batches of one move.
        kept = self._kept_decks if len(texts) >= SHORTLIST.stop else self._kept
        return kept(tuple(texts), card)

    def _clues_afresh(self, clues: Sequence[str]) -> _Senses:
        """The clues that a bot considers count in their main sense, which is worked out already."""
        meanings = self._clue_meanings.take(np.array([self._clue_places[clue] for clue in clues]))
        return _Senses(meanings, np.zeros((len(clues), 1), np.float32), np.arange(len(clues)))

    def _senses_afresh(self, texts: Sequence[str], card: bool) -> _Senses:
        each = [self.reader.read(text, card) or (Reading(),) for text in texts]
        readings = [reading for senses in each for reading in senses]
        noted = [
            self._labels.noted(self._lemma(text))
            for text, senses in zip(texts, each, strict=True)
            for _ in senses
        ]
        starts = np.cumsum([0, *map(len, each)])[:-1]
        costs = np.array([[reading.cost] for reading in readings], np.float32)
        return _Senses(self._meanings(readings, noted), costs, starts)

    def _meanings(self, readings: Sequence[Reading], noted: Sequence[Sequence[int]]) -> Meanings:
        """A word's note joins the associates of each of its senses."""
        meanings = self._lexicon.meanings_of(readings)
        columns = np.array([row for note in noted for row in note], np.int32)
        starts = np.cumsum([0, *map(len, noted)], dtype=np.int32)
        weights = np.full(len(columns), _NOTE_LINK, np.float32)
        notes = csr_array((weights, columns, starts), meanings.links.shape)
        return replace(meanings, links=meanings.links + notes)

    def _grades(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """The pack's label for each pair, and 0 where it has none."""
        labels = [self._labels.of(self._lemma(card)) for card in cards]
        lemmas = map(self._lemma, clues)
        return np.array([[each.get(word, 0) for each in labels] for word in lemmas], np.float32)

    def _lemma(self, text: str) -> str:
        word = lowered(text)
        return word if word in self._entries else [*self.reader.lemmas(word), word][0]

    @cached_property
    def _clue_senses(self) -> dict[str, Reading]:
        """A bot gives a clue only in its main sense."""
        lemmas = (word for word, entry in self._entries.items() if entry.is_clue and word.isalpha())
        return {lemma: sense for lemma in lemmas if (sense := self.reader.main_sense(lemma))}

    @cached_property
    def _clue_places(self) -> dict[str, int]:
        return {clue: at for at, clue in enumerate(self.clues)}

    @cached_property
    def _clue_meanings(self) -> Meanings:
        noted = [*map(self._labels.noted, self._clue_senses)]
        return self._meanings([*self._clue_senses.values()], noted)

    @cached_property
    def _keyword_priors(self) -> dict[str, float]:
        """The deck, and the commonest word for each of the lexicon's keywords."""
        words, frequency = self._lexicon.contents.words, self._language.table.frequency
        english = dict(
            zip(self._lexicon.keywords, self._keyword_links.priors.tolist(), strict=True)
        )
        commonest = {
            words[self._clue_senses[lemma].rows[0]]: lemma
            for lemma in sorted(self._clue_senses, key=frequency)
        }
        priors = {lemma: english[word] for word, lemma in commonest.items() if word in english}
        usual = float(
            np.median([priors[card] for card in self._labels.notes if card in priors] or 0)
        )
        priors |= {
            card: usual + _DECK_BONUS for card in self._labels.notes if card in self._entries
        }
        return {self._entries[lemma].shown: prior for lemma, prior in priors.items()}


def _best_pair(table: Floats, given: _Senses, held: _Senses) -> Floats:
    return held.best(given.best(table).T).T
