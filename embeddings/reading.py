"""From what people type to the lexicon's words: inflections, typos, run-together words, phrases."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np

from ..engine.forms import forms
from ..engine.text import fold, tokens
from .associates import source_words
from .storage import Contents

_LONGEST_NAME = 5  # words
_COMMON = 3.0  # Zipf frequencies
_DOUBTFUL = 3.3
_TYPO_COST = 1.0  # log odds against reading a real word as a slip for a commoner one


@dataclass(frozen=True)
class Reading:
    """One way to take a text. With no rows and nothing to encode, it is unknown."""

    rows: tuple[int, ...] = ()
    encode: str = ""  # the text for the light encoder, where the rows alone do not say it
    cost: float = 0.0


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
        words = (spelled(text) or spelled(_symbol_names(text))).split()
        if len(words) == 1:
            return self._read_word(words[0])
        for name in (words, words[1:] if words[:1] == ["the"] else []):
            row = self.rows.get(" ".join(name))
            if row is not None and len(name) > 1:
                return (Reading((row,)),)
        phrase = self._read_phrase(words)
        joined = self.rows.get("".join(words))
        if joined is not None and self._arrays.frequencies[joined] >= 2.5:
            return (Reading((joined,)), phrase) if phrase.rows else (Reading((joined,)),)
        return (phrase,)

    def _read_word(self, word: str) -> tuple[Reading, ...]:
        frequencies = self._arrays.frequencies
        row = self.rows.get(word, self._run_together.get(word))
        if row is None:
            row = next((self.rows[w] for w in sorted(forms(word).lemmas) if w in self.rows), None)
        if row is not None:
            linked = row < len(self._arrays.link_starts) - 1
            if linked or frequencies[row] >= _DOUBTFUL:
                return (Reading((row,)),)
            slips = [r for r in self._repairs(word) if frequencies[r] >= frequencies[row] + 0.7]
            return (Reading((row,)), *(Reading((r,), cost=_TYPO_COST) for r in slips))
        if word.isdigit():
            return (Reading(encode=word),)
        repairs = [Reading((row,)) for row in self._repairs(word)]
        halves = self._halves(word)
        if self._is_rare(word):
            return (Reading(halves, word), *(Reading(r.rows, cost=_TYPO_COST / 2) for r in repairs))
        if halves:
            repairs.append(Reading(halves, " ".join(self._words[row] for row in halves)))
        return tuple(repairs) or (Reading(),)

    def _read_phrase(self, words: list[str]) -> Reading:
        rows: list[int] = []
        kept: list[str] = []
        at, skipped, meaningful = 0, False, False
        while at < len(words):
            names = (" ".join(words[at : at + n]) for n in range(_LONGEST_NAME, 1, -1))
            name = next((name for name in names if name in self.rows), words[at])
            at += name.count(" ") + 1
            if name in source_words("function_words") or len(name) == 1:
                kept.append(name)
                continue
            readings = self._read_word(name)
            # Inside a phrase nothing weighs a rare word against its repair, so the repair wins.
            reading = next((r for r in readings if r.rows), readings[0])
            rows += reading.rows
            if reading.rows or reading.encode:
                kept.append(reading.encode or self._words[reading.rows[0]])
                meaningful = True
            else:
                skipped = True
        if skipped and not meaningful:
            return Reading()
        return Reading(tuple(rows), " ".join(kept))

    def _repairs(self, word: str) -> list[int]:
        """The commonest words at the smallest distance."""
        if len(word) < 4:
            return []
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        reach = 1 if len(word) < 7 else 2
        near = process.extract(
            word, self._common, scorer=OSA.distance, score_cutoff=reach, limit=50
        )
        # A slip keeps the first letter, or else all the letters.
        near = [
            m
            for m in near
            if m[1]
            and (
                m[0][0] == word[0] or sorted(m[0]) == sorted(word) or (m[1] == 1 and len(word) > 5)
            )
        ]
        rows = [self.rows[match] for match, distance, _ in near if distance == near[0][1]]
        return sorted(rows, key=lambda row: -self._arrays.frequencies[row])[:3]

    def _halves(self, word: str) -> tuple[int, ...]:
        best: tuple[int, ...] = ()
        floor = _DOUBTFUL
        for cut in range(3, len(word) - 2):
            if word[:cut] in self.rows and word[cut:] in self.rows:
                pair = (self.rows[word[:cut]], self.rows[word[cut:]])
                if (rarer := float(self._arrays.frequencies[list(pair)].min())) > floor:
                    best, floor = pair, rarer
        return best

    def _is_rare(self, word: str) -> bool:
        rare = self._arrays.rare
        at = np.searchsorted(rare, np.uint32(checksum(word)))
        return bool(at < len(rare) and rare[at] == checksum(word))

    @cached_property
    def _common(self) -> list[str]:
        common = self._arrays.frequencies >= _COMMON
        common[self._arrays.clues] = True
        return [self._words[row] for row in np.flatnonzero(common)]

    @cached_property
    def _run_together(self) -> dict[str, int]:
        return {word.replace(" ", ""): row for word, row in self.rows.items() if " " in word}


def _symbol_names(text: str) -> str:
    """Emoji, by their Unicode names."""
    return " ".join(unicodedata.name(c, "") for c in text if unicodedata.category(c) == "So")
