"""Writes the table of foreign words, from wordfreq and WordNet."""

from collections.abc import Iterator

import numpy as np

from ...engine.text import fold, text_key
from ..foreign import TABLE
from ..storage import checksum_of
from ..wordnet import WordNet
from .vocabulary import NEIGHBOURS

_WORDS_A_LANGUAGE = 30_000
# How much commoner a word must be abroad, on the Zipf scale. English borrows accents and all.
_LEAD, _ACCENTED_LEAD = 1.25, 2.0


def foreign_words(wordnet: WordNet) -> Iterator[str]:
    from wordfreq import top_n_list, zipf_frequency

    for language in NEIGHBOURS:
        for word in filter(str.isalpha, top_n_list(language, _WORDS_A_LANGUAGE)):
            lead = zipf_frequency(word, language) - zipf_frequency(word, "en")
            if word.isascii():
                if lead >= _LEAD and not wordnet.synsets(word):
                    yield word
            elif lead >= _ACCENTED_LEAD and text_key(word) != fold(word):
                yield word


if __name__ == "__main__":
    np.save(TABLE, np.unique(np.array([*map(checksum_of, foreign_words(WordNet()))], np.uint32)))
