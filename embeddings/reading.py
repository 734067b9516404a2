"""From what people type to the lexicon's words: inflections, typos, run-together words, phrases."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..engine.clue_shape import as_spoken
from ..engine.forms import forms, is_listed
from ..engine.text import fold, tidy, tokens
from .arrays import Flags
from .associates import source_words
from .foreign import is_foreign
from .storage import Contents
from .typos import Repair, Speller, sounds_like

_LONGEST_NAME = 9  # words
_COMMON = 3.0  # Zipf frequencies
_DOUBTFUL = 3.3
_TYPO_COST = 1.0  # log odds against reading a real word as a slip for a commoner one
_STAND_IN_TRUST = 0.8
GUESS_TRUST = 0.5  # in a word that is taken for a slip, or for two words run together
_LONG_WORD = 7  # letters. Such a word is seldom like another by chance.
_MOST_COMPLETIONS = 2  # A piece that more sayings share points to none of them.

_NOISE = re.compile(r"(.)\1\1\1|asdf|sdfg|dfgh|fghj|ghjk|hjkl|^jkl|qwer(?!ty$)|zxcv|uiop")
_POSSESSIVE = re.compile(r"(\w+)'s\b")
_LETTERS = re.compile(r"[^\W\d_]+")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take a text: as a blend of the lexicon's entries. With no rows it is unknown."""

    rows: tuple[int, ...] = ()
    shares: tuple[float, ...] = ()  # They sum to 1, or to less where the reading is rough.
    cost: float = 0.0
    skipped: tuple[str, ...] = ()  # the words of a phrase that mean nothing
    trust: float = 1.0  # how sure it is that the text means this


def spelled(text: str) -> str:
    """The text as the lexicon spells its entries."""
    bare = re.sub(r"(?<=\w)'s\b(?! \w)", "", _THOUSANDS.sub("", as_spoken(text)))
    return " ".join(tokens(re.sub(r"(?<=\w)'(?=\w)", "", bare)))


