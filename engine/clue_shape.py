"""How a clue is written, whatever it means: its words, its joints, and whether it is a code."""

import re
from collections.abc import Callable
from itertools import groupby

from .text import MARKS, fold, is_plain

_BLANK_GLYPHS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800", " "))
_APOSTROPHES = str.maketrans(dict.fromkeys("‘`ʼ′", "'"))
_CLITIC = re.compile(r"(?<=[^\W_])'(?:s|d|m|ll|re|ve)\b")
_NEGATION = re.compile(r"\b(can)'t\b|\b[a-z]+n't\b")
_RUN = re.compile(rf"(?:[^\W\d_][{MARKS}]*)+|\d+")
_JOINT = re.compile(rf"((?:[^\w{MARKS}]|_)+)")
_HYPHENS = "-‐‑‒–−"
# Lone letters: two or more between hyphens, or three or more between spaces, stops or commas.
_LETTER = r"[^\W\d_]"
_SPELLED_OUT = re.compile(
    rf"(?<![\w'{_HYPHENS[1:]}-]){_LETTER}"
    rf"(?:(?: ?[{_HYPHENS}] ?{_LETTER})+|(?:(?:[.,] ?| ){_LETTER}){{2,}})(?![{_HYPHENS}]?[\w'])"
)
_CODE_DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4"} | {d: d for d in "1234"}


def as_spoken(text: str, folding: Callable[[str], str] = fold) -> str:
    """The folded text, with anything that is spelled out, such as k-n-i-g-h-t, as one word."""
    if is_plain(text):
        return text.lower()
    plain = folding(text).translate(_BLANK_GLYPHS).translate(_APOSTROPHES)
    joined, spelled = _SPELLED_OUT.subn(lambda run: _JOINT.sub("", run[0]), plain)
    words = _RUN.findall(joined)
    said_then_spelled = spelled and len(words) == 2 and words[0] == words[1]
    return words[0] if said_then_spelled else joined


def words_in(text: str) -> list[str]:
    """The folded words, without possessives, and with digits apart from letters."""
    if is_plain(text):
        return [text.lower()]
    # Won't holds no form of win, nor don't of don.
    bare = _NEGATION.sub(lambda m: m[1] or m[0].replace("'", ""), as_spoken(text))
    return runs_in(_CLITIC.sub("", bare))


def runs_in(spoken: str) -> list[str]:
    """The runs of letters, and those of digits."""
    return _RUN.findall(spoken)


def joints(text: str) -> set[str]:
    """What holds the text's words together: a set of "hyphen" and "space", empty for one word."""
    pieces = _JOINT.split(as_spoken(text))
    found = set()
    for left, joint, right in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        if not left or not right or _is_inside_a_word(left, joint, right):
            continue
        found.add("hyphen" if joint in set(_HYPHENS) else "space")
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
