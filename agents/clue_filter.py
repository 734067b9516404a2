"""The bots' own rule for a clue. It is stricter than the referee's, so no table argues with it."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from ..engine.languages import ENGLISH, language_of
from ..engine.referee import roots
from ..engine.text import loose_key, text_key, tokens
from .roles import AgentFailure

_SHARED_START = 5


class ClueFilter:
    """Judges single words, for one board or set of keywords and the clues already spent."""

    def __init__(
        self,
        words: Iterable[str],
        spent: Iterable[str],
        block: Collection[str],
        language: str = ENGLISH,
    ) -> None:
        words, self._language = tuple(words), language
        self._parts = {part for word in words for part in (*tokens(word), loose_key(word))}
        self._starts = {part[:_SHARED_START] for part in self._parts if len(part) >= _SHARED_START}
        self._roots = {root for word in words for root in roots(word, language)}
        self._block = _with_lemmas(frozenset(block), language)
        self._spent: set[str] = set()
        for clue in spent:
            self.spend(clue)

    def spend(self, clue: str) -> None:
        """Rules out a clue and its other forms."""
        self._spent.add(loose_key(clue))
        if len(tokens(clue)) == 1:
            self._roots |= roots(clue, self._language)

    def allows(self, clue: str) -> bool:
        key = loose_key(clue)
        if (
            key in self._spent
            or text_key(clue) in self._block
            or key[:_SHARED_START] in self._starts
        ):
            return False
        if any((part in key or key in part) and _looks_like(key, part) for part in self._parts):
            return False
        if len(key) >= _SHARED_START and any(
            key[:2] == part[:2] and OSA.distance(key, part) < 2 for part in self._parts
        ):
            return False  # canon, beside CANNON, sounds like cheating
        # The referee objects only to shared roots, so nothing that passes here is illegal.
        found = roots(clue, self._language)
        return self._roots.isdisjoint(found) and not any(root in self._block for root in found)

    def first(self, clues: Iterable[str]) -> str:
        for clue in clues:
            if self.allows(clue):
                return clue
        raise AgentFailure("unavailable", "the lexicon has no legal clue left")


@lru_cache(maxsize=8)
def _with_lemmas(block: frozenset[str], language: str) -> frozenset[str]:
    """A blocked word may be inflected, or typed without its accents."""
    spoken = language_of(language)
    return block.union(*(spoken.forms(spoken.key(word)).lemmas for word in block))


def _looks_like(clue: str, word: str) -> bool:
    """Letters shared by accident are legal, but a table may not see it that way."""
    short, long = sorted((clue, word), key=len)
    return len(short) >= 3 and (long.startswith(short) or (len(short) > 3 and long.endswith(short)))
