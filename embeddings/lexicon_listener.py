"""The first listener: a lexicon, with the judge of its links."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..engine.languages import ENGLISH, PackLanguage, language_of
from .arrays import Floats
from .judge import Judge
from .keyword_links import KeywordLinks
from .language_listener import LanguageListener
from .lexicon import Lexicon


class LexiconListener:
    language = ENGLISH

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self._judge = lexicon, Judge(lexicon)
        self.clues, self.clue_frequencies = lexicon.clues, lexicon.clue_frequencies
        self.knows, self.unknown = lexicon.knows, lexicon.unknown
        self.familiarity = lexicon.familiarity
        self._keyword_links = KeywordLinks(lexicon)
        self.keywords, self.keyword_strengths = lexicon.keywords, self._keyword_links.strengths
        self.phrases = lexicon.phrase_clues
        self.embed = lexicon.embed
        self.for_pack = lru_cache(maxsize=8)(self._for_pack_afresh)

    def in_language(self, code: str) -> "LexiconListener | LanguageListener":
        language = language_of(code)
        return self.for_pack(language) if isinstance(language, PackLanguage) else self

    @property
    def clue_vectors(self) -> Floats:
        return self.lexicon.clue_meanings.vectors

    @property
    def keyword_priors(self) -> Floats:
        return self._keyword_links.priors

    def phrase_strengths(self, cards: Sequence[str]) -> Floats:
        return self.lexicon.phrase_clue_strengths(self.lexicon.meanings(cards))

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self.lexicon.strengths(clues, cards)

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        return self.lexicon.clue_strengths(self.lexicon.meanings(cards))

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        if not clues or not cards:
            return np.zeros((len(clues), len(cards)), np.float32)
        return self._judge.seen(
            self.lexicon.meanings_of_clues(clues), self.lexicon.meanings(cards), cards
        )

    def likeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self.lexicon.meanings_of_clues(clues).plain_cosines(self.lexicon.meanings(cards))

    def _for_pack_afresh(self, language: PackLanguage) -> LanguageListener:
        return LanguageListener(self.lexicon, self._judge, self._keyword_links, language)


@lru_cache(maxsize=4)
def listener_of(lexicon: Lexicon) -> LexiconListener:
    """One for each lexicon, so that all its agents share what it has worked out."""
    return LexiconListener(lexicon)