class Reader:
    def __init__(self, contents: Contents, stand_ins: Callable[[str], Sequence[int]]) -> None:
        """`stand_ins` gives the entries nearest to a word or name that has none, nearest first."""
        self._words, self._arrays, self._stand_ins = contents.words, contents.arrays, stand_ins
        self.rows = {word: row for row, word in enumerate(contents.words)}
        # Only the standard vocabulary has rare words. A user's own may be in any language.
        self.is_foreign = is_foreign if len(contents.arrays.rare) else lambda word: False

    def read(self, text: str, *, card: bool = False) -> tuple[Reading, ...]:
        """The likeliest reading first.

        A card is taken as written, since a rare name is no slip for a common word: it is repaired
        only where a long word has the same letters or sound. A foreign word is no slip either.
        """
        words = (text if text.isalpha() and text in self.rows else spelled(text)).split()
        if not words or (len(text.strip()) == 1 and not words[0].isascii()):
            words = _symbol_names(text)
        if not words:
            return (Reading(),)
        # A foreign word keeps its accents, or Bär would be read as bar.
        accented = () if text.isascii() else _LETTERS.findall(tidy(text).lower())
        meant = {fold(word): word for word in accented if self.is_foreign(word)}
        if len(words) == 1:
            return self._read_word(meant.get(words[0], words[0]), card) or (Reading(),)
        article = len(words) > 2 and words[0] in ("the", "a", "an")
        if name := self._name(words) or (article and self._name(words[1:])):
            return (name,)
        meant |= {f"{owner}s": owner for owner in _POSSESSIVE.findall(as_spoken(text))}
        phrase = self._read_phrase(words, meant, card)
        joined = self.rows.get("".join(words))
        spaced = phrase.rows and " " in text.strip()
        if joined is not None and not (spaced and self._arrays.frequencies[joined] < 2.5):
            return (_entry(joined), phrase) if phrase.rows else (_entry(joined),)
        if not card and (sayings := self._completions(words)):
            return (phrase, *map(_entry, sayings)) if phrase.rows else tuple(map(_entry, sayings))
        return (phrase,)

    def _read_word(self, word: str, card: bool) -> tuple[Reading, ...]:
        frequencies = self._arrays.frequencies
        row = self.rows.get(word, self._run_together.get(word))
        linked = len(self._arrays.link_starts) - 1
        if row is not None and (
            self._arrays.lemmas[row] < linked or frequencies[row] >= _DOUBTFUL or word[0].isdigit()
        ):
            return (_entry(row),)
        if _NOISE.search(word):
            return ()
        if self.is_foreign(word):
            return () if card else self._cognate(word)
        if row is None:
            row = self._first_entry(forms(word).lemmas)
        written = self._read_rare_word(word) if row is None else _entry(row)
        floor = 0 if row is None else frequencies[row] + 0.7
        # A real word that cannot be read is still no mere guess away from another.
        only_sure = card or (not written and is_listed(word))
        exact = word.isdigit() or (card and len(word) < _LONG_WORD)
        repairs = [] if exact else self._speller.repairs(word, only_sure)
        slips = [slip for slip in repairs if frequencies[self.rows[slip.word]] >= floor]
        repaired = [self._repaired(slip, slips[0].cost) for slip in slips]
        if not written:
            halves = self._halves(word)
            return (*repaired, halves) if halves else tuple(repaired)
        # Frequency lists hold the common misspellings, and so vouch less than a dictionary does.
        if slips and (
            not is_listed(word)
            or (slips[0].sure and frequencies[self.rows[slips[0].word]] > floor + 1.5)
        ):
            return (*repaired, replace(written, cost=_TYPO_COST))
        return (written, *(replace(r, cost=r.cost + _TYPO_COST) for r in repaired))

    def _repaired(self, slip: Repair, least_cost: float) -> Reading:
        trust = _STAND_IN_TRUST if slip.sure else GUESS_TRUST
        return replace(_entry(self.rows[slip.word], slip.cost - least_cost), trust=trust)

    def _cognate(self, word: str) -> tuple[Reading, ...]:
        """Elefant is how some spell elephant, whatever else it is."""
        repairs = self._speller.repairs(word, True) if len(word) >= _LONG_WORD else []
        return tuple(self._repaired(r, r.cost) for r in repairs[:1] if sounds_like(word, r.word))

    def _read_rare_word(self, word: str) -> Reading | None:
        """By the entries that stand in for it, or else by the word that it comes from."""
        if reading := _rough(self._stand_ins(word)):
            return reading
        stem = self._first_entry(forms(word).stems) if is_listed(word) else None
        return None if stem is None else _rough([stem])

    def _read_phrase(self, words: list[str], meant: dict[str, str], card: bool) -> Reading:
        """The longest names in it, and the words between them, some as they were `meant`."""
        parts, skipped, at = [], [], 0
        while at < len(words):
            for length in range(min(_LONGEST_NAME, len(words) - at), 1, -1):
                if name := self._name(words[at : at + length]):
                    parts.append(name)
                    at += length
                    break
            else:
                word, at = meant.get(words[at], words[at]), at + 1
                if word in source_words("function_words") or (len(word) == 1 and word.isalpha()):
                    continue
                if readings := self._read_word(word, card):
                    parts.append(readings[0])
                else:
                    skipped.append(word)
        if not parts and not skipped:  # Only small words, as in "over and above".
            parts = [_entry(self.rows[w]) for w in words if len(w) > 1 and w in self.rows]
        if not parts:
            return Reading()
        trust = sum(part.trust for part in parts) / (len(parts) + len(skipped))
        return replace(self._blend(parts), skipped=tuple(skipped), trust=trust)

    def _blend(self, parts: Sequence[Reading]) -> Reading:
        """Rarer words say more about a phrase."""
        frequencies = (float(self._arrays.frequencies[part.rows[0]]) for part in parts)
        weights = [min(max(7.5 - frequency, 0.5), 4.5) for frequency in frequencies]
        total, pairs = sum(weights), zip(parts, weights, strict=True)
        rows = [row for part in parts for row in part.rows]
        shares = [share * weight / total for part, weight in pairs for share in part.shares]
        return Reading(tuple(rows), tuple(shares))

    def _name(self, words: Sequence[str]) -> Reading | None:
        """The entry of several words, with or without a last s."""
        name = " ".join(words)
        row = self.rows.get(name, self.rows.get(name[:-1] if name.endswith("s") else f"{name}s"))
        return _rough(self._stand_ins(name)) if row is None else _entry(row)

    def _completions(self, words: Sequence[str]) -> list[int]:
        """The names and sayings that the words are a piece of, as "of Thrones" is."""
        piece = f" {' '.join(words)} "
        if not 0 < self._sayings.count(piece) <= _MOST_COMPLETIONS:
            return []
        return [self.rows[line.strip()] for line in self._sayings.splitlines() if piece in line]

    def _halves(self, word: str) -> Reading | None:
        best, floor = None, _DOUBTFUL
        for cut in range(3, len(word) - 2) if len(word) > 6 else ():
            halves = word[:cut], word[cut:]
            if all(
                half in self.rows and half not in source_words("function_words") for half in halves
            ):
                rows = [self.rows[half] for half in halves]
                rarer = float(self._arrays.frequencies[rows].min())
                if rarer > floor and self._ordinary[rows].all():
                    best, floor = self._blend([*map(_entry, rows)]), rarer
        return best and replace(best, trust=GUESS_TRUST)

    def _first_entry(self, words: frozenset[str]) -> int | None:
        return next((self.rows[word] for word in sorted(words) if word in self.rows), None)

    @cached_property
    def _speller(self) -> Speller:
        common = self._arrays.frequencies >= _COMMON
        common[self._arrays.clues] = True
        words = (self._words[row] for row in np.flatnonzero(common))
        frequencies = dict(zip(words, self._arrays.frequencies[common].tolist(), strict=True))
        return Speller(frequencies, lambda word: bool(self._ordinary[self.rows[word]]))

    @cached_property
    def _ordinary(self) -> Flags:
        """The clue words and their forms. Names and fragments are not among them."""
        return np.isin(self._arrays.lemmas, self._arrays.lemmas[self._arrays.clues])

    @cached_property
    def _run_together(self) -> dict[str, int]:
        return {word.replace(" ", ""): row for word, row in self.rows.items() if " " in word}

    @cached_property
    def _sayings(self) -> str:
        return "".join(f" {word} \n" for word in self._words if word.count(" ") > 1)


def _entry(row: int, cost: float = 0.0) -> Reading:
    return Reading((row,), (1.0,), cost)


def _rough(stand_ins: Sequence[int]) -> Reading | None:
    """The nearer a stand-in, the larger its share."""
    if not stand_ins:
        return None
    weights = [1 / (place + 2) for place in range(len(stand_ins))]
    shares = tuple(_STAND_IN_TRUST * weight / sum(weights) for weight in weights)
    return Reading(tuple(stand_ins), shares, trust=_STAND_IN_TRUST)


def _symbol_names(text: str) -> list[str]:
    """Emoji, currency signs and Greek letters, by their Unicode names."""
    names = [unicodedata.name(c, "") for c in text if unicodedata.category(c) in ("So", "Sc", "Ll")]
    known = (name for name in names if "LETTER" not in name or name.startswith("GREEK"))
    return [
        w for w in tokens(" ".join(known)) if w not in ("greek", "small", "letter", "sign", "face")
    ]
