"""The words of an environment, by number."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ...engine.referee import Verdict, judge_codenames_clue, judge_decrypto_clue, roots
from ...engine.text import text_key

NOTHING = -1  # in an observation: no word, or not known to this seat

Mask = NDArray[np.int8]


class Vocabulary:
    """The deck and then the clues. Any of them may be given as a clue, where it is legal."""

    def __init__(self, texts: Iterable[str], language: str) -> None:
        self._language = language
        first: dict[str, str] = {}
        for text in texts:
            first.setdefault(text_key(text), text)
        first.pop("", None)
        self.words = tuple(first.values())
        self._numbers = {key: at for at, key in enumerate(first)}
        self._by_root: defaultdict[str, list[int]] = defaultdict(list)
        self._doubtful: set[int] = set()  # illegal somewhere by their shape alone
        for at, word in enumerate(self.words):
            for root in roots(word, language):
                self._by_root[root].append(at)
            judges = (judge_codenames_clue, judge_decrypto_clue)
            if not all(judge(word, (), language=language).legal for judge in judges):
                self._doubtful.add(at)

    def number(self, word: str | None) -> int:
        return self._numbers.get(text_key(word or ""), NOTHING)

    def legal(self, judge: Callable[[str], Verdict], near: Sequence[str]) -> Mask:
        """Which words `judge` allows. To save time, it is asked only about doubtful words, and
        about relatives of those in `near`: the cards and the used clues.
        """
        related = {
            at
            for text in near
            for root in roots(text, self._language)
            for at in self._by_root.get(root, ())
        }
        mask = np.ones(len(self.words), np.int8)
        for at in (related | self._doubtful | set(map(self.number, near))) - {NOTHING}:
            mask[at] = judge(self.words[at]).legal
        return mask


@lru_cache(maxsize=4)
def vocabulary_of(texts: tuple[str, ...], language: str) -> Vocabulary:
    return Vocabulary(texts, language)
