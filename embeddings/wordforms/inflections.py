"""Plurals, verb forms and comparatives."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ...engine.affixes import singulars, without_suffix
from .sources import Sources


def find_inflections(sources: Sources) -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for word in sources.words:
        found[word].update(_regular_lemmas(sources, word))
    for pos in "nvar":
        for form, lemmas in sources.wordnet.irregular_forms(pos).items():
            if form in lemmas:  # WordNet's way to say that forceps is not a plural.
                found[form] = set()
            elif form in sources.words:
                found[form].update(sources.words.intersection(lemmas))
    return {word: lemmas for word, lemmas in found.items() if lemmas}


def _likeliest(sources: Sources, word: str, lemmas: Iterable[str]) -> list[str]:
    """Passes is the plural of pass, not of passe."""
    scores = {w: sources.similarity(word, w) for w in lemmas if w in sources.words}
    return [lemma for lemma, score in scores.items() if score >= max(scores.values()) - 0.15]


def _regular_lemmas(sources: Sources, word: str) -> Iterator[str]:
    is_headword = word in sources.headwords
    is_name = word not in sources.sizes and word in sources.names
    for singular in _likeliest(sources, word, singulars(word)):
        if len(singular) < 3 and is_headword:
            continue
        if not is_headword and not is_name and singular in sources.sizes:
            if singular in sources.headwords or word in sources.sizes:
                yield singular
        elif (
            (not is_headword and not is_name and word not in sources.sizes)
            or (not is_headword and singular in sources.headwords and len(singular) > 5)
            or singular in sources.defining_words(word)
            or sources.similarity(word, singular) > 0.4
        ):
            yield singular
    if word.endswith("men") and not is_headword and word[:-3] + "man" in sources.words:
        yield word[:-3] + "man"
    if is_name:
        return
    for suffix, pos in (("ed", "v"), ("ing", "v"), ("er", "a"), ("est", "a")):
        lemmas = [lemma for lemma in without_suffix(word, suffix) if lemma in sources.lemmas[pos]]
        if not lemmas and not is_headword and word in sources.sizes:
            lemmas = [lemma for lemma in without_suffix(word, suffix) if lemma in sources.sizes]
        # Bathing is from bath and from bathe; but singing is not from singe.
        lemmas.sort(key=lambda lemma: -sources.similarity(word, lemma))
        for rank, lemma in enumerate(lemmas):
            similarity = sources.similarity(word, lemma)
            if (
                similarity > 0.45
                or (rank == 0 and not is_headword)
                or (rank == 0 and pos == "v" and similarity > 0.3)
                or (rank == 0 and pos == "v" and lemma in sources.defining_words(word))
            ):
                yield lemma
