"""The words that real cards may bear, for completing what is typed and checking what is read."""

from functools import cache

import numpy as np

from ...embeddings import load_lexicon
from ...engine.languages import ENGLISH, PackLanguage, language_of


@cache
def card_words(code: str = ENGLISH) -> tuple[str, ...]:
    """In lower case, the likeliest first: the deck, and in English nouns before the rest."""
    language = language_of(code)
    if isinstance(language, PackLanguage):
        glossed = (entry.shown for entry in language.pack.entries.values() if entry.glosses)
        return tuple(dict.fromkeys(word.lower() for word in (*language.pack.deck, *glossed)))
    lexicon = load_lexicon()
    words, arrays = lexicon.contents.words, lexicon.contents.arrays
    nouns = np.isin(np.arange(len(words)), arrays.keywords)
    linked = np.arange(len(words)) < len(arrays.link_starts) - 1
    ranked = (words[row] for row in np.lexsort((-arrays.frequencies, ~linked, ~nouns)))
    return tuple(dict.fromkeys([*language.deck(), *(word for word in ranked if word[0].isalpha())]))
