"""Other spellings of one word: centre and center, yoghurt and yogurt."""

import re
from collections.abc import Iterator

from .sources import Sources

# Each change leads from the British or rarer spelling to the American one.
_CHANGES = (
    ("our", "or"), ("(?<=[tbg])re", "er"), ("is(?=e|a|ing)", "iz"), ("ys(?=e|ing)", "yz"),
    ("[ao]e", "e"), ("ll", "l"), ("(?<=[aeio])l(?=s?$|ment|ful)", "ll"), ("ogue", "og"),
    ("ence", "ense"), ("mme", "m"), ("oul", "ol"), ("grey", "gray"), ("ough", "ow"),
    ("aught", "aft"), ("que", "ck"), ("que", "k"), ("sulph", "sulf"), ("^sce", "ske"),
    ("e(?=able|ment|ing)", ""), ("ey$", "y"), ("ie$", "y"), ("ette$", "et"), ("xion", "ction"),
    ("tyre", "tire"), ("^aero", "air"), ("^en", "in"), ("^in", "en"), ("k", "c"), ("gh", "g"),
)  # fmt: skip


def find_spellings(sources: Sources) -> dict[str, set[str]]:
    found = {}
    for word in sources.words:
        others = {other for other in _respelled(word) if _is_variant(sources, word, other)}
        if others:
            found[word] = others
    return found


def _respelled(word: str) -> Iterator[str]:
    for pattern, replacement in _CHANGES:
        for match in re.finditer(pattern, word):
            yield word[: match.start()] + replacement + word[match.end() :]


def _is_variant(sources: Sources, word: str, other: str) -> bool:
    if other not in sources.sizes or len(word) < 4:
        return False
    if word in sources.headwords and other in sources.headwords:
        senses = sources.wordnet.synsets(word)
        return any(other in synset.lemmas and word in synset.lemmas for synset in senses)
    is_foreign = word in sources.sizes and word not in sources.american
    return is_foreign and other in sources.american and len(word) > 5
