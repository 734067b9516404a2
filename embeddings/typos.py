"""Which common word a misspelling stands for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in {
        r"^[kgp]n": "n", r"^wr": "r", r"^ps": "s", r"^([rw])h": r"\1", r"ph": "f",
        r"sch": "sk", r"c(?=[eiy])|z": "s", r"ck|c(?!h)|q": "k", r"ie|ei|ea": "e", r"y": "i",
        r"(.)\1": r"\1",
    }.items()
]  # fmt: skip


@dataclass(frozen=True)
class Repair:
    word: str
    cost: float  # log odds against it, beside the likeliest repair
    sure: bool  # the same letters or the same sound


def repairs(word: str, common: Mapping[str, float]) -> list[Repair]:
    """At most three, likeliest first. `common` gives each word's Zipf frequency."""
    sound, found = _sound(word), []
    for match, edits, _ in process.extract(
        word, list(common), scorer=OSA.distance, score_cutoff=2, limit=None
    ):
        swapped = sorted(match) == sorted(word) and (edits == 1 or len(word) > 5)
        sure = swapped or (len(word) > 3 and _sound(match) == sound)
        # A short string is one edit from some word by chance alone.
        near = len(word) >= (7 if edits == 2 else 4 if len(match) > len(word) else 5)
        if edits and (sure or (near and (match[0] == word[0] or (edits == 1 and len(word) > 6)))):
            found.append(
                (2.5 * (0 if sure else edits) + edits / 2 - 0.4 * common[match], match, sure)
            )
    found.sort()
    return [
        Repair(match, cost - found[0][0], sure)
        for cost, match, sure in found[:3]
        if cost < found[0][0] + 2
    ]


def _sound(word: str) -> str:
    for pattern, sound in _SOUNDS:
        word = pattern.sub(sound, word)
    return word
