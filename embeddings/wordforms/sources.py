"""The open lexical data, and the evidence that it gives of two words being related."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from ...engine.affixes import uninflected
from ...engine.errors import InputError
from ...engine.text import fold
from ..wordnet import WordNet

DEFAULT_SCOWL = Path("/usr/share/dict/scowl")
_DIALECTS = ("english", "american", "british", "british_z", "canadian", "variant_1", "variant_2")
_LARGEST_SIZE = 70  # SCOWL's sizes run from 10, the commonest words, to 95.
_FREQUENT_WORDS = 70_000


class Sources:
    def __init__(self, wordnet: Path, scowl: Path, vectors: str) -> None:
        try:
            import spacy
            import wordfreq
        except ImportError:
            raise InputError("This needs: pip install 'cluesmith[models]'") from None
        if not (scowl / "english-words.10").is_file():
            raise InputError(f"There is no SCOWL in {scowl}. Install it: apt-get install scowl")
        self.wordnet = WordNet(wordnet)
        try:
            self._vocab = spacy.load(vectors, exclude=["tagger", "parser", "ner"]).vocab
        except OSError:
            raise InputError(f"There is no spaCy model {vectors}. Give its folder.") from None

        self.sizes = _read_scowl(scowl, _DIALECTS, ("words",))
        self.american = set(_read_scowl(scowl, ("english", "american"), ("words",)))
        self.names = set(_read_scowl(scowl, _DIALECTS, ("upper", "proper-names")))
        self.lemmas = {pos: set(filter(_is_plain, self.wordnet.words(pos))) for pos in "nvar"}
        self.headwords = set().union(*self.lemmas.values())
        frequent = set(filter(_is_plain, wordfreq.top_n_list("en", _FREQUENT_WORDS)))
        self.words = {*self.sizes, *self.names, *frequent, *self.headwords}
        self.zipf = {word: wordfreq.zipf_frequency(word, "en") for word in self.words}
        self.defining_words = cache(self._defining_words)
        self._vector = cache(self._unit_vector)

    def is_common(self, word: str) -> bool:
        """Familiar enough for a player to see it inside a longer word."""
        return self.sizes.get(word, 99) <= 50 and self.zipf[word] >= 2.9

    def similarity(self, a: str, b: str) -> float:
        """The cosine of the two words' vectors, or 0 if either has none."""
        first, second = self._vector(a), self._vector(b)
        if first is None or second is None:
            return 0.0
        return float(first @ second)

    def _unit_vector(self, word: str) -> np.ndarray | None:
        for spelling in (word, word.capitalize()):
            if self._vocab.has_vector(spelling):
                vector = np.asarray(self._vocab.get_vector(spelling))
                return np.asarray(vector / (np.linalg.norm(vector) or 1))
        return None

    def _defining_words(self, word: str) -> frozenset[str]:
        """The words of its definitions, synonyms and hypernyms, also without their inflections."""
        texts = []
        for synset in self.wordnet.synsets(word):
            texts += [synset.definition, *synset.lemmas]
            texts += [lemma for up in self.wordnet.related(synset, "@") for lemma in up.lemmas]
        found = set(re.findall(r"[a-z]+", " ".join(texts).lower())) - {word}
        return frozenset(found.union(*map(uninflected, found)))


def _is_plain(word: str) -> bool:
    return word.isascii() and word.isalpha()


def _read_scowl(folder: Path, dialects: tuple[str, ...], kinds: tuple[str, ...]) -> dict[str, int]:
    """Each word with the smallest size that lists it."""
    sizes: dict[str, int] = {}
    for path in folder.iterdir():
        match = re.fullmatch(r"(\w+)-([a-z-]+)\.(\d+)", path.name)
        if match and match[1] in dialects and match[2] in kinds and int(match[3]) <= _LARGEST_SIZE:
            for word in filter(_is_plain, map(fold, path.read_text("utf-8").split())):
                sizes[word] = min(int(match[3]), sizes.get(word, 99))
    return sizes
