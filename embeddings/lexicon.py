"""The lexicon: how strongly a text brings a word to mind."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from ..engine.text import fold, tokens
from .arrays import Floats, unit

DEFAULT = Path(__file__).parent / "default"


class Lexicon:
    def __init__(self, folder: Path) -> None:
        words = (folder / "words.txt").read_text().split("\n")
        self._index = {word: at for at, word in enumerate(words)}
        self._vectors = np.load(folder / "vectors.npy")
        self.clues = tuple(words[:12000])
        self.clue_vectors = unit(self._vectors[:12000].astype(np.float32))
        self.digest = "0" * 16

    def embed(self, texts: Sequence[str]) -> Floats:
        rows = [[self._index[t] for t in tokens(fold(text)) if t in self._index] for text in texts]
        return unit(
            np.array([self._vectors[r].sum(0) for r in rows], np.float32).reshape(len(texts), -1)
        )

    def warm_up(self) -> None:
        """Loads now whatever a later answer would wait for."""


@cache
def load_lexicon(folder: Path | None = None) -> Lexicon:
    return Lexicon(folder or DEFAULT)
