"""Which words a lexicon reads, which it gives as clues, and how the lists link them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from ...engine.errors import InputError, MissingExtra
from ...engine.forms import forms, is_listed
from ...engine.text import fold
from ...engine.words import default_deck
from ..associates import PHRASES, Lists, source_lists, source_phrases, source_words
from ..reading import spelled

COMMON_WORDS = 64_000
FEWEST_CLUES = 100
_USUAL_FREQUENCY = 3.5
NEIGHBOURS = ("de", "es", "fr", "it", "nl", "pt")  # languages whose words stray into English text
_NUMBERS = (
    *map(str, [*range(1001), *range(1400, 2101), *(10**power for power in range(4, 13))]),
    *(f"{decade}s" for decade in (*range(20, 100, 10), *range(1500, 2030, 10))),
)
_WORD = re.compile(r"[a-z]+|[a-z]+[1-9][a-z]*|[1-9][a-z]+")  # also mp3, h2o and 4th


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]  # the linked ones first
    frequencies: list[float]
    lemmas: list[int]
    links: Any  # sparse and symmetric, over the linked words
    clues: list[int]
    keywords: list[int]
    phrase_clues: list[str]
    rare: list[str]


def gather(lists: Lists, own_words: Sequence[str] | None) -> Vocabulary:
    """The standard vocabulary, or just the user's own words."""
    crude, fit = source_words("crude"), source_words("clues")
    phrases = {spelled(phrase): phrase for phrase in source_phrases()}
    if own_words is None:
        every_list = source_lists()
        listed = (w for senses in every_list.values() for sense in senses for w in sense.words)
        common = (w for w in _by_frequency(COMMON_WORDS) if _WORD.fullmatch(w))
        words = {*common, *every_list, *listed, *fit, *default_deck(), *_NUMBERS, *phrases}
        clues = fit - crude
    else:
        words = set(filter(None, map(spelled, own_words)))
        unfit = crude | source_words("unfit") | source_words("function_words")
        clues = frozenset(w for w in words if w.isalpha() and len(w) > 2 and w not in unfit)
    clues = frozenset(w for w in clues if not _is_crude(w))
    if len(clues) < FEWEST_CLUES:
        raise InputError(
            f"a lexicon needs {FEWEST_CLUES} words fit for clues, but has {len(clues)}"
        )
    lemmas = {word: _lemma(word, words, lists) for word in words}
    pairs = _pairs(lists, lemmas)
    linked = {word for pair in pairs for word in pair} | {lemmas[word] for word in clues}
    order = sorted(linked) + sorted(words - linked)
    rows = {word: row for row, word in enumerate(order)}
    ends = np.array([[rows[a], rows[b]] for a, b in pairs], np.int32).reshape(-1, 2).T
    weights = np.array(list(pairs.values()), np.float32)
    links = csr_array((weights, tuple(ends)), (len(linked), len(linked)))
    cards = source_lists("cards").keys() & {*clues, *(w for w in words if " " in w)}
    cards |= source_words("everyday_nouns") & words
    return Vocabulary(
        words=order,
        frequencies=_frequencies(order),
        lemmas=[rows[lemmas[word]] for word in order],
        links=links + links.T,
        clues=[rows[word] for word in sorted(clues)],
        keywords=[rows[word] for word in sorted(cards if own_words is None else clues)],
        phrase_clues=[
            shown
            for entry, shown in phrases.items()
            if entry in words and entry not in clues and not _is_crude(entry)
        ],
        rare=sorted(_rare_words(words)) if own_words is None else [],
    )


def _is_crude(text: str) -> bool:
    return any(not source_words("crude").isdisjoint(forms(word).lemmas) for word in text.split())


def _lemma(word: str, words: set[str], lists: Lists) -> str:
    """An inflected form shares its lemma's links, unless it has a list of its own."""
    if word in lists or not word.isalpha():
        return word
    others = (lemma for lemma in forms(word).lemmas & words if lemma != word)
    fitting = [w for w in others if w in lists or (len(w) < len(word) and word.endswith("s"))]
    return max(sorted(fitting), key=lambda w: (w in lists, len(w)), default=word)


def _pairs(lists: Lists, lemmas: dict[str, str]) -> dict[tuple[str, str], float]:
    pairs: dict[tuple[str, str], float] = {}
    for head, senses in lists.items():
        for order, sense in enumerate(senses):
            for rank, word in enumerate(sense.words):
                if head in lemmas and lemmas.get(word, head) != head:
                    weight = (
                        0.3 if sense.label == PHRASES else (0.7 if order else 1) * 20 / (20 + rank)
                    )
                    pair = head, lemmas[word]
                    pairs[pair] = max(weight, pairs.get(pair, 0))
    return pairs


def _by_frequency(count: int, language: str = "en") -> list[str]:
    try:
        from wordfreq import top_n_list
    except ImportError:
        raise MissingExtra("models", "The standard vocabulary") from None
    return list(top_n_list(language, count))


def _frequencies(words: Iterable[str]) -> list[float]:
    try:
        from wordfreq import zipf_frequency
    except ImportError:
        return [_USUAL_FREQUENCY for _ in words]
    return [zipf_frequency(word, "en") for word in words]


def _rare_words(words: set[str]) -> set[str]:
    """Real words beyond the vocabulary. Frequency lists hold keyboard noise and foreign words
    too, so a word must be in the referee's table, or be spelled like English and not be common in
    another language."""
    seen = [w for w in _by_frequency(10**6) if w.isascii() and w.isalpha()]

    def triples(word: str) -> set[str]:
        return {f"^{word}$"[at : at + 3] for at in range(len(word))}

    counts = Counter(triple for word in seen[:COMMON_WORDS] for triple in triples(word))

    foreign = {fold(w) for language in NEIGHBOURS for w in _by_frequency(20_000, language)}

    def english(word: str) -> bool:
        odd = sum(counts[triple] < 2 for triple in triples(word))
        return len(word) > 3 and odd <= (len(word) > 5) and word not in foreign

    return {word for word in seen if word not in words and (is_listed(word) or english(word))}
