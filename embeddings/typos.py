"""Which common word a misspelling stands for."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in {
        r"^[kgp]n": "n", r"^wr": "r", r"^ps": "s", r"^([rw])h": r"\1", r"ph": "f",
        r"sch": "sk", r"c(?=[eiy])|z": "s", r"ck|c(?!h)|q": "k", r"ie|ei|ea": "e", r"y": "i",
        r"(.)\1": r"\1",
    }.items()
]  # fmt: skip
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# Letters that are written for one another: neighbouring keys, vowels, and like sounds.
_CONFUSED = {
    frozenset(pair)
    for pair in (
        *(pair for row in _KEY_ROWS for pair in pairwise(row)),
        *(pair for a, b in pairwise(_KEY_ROWS) for pair in zip(a, b, strict=False)),
        *(pair for a, b in pairwise(_KEY_ROWS) for pair in zip(a[1:], b, strict=False)),
        *combinations("aeiouy", 2), "ck", "cs", "sz", "gj", "dt", "bp", "fv", "st", "ct",
    )
}  # fmt: skip


@dataclass(frozen=True)
class Repair:
    word: str
    cost: float  # log odds against it, beside the likeliest repair
    sure: bool  # the same letters or the same sound


class Speller:
    def __init__(self, frequencies: Mapping[str, float], ordinary: Callable[[str], bool]) -> None:
        """Takes the common words, each with its Zipf frequency, and a test that names fail."""
        self._ordinary = ordinary
        self._frequencies, self._words = frequencies, list(frequencies)

    def repairs(self, word: str, only_sure: bool = False) -> list[Repair]:
        """At most three, likeliest first. The sure ones alone are far quicker to find."""
        sound, found = _sound(word), []
        choices = self._alike(word, sound) if only_sure else self._words
        for match, edits, _ in process.extract(
            word, choices, scorer=OSA.distance, score_cutoff=2, limit=None
        ):
            swapped = sorted(match) == sorted(word) and (edits == 1 or len(word) > 5)
            sure = swapped or (len(word) > 3 and _sound(match) == sound)
            if len(word) < 7 and not self._ordinary(match):
                continue  # Most short inventions are close to some name.
            if edits and (sure or (not only_sure and _is_a_usual_slip(word, match, edits))):
                cost = 2.5 * (0 if sure else edits) + edits / 2 - 0.4 * self._frequencies[match]
                found.append((cost, match, sure))
        found.sort()
        return [
            Repair(match, cost - found[0][0], sure)
            for cost, match, sure in found[:3]
            if cost < found[0][0] + 2
        ]

    def _alike(self, word: str, sound: str) -> Sequence[str]:
        return list({*self._by_key.get(_letters(word), ()), *self._by_key.get(sound, ())})

    @cached_property
    def _by_key(self) -> dict[str, list[str]]:
        """The words by their sorted letters, and by their sound."""
        by_key = defaultdict(list)
        for word, sound in zip(
            self._words, _sound("\n".join(self._words)).split("\n"), strict=False
        ):
            by_key[_letters(word)].append(word)
            by_key[sound].append(word)
        return by_key


def sounds_like(word: str, other: str) -> bool:
    return _sound(word) == _sound(other)


def _is_a_usual_slip(word: str, meant: str, edits: int) -> bool:
    """A short string is one edit from some word by chance, so the edit must be a likely one."""
    if len(word) < (7 if edits == 2 else 4 if len(meant) > len(word) else 5):
        return False
    if word[0] != meant[0] and (edits == 2 or len(word) < 7):
        return False
    if edits == 2:
        return len(word) > 9 or _consonants(word) == _consonants(meant)
    changed = (frozenset(pair) for pair in zip(word, meant, strict=False) if pair[0] != pair[1])
    return len(word) != len(meant) or len(word) > 7 or next(changed) in _CONFUSED


def _consonants(word: str) -> str:
    return re.sub("[aeiou]", "", _sound(word.replace(" ", "")))


def _letters(word: str) -> str:
    return "".join(sorted(word))


def _sound(word: str) -> str:
    for pattern, sound in _SOUNDS:
        word = pattern.sub(sound, word)
    return word
