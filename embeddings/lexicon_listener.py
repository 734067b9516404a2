"""The first listener: a lexicon, with the judge of its links."""

from collections.abc import Sequence

import numpy as np

from .arrays import Floats
from .lexicon import Lexicon


class LexiconListener:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.clues, self.clue_frequencies = lexicon.clues, lexicon.clue_frequencies
        self.knows, self.unknown = lexicon.knows, lexicon.unknown

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self.lexicon.strengths(clues, cards)

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        return self.lexicon.clue_strengths(self.lexicon.meanings(cards))

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return np.asarray(1 / (1 + np.exp(3.5 - self.strengths(clues, cards))))
