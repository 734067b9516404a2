"""The words that real cards may bear, for completing what is typed and checking what is read."""

from functools import cache

import numpy as np

from ...embeddings import load_lexicon
from ...engine import InputError
from ...engine.words import default_deck


@cache
def card_words(language: str = "en") -> tuple[str, ...]:
    """In lower case, the likeliest first: the deck, then nouns, then the rest by frequency."""
    if language != "en":
        raise InputError(f"There is no list of words in the language {language[:20]!r}.")
    lexicon = load_lexicon()
    words, arrays = lexicon.contents.words, lexicon.contents.arrays
    nouns = np.isin(np.arange(len(words)), arrays.keywords)
    linked = np.arange(len(words)) < len(arrays.link_starts) - 1
    ranked = (words[row] for row in np.lexsort((-arrays.frequencies, ~linked, ~nouns)))
    return tuple(dict.fromkeys([*default_deck(), *(word for word in ranked if word[0].isalpha())]))
