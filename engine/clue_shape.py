"""How a clue is written, whatever it means: its words, its joints, and whether it is a code."""

import re
from itertools import groupby

from .text import fold

_BLANK_GLYPHS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800", " "))
_APOSTROPHES = str.maketrans(dict.fromkeys("‘`ʼ′", "'"))
_CLITIC = re.compile(r"(?<=[^\W_])'(?:s|d|m|ll|re|ve)\b")
_NEGATION = re.compile(r"\b(can)'t\b|\b[a-z]+n't\b")
_RUN = re.compile(r"[^\W\d_]+|\d+")
_JOINT = re.compile(r"([\W_]+)")
_HYPHENS = frozenset("-‐‑‒–−")
_CODE_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4"} | {d: d for d in "1234"}


def _plain(text: str) -> str:
    return fold(text).translate(_BLANK_GLYPHS).translate(_APOSTROPHES)


def words_in(text: str) -> list[str]:
    """The folded words, without possessives, and with digits apart from letters."""
    # Won't holds no form of win, nor don't of don.
    bare = _NEGATION.sub(lambda m: m[1] or m[0].replace("'", ""), _plain(text))
    return _RUN.findall(_CLITIC.sub("", bare))


def joints(text: str) -> set[str]:
    """What holds the text's words together: a set of "hyphen" and "space", empty for one word."""
    pieces = _JOINT.split(_plain(text))
    found = set()
    for left, joint, right in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        if not left or not right or _is_inside_a_word(left, joint, right):
            continue
        found.add("hyphen" if joint in _HYPHENS else "space")
    return found


def _is_inside_a_word(left: str, joint: str, right: str) -> bool:
    """O'clock, king's, U.S.A., R&B and 3.14 are each one word; big.fish is two."""
    if joint == "'":
        return min(len(left), len(right)) <= 2
    if left.isdigit() and right.isdigit():
        return joint in (".", ",", ":", "/")
    return joint in (".", "&", "/") and max(len(left), len(right)) <= 2


def holds_a_code(text: str) -> bool:
    """True for 314, 3-1-4 or "three one four"; false for 1914, 007 or 3.14."""
    words = words_in(text)
    for word in words:
        if len(word) == len(set(word) & set("1234")) == 3:
            return True
    runs = groupby(words, key=_CODE_DIGITS.__contains__)
    return any(is_digit and len(list(run)) == 3 for is_digit, run in runs)
