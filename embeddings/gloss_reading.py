"""From a text in a pack's language to the lexicon's entries, through its English glosses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..engine.forms import DERIVATION, INFLECTION, PART, SPELLING
from ..engine.languages import PackLanguage
from ..engine.text import fold, lowered
from .lexicon import Lexicon
from .reading import Reading, spelled

# Log odds against each way of taking a word, beside its main sense.
_LATER_SENSE = 0.3
_DERIVED = 0.3
_ONE_PART = 0.8
_TYPO = 0.5
_LATER_GLOSS = 0.6  # its share of a sense, against 1 for the first gloss
_LONGEST_NAME = 5  # words
_SHORTEST_MENDED = 5  # A shorter string is one edit from some word by chance alone.


class GlossReader:
    """A text has one `Reading` for each sense, the main one first, and none if it is unknown."""

    def __init__(self, lexicon: Lexicon, language: PackLanguage) -> None:
        self._lexicon, self._language = lexicon, language
        self._entries, self._table = language.pack.entries, language.table
        self.read = lru_cache(maxsize=8192)(self._read_afresh)
        self._sense = cache(self._sense_afresh)

    def lemmas(self, word: str) -> list[str]:
        """The entries that a word is, or is a form or a spelling of."""
        links = (link[1:] for link in self._table.links(word) if link[0] in SPELLING + INFLECTION)
        return [lemma for lemma in dict.fromkeys([word, *links]) if lemma in self._entries]

    def main_sense(self, lemma: str) -> Reading | None:
        senses = self._entries[lemma].senses
        return self._sense(senses[0]) if senses else None

    def _read_afresh(self, text: str, card: bool) -> tuple[Reading, ...]:
        if (lemma := lowered(text)) in self._entries:
            return self._senses_of([lemma])
        words = self._language.words(text)
        if len(words) == 1:
            return self._read_word(words[0], card)
        if not words:  # An emoji is the same in every language.
            return tuple(reading for reading in self._lexicon.reader.read(text) if reading.rows)
        return self._name(words) or self._read_phrase(words, card)

    def _read_word(self, word: str, card: bool) -> tuple[Reading, ...]:
        if lemmas := self.lemmas(word)[: 1 if card else None]:
            return self._senses_of(lemmas)
        links = self._table.links(word)
        if parts := [self._read_word(link[1:], True) for link in links if link[0] == PART]:
            whole = [_blend([part[0] for part in parts])] if all(parts) else []
            return (*whole, *_costing([s for part in parts for s in part], _ONE_PART))
        bases = (link[1:] for link in links if link[0] == DERIVATION)
        derived = [
            s for base in bases if base in self._entries for s in self._read_word(base, True)
        ]
        # A card is taken as written, since a rare name is no slip for a common word.
        slips = [] if card or self._table.lists(word) else self._slips(word)
        mended = [sense for slip in slips for sense in self._read_word(slip, True)]
        guesses = (*_costing(derived, _DERIVED), *_costing(mended, _TYPO))
        return (*self._borrowed(word), *guesses)

    def _senses_of(self, lemmas: Sequence[str]) -> tuple[Reading, ...]:
        senses = (sense for lemma in lemmas for sense in self._entries[lemma].senses)
        found = list(filter(None, map(self._sense, senses)))
        return (*found[:1], *_costing(found[1:], _LATER_SENSE))

    def _read_phrase(self, words: Sequence[str], card: bool) -> tuple[Reading, ...]:
        """The longest names in it, and the main sense of each word between them."""
        parts, skipped, at = [], [], 0
        while at < len(words):
            for length in range(min(_LONGEST_NAME, len(words) - at), 0, -1):
                run = words[at : at + length]
                senses = self._name(run) if length > 1 else self._read_word(run[0], card)
                if senses:
                    parts.append(senses[0])
                    break
            if not senses and not any(map(self._language.is_grammar, self.lemmas(words[at]))):
                skipped.append(words[at])
            at += length
        return (replace(_blend(parts), skipped=tuple(skipped)),) if parts else ()

    def _name(self, words: Sequence[str]) -> tuple[Reading, ...]:
        """An entry of several words, in the pack or else in the lexicon."""
        joined = "".join(words)
        if (lemma := self._names.get(fold(joined), joined)) in self._entries:
            return self._read_word(lemma, True)
        return self._borrowed(" ".join(words))

    def _borrowed(self, text: str) -> tuple[Reading, ...]:
        """A name, number or loan that the pack lacks counts only as the lexicon spells it."""
        row = self._lexicon.reader.rows.get(spelled(text))
        return () if row is None else (Reading((row,), (1.0,)),)

    def _slips(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_MENDED:
            return []
        near = process.extract(fold(word), self._bare, scorer=OSA.distance, score_cutoff=1)
        return sorted((lemma for _, _, lemma in near), key=self._table.frequency, reverse=True)[:2]

    def _sense_afresh(self, glosses: Sequence[str]) -> Reading | None:
        known = [reading for reading in map(self._lexicon.read_card, glosses) if reading.rows]
        return _blend(known, [1, *[_LATER_GLOSS] * (len(known) - 1)]) if known else None

    @cached_property
    def _bare(self) -> dict[str, str]:
        return {lemma: fold(lemma) for lemma in self._entries}

    @cached_property
    def _names(self) -> dict[str, str]:
        names = (lemma for lemma in self._entries if not lemma.isalpha())
        return {fold(self._language.key(lemma)): lemma for lemma in names}


def _costing(senses: Sequence[Reading], cost: float) -> list[Reading]:
    return [replace(sense, cost=sense.cost + cost) for sense in senses]


def _blend(parts: Sequence[Reading], weights: Sequence[float] | None = None) -> Reading:
    if len(parts) == 1:
        return parts[0]
    weights = weights or [1] * len(parts)
    pairs = zip(parts, weights, strict=True)
    shares = (share * weight / sum(weights) for part, weight in pairs for share in part.shares)
    return Reading(tuple(row for part in parts for row in part.rows), tuple(shares))
