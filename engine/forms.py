"""What a word is a form of and what it is made of: from the table, or else by rule."""

import gzip
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from .affixes import LIVING_PREFIXES, LIVING_SUFFIXES, uninflected, without_suffix

TABLE_PATH = Path(__file__).parent / "data" / "wordforms.txt.gz"
TABLE_HEADER = "# cluesmith word forms, version 1"

# A table line is a word and then its links, each one a mark and another word.
SPELLING, INFLECTION, DERIVATION, PART = "=", "<", "~", "+"
HOMOGRAPH = "^"  # An inflection of a word that is mostly read as another: rose, of rise.
COMMON = "*"  # Stands alone: the word is familiar enough to be read as part of a new compound.

LONGEST_GUESSED = 40

Links = Callable[[str], Sequence[str]]


@dataclass(frozen=True, slots=True)
class Forms:
    lemmas: frozenset[str]  # The word, its other spelling and whatever it inflects.
    stems: frozenset[str]  # Those, homographs aside, and all that they derive from.
    parts: frozenset[str]  # The stems of its parts, if it is a compound or comes from one.


@lru_cache(maxsize=1 << 16)
def forms(word: str) -> Forms:
    """The forms of one folded English word."""
    return forms_by(_links, word)


def forms_by(links: Links, word: str) -> Forms:
    lemmas = _reach(links, {word, *_linked(links, word, INFLECTION + HOMOGRAPH)}, SPELLING)
    stems = _reach(links, {word, *_linked(links, word, INFLECTION)}, SPELLING + DERIVATION)
    pieces = {part for stem in stems for part in _linked(links, stem, PART)}
    return Forms(lemmas, stems, _reach(links, pieces, SPELLING + DERIVATION + PART))


def is_listed(word: str) -> bool:
    return _listed_links(word) is not None


def _reach(links: Links, start: set[str], marks: str) -> frozenset[str]:
    # Inflections are not followed here: roses is a form of rose, but not of rise.
    found, waiting = set(start), list(start)
    while waiting:
        fresh = set(_linked(links, waiting.pop(), marks)) - found
        found |= fresh
        waiting += fresh
    return frozenset(found)


def _linked(links: Links, word: str, marks: str) -> list[str]:
    return [link[1:] for link in links(word) if link[0] in marks]


@lru_cache(maxsize=1 << 12)
def _links(word: str) -> list[str]:
    listed = _listed_links(word)
    return _guessed_links(word) if listed is None else listed


def _listed_links(word: str) -> list[str] | None:
    lines = _table()
    at = bisect_left(lines, word)
    head, *links = lines[at].split(" ") if at < len(lines) else [""]
    return links if head == word else None


@cache
def _table() -> list[str]:
    """Sorted lines, searched in place: far quicker to load than a dictionary."""
    header, *lines = gzip.decompress(TABLE_PATH.read_bytes()).decode("ascii").splitlines()
    if header != TABLE_HEADER:
        raise ValueError(f"{TABLE_PATH} is not a table that this version reads; reinstall.")
    return lines


def _is_common(word: str) -> bool:
    return COMMON in (_listed_links(word) or ())


def _guessed_links(word: str) -> list[str]:
    """The likeliest reading of a word that the table lacks: a name, a coinage or a rarity."""
    if not word.isalpha() or len(word) > LONGEST_GUESSED:
        return []
    lemmas = [lemma for lemma in uninflected(word) if len(lemma) > 2]
    if listed := next(filter(is_listed, lemmas), None):
        return [INFLECTION + listed, DERIVATION + listed]
    bases = [base for suffix in LIVING_SUFFIXES for base in without_suffix(word, suffix)]
    unprefixed = [word.removeprefix(p) for p in LIVING_PREFIXES if word.startswith(p)]
    for base in bases + unprefixed:
        if _is_common(base) or (len(base) > 4 and is_listed(base)):
            return [DERIVATION + base]
    for cut in sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word))):
        if _is_common(word[:cut]) and _is_common(word[cut:]):
            return [PART + word[:cut], PART + word[cut:]]
    # The base may be as unknown as the word: zorbing and zorbs must still meet at zorb.
    return [INFLECTION + lemma for lemma in lemmas if not is_listed(lemma)] + [
        DERIVATION + base for base in bases if len(base) > 3 and not is_listed(base)
    ]
