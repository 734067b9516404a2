"""From what people type to the lexicon's words: inflections, typos, run-together words, phrases."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property
from zlib import crc32

import numpy as np

from ..engine.forms import forms, is_listed
from ..engine.text import fold, tokens
from .associates import source_words
from .storage import Contents

_LONGEST_NAME = 5  # words
_COMMON = 3.0  # Zipf frequencies
_DOUBTFUL = 3.3
_TYPO_COST = 1.0  # log odds against reading a real word as a slip for a commoner one


_NOISE = re.compile(r"(.)\1\1\1|asdf|sdfg|dfgh|fghj|ghjk|hjkl|^jkl|qwer(?!ty$)|zxcv|uiop")


@dataclass(frozen=True)
class Reading:
    """One way to take a text. With no rows and nothing to encode, it is unknown."""

    rows: tuple[int, ...] = ()
    encode: str = ""  # the text for the light encoder, where the rows alone do not say it
    cost: float = 0.0
    doubtful: bool = False  # a guess at a typo, good enough for a clue but not for a card
    skipped: tuple[str, ...] = ()  # the words of a phrase that mean nothing


def spelled(text: str) -> str:
    """The text as the lexicon spells its entries."""
    bare = re.sub(r"(?<=\w)'(?=\w)", "", re.sub(r"(?<=\w)'s\b(?! \w)", "", fold(text)))
    return " ".join(tokens(bare))


def checksum(word: str) -> int:
    return crc32(word.encode())


class Reader:
    def __init__(self, contents: Contents) -> None:
        self._words, self._arrays = contents.words, contents.arrays
        self.rows = {word: row for row, word in enumerate(contents.words)}

    def read(self, text: str) -> tuple[Reading, ...]:
        """The likeliest reading first."""
        words = spelled(text).split()
        if not words or (len(text.strip()) == 1 and not words[0].isascii()):
            words = _symbol_names(text)
        if len(words) == 1:
            return self._read_word(words[0])
        for name in (words, words[1:] if words[:1] == ["the"] else []):
            row = self.rows.get(" ".join(name))
            if row is not None and len(name) > 1:
                return (Reading((row,)),)
        phrase = self._read_phrase(words)
        joined = self.rows.get("".join(words))
        spaced = phrase.rows and " " in text.strip()
        if joined is None or (spaced and self._arrays.frequencies[joined] < 2.5):
            return (phrase,)
        return (
            (Reading((joined,)), phrase) if phrase.rows or phrase.encode else (Reading((joined,)),)
        )

    def _read_word(self, word: str) -> tuple[Reading, ...]:
        frequencies = self._arrays.frequencies
        row = self.rows.get(word, self._run_together.get(word))
        linked = len(self._arrays.link_starts) - 1
        if row is not None and (self._arrays.lemmas[row] < linked or frequencies[row] >= _DOUBTFUL):
            return (Reading((row,)),)
        if word.isdigit():
            return (Reading(encode=word) if row is None else Reading((row,)),)
        if _NOISE.search(word):
            return (Reading(),)
        if row is None:
            row = next((self.rows[w] for w in sorted(forms(word).lemmas) if w in self.rows), None)
        from .typos import repairs

        floor = 0 if row is None else frequencies[row] + 0.7
        slips = [
            repair for repair in repairs(word, self._common) if self._common[repair.word] >= floor
        ]
        readings = [Reading((self.rows[s.word],), cost=s.cost, doubtful=not s.sure) for s in slips]
        if row is None and not is_listed(word) and not self._is_rare(word):
            if halves := self._halves(word):
                readings.append(Reading(halves, " ".join(self._words[row] for row in halves)))
            return tuple(readings) or (Reading(),)
        written = Reading(encode=word) if row is None else Reading((row,))
        # Frequency lists hold the common misspellings, and so vouch less than a dictionary does.
        if slips and (
            not is_listed(word) or (slips[0].sure and self._common[slips[0].word] > floor + 1.5)
        ):
            return (*readings, replace(written, cost=_TYPO_COST))
        return (written, *(replace(r, cost=r.cost + _TYPO_COST) for r in readings))

    def _read_phrase(self, words: list[str]) -> Reading:
        rows: list[int] = []
        kept, skipped, at = [], [], 0
        meaningful = False
        while at < len(words):
            names = (" ".join(words[at : at + n]) for n in range(_LONGEST_NAME, 1, -1))
            name = next((name for name in names if name in self.rows), words[at])
            at += name.count(" ") + 1
            if name in source_words("function_words") or (len(name) == 1 and name.isalpha()):
                kept.append(name)
                continue
            reading = self._read_word(name)[0]
            rows += reading.rows
            if reading.rows or reading.encode:
                kept.append(reading.encode or self._words[reading.rows[0]])
                meaningful = True
            else:
                skipped.append(name)
        if not meaningful and (skipped or all(len(word) == 1 for word in kept)):
            return Reading()
        return Reading(tuple(rows), " ".join(kept), skipped=tuple(skipped))

    def _halves(self, word: str) -> tuple[int, ...]:
        best: tuple[int, ...] = ()
        floor = _DOUBTFUL
        for cut in range(3, len(word) - 2):
            halves = word[:cut], word[cut:]
            if all(
                half in self.rows and half not in source_words("function_words") for half in halves
            ):
                pair = tuple(self.rows[half] for half in halves)
                if (rarer := float(self._arrays.frequencies[list(pair)].min())) > floor:
                    best, floor = pair, rarer
        return best if len(word) > 6 else ()

    def _is_rare(self, word: str) -> bool:
        rare = self._arrays.rare
        at = np.searchsorted(rare, np.uint32(checksum(word)))
        return bool(at < len(rare) and rare[at] == checksum(word))

    @cached_property
    def _common(self) -> dict[str, float]:
        common = self._arrays.frequencies >= _COMMON
        common[self._arrays.clues] = True
        rows = np.flatnonzero(common)
        return {
            self._words[r]: f
            for r, f in zip(rows, self._arrays.frequencies[rows].tolist(), strict=True)
        }

    @cached_property
    def _run_together(self) -> dict[str, int]:
        return {word.replace(" ", ""): row for word, row in self.rows.items() if " " in word}


def _symbol_names(text: str) -> list[str]:
    """Emoji, currency signs and Greek letters, by their Unicode names."""
    names = [unicodedata.name(c, "") for c in text if unicodedata.category(c) in ("So", "Sc", "Ll")]
    known = (name for name in names if "LETTER" not in name or name.startswith("GREEK"))
    return [
        w for w in tokens(" ".join(known)) if w not in ("greek", "small", "letter", "sign", "face")
    ]
