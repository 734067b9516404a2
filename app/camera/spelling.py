"""Which word a card bears, from the readings of its lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from ...engine.text import fold, tidy
from .lattice import Points
from .text import Line, Reading

_WORD = re.compile(r"[^\W\d_]+(?:[ '’.-]{1,2}[^\W\d_]+){0,3}")
_LOOKALIKES = str.maketrans("0158", "oisb")
_SURE = 0.95
_LEGIBLE = 0.6
_COMMON = 15_000


class Vocabulary:
    def __init__(self, words: Sequence[str]) -> None:
        self._spellings: dict[str, list[str]] = {}
        for word in words:
            self._spellings.setdefault(_bare(word), []).append(word.lower())
        self._common = {word.lower() for word in words[:_COMMON]}

    def familiarity(self, word: str | None) -> float:
        """From 0 for no word to 1 for one that a card is likely to bear."""
        return 1 if word in self._common else 0.5 if word else 0

    def spelling(self, text: str) -> str | None:
        """It restores accents and spaces. Accents that were read stay: the language may differ."""
        known = self._spellings.get(_bare(text), [])
        if text in known:
            return text
        return known[0] if known and (text.isascii() or not known[0].isascii()) else None

    def nearest(self, text: str) -> str | None:
        """The likeliest word that is one slip away, or two for a long one."""
        slips = 0 if len(text) < 3 else 1 if len(text) < 8 else 2
        near = process.extractOne(
            _bare(text), self._spellings.keys(), scorer=Levenshtein.distance, score_cutoff=slips
        )
        return self._spellings[near[0]][0] if near else None


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float
    familiarity: float
    line: Line
    direction: float  # 1 if it reads along its line, and -1 against it

    @property
    def weight(self) -> float:
        return self.confidence + 0.08 * self.familiarity + 0.01 * min(len(self.text), 6)

    @property
    def sure(self) -> bool:
        return self.confidence >= _SURE

    def faces(self, other: "Word") -> bool:
        """Whether the two are the same way up."""
        return bool(self.direction * other.direction * (self.line.along @ other.line.along) > 0)


def upright(lines: Sequence[Line]) -> Points:
    """The direction in which most of the bold print reads."""
    votes = (
        line.along / np.hypot(*line.along) * line.contrast**2 * (ahead.confidence - back.confidence)
        for line in lines
        for ahead, back in [line.readings]
    )
    return np.asarray(sum(votes, np.zeros(2)))


def word_on(line: Line, vocabulary: Vocabulary, upright: Points) -> Word | None:
    """Where both ways up make a word, as NIÑO and ONIN may, the other cards' way wins."""

    def parse(reading: Reading) -> Word | None:
        text = tidy(reading.text).lower()
        if 2 * sum(map(str.isalpha, text)) > len(text):
            text = text.translate(_LOOKALIKES)
        text = re.sub(r"^\W+|\W+$", "", text)
        if len(text) < 2 or reading.confidence < _LEGIBLE or not _WORD.fullmatch(text):
            return None
        known = vocabulary.spelling(text)
        return Word(
            known or text,
            reading.confidence,
            vocabulary.familiarity(known),
            line,
            1 - 2 * reading.turned,
        )

    def likelihood(word: Word) -> float:
        return word.weight + 0.03 * bool(word.direction * (line.along @ upright) > 0)

    return max(filter(None, map(parse, line.readings)), key=likelihood, default=None)


def same_card(one: Word, other: Word) -> bool:
    """Whether two lines are a card's word and its upside-down twin, or the halves of a name."""
    across, height = _apart(one, other)
    twins = not one.faces(other) or fuzz.ratio(one.text, other.text) > 60
    return across < (2.6 if twins else 1.25) * height


def word_of(words: Sequence[Word]) -> Word:
    """Of one card's lines. The bold print counts for more than its faint twin."""
    boldest = max(word.line.contrast for word in words) or 1

    def support(word: Word) -> float:
        echoes = sum(other.text == word.text for other in words) - 1
        return word.weight + 0.1 * min(echoes, 1) + 0.15 * word.line.contrast / boldest

    best = max(words, key=support)
    for other in words:
        across, height = _apart(best, other)
        stacked = 0.5 * height < across < 1.4 * height and best.faces(other) and other.sure
        alike = 0.75 < (other.line.contrast + 0.01) / (best.line.contrast + 0.01) < 1.33
        if stacked and alike and other.text != best.text:
            x, y = best.direction * best.line.along
            halves = sorted((best, other), key=lambda word: float(word.line.centre @ [-y, x]))
            return replace(best, text=" ".join(word.text for word in halves))
    return best


def _apart(one: Word, other: Word) -> tuple[float, float]:
    """How far one line is above the other, or infinity if it is beside it, and their height."""
    length = np.hypot(*one.line.along)
    x, y = one.line.along / length
    offset = other.line.centre - one.line.centre
    beside = abs(offset @ [x, y]) > max(length, np.hypot(*other.line.along)) * 0.75
    return np.inf if beside else abs(offset @ [-y, x]), (one.line.height + other.line.height) / 2


def _bare(text: str) -> str:
    return fold(text).replace(" ", "").replace("-", "")
