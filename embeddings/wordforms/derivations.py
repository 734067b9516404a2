"""Words made from others by an affix, where the sources show that the meaning came along."""

import math
from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import Prefix

from ...engine.affixes import without_suffix
from .sources import Sources

# With these, the spelling alone is good evidence.
_PLAIN_SUFFIXES = ("ness", "less", "ful", "like", "ship", "hood", "ly", "ish", "ward", "wise")
_SUFFIXES = (
    *_PLAIN_SUFFIXES, "er", "or", "ar", "ier", "eer", "y", "ey", "ie", "ed", "ing", "able", "ible",
    "ism", "ist", "ize", "ise", "ify", "ment", "ion", "ation", "ition", "al", "ial", "ual", "ic",
    "ical", "atic", "ous", "ious", "ive", "ative", "ity", "ty", "ance", "ence", "ant", "ent", "ure",
    "age", "ery", "ry", "ary", "ory", "ess", "ette", "let", "ling", "en", "n", "an", "ian", "ese",
    "i", "ee", "dom", "some", "esque", "ate", "ine", "ite", "oid", "ology", "ster", "th", "cy",
    "ium", "arium", "wards", "ally", "most", "fold",
)  # fmt: skip
# An ending of the derived word, and the endings that its base may have in its place.
_SWAPS = {
    "ic": ("y", "a", "ia"), "ical": ("y",), "ist": ("y", "o", "a"), "ism": ("y",), "ize": ("y",),
    "ian": ("y", "a"), "an": ("o",), "ese": ("a",), "al": ("a", "um", "us"), "ous": ("y",),
    "nce": ("nt",), "ncy": ("nt",), "acy": ("ate",), "bility": ("ble",), "bly": ("ble",),
    "ply": ("ple",), "tly": ("tle",), "lly": ("ll",), "ication": ("y",), "sion": ("de", "d", "t"),
    "sive": ("de", "d"), "ular": ("le",), "er": ("y",), "ry": ("er",), "ress": ("er", "or"),
    "ious": ("ion",), "tial": ("ce",), "ator": ("e",),
}  # fmt: skip
_PLAIN_PREFIXES = ("un", "non", "anti", "mis", "semi", "multi", "micro", "mini", "mega", "ultra")
PREFIXES = (
    *_PLAIN_PREFIXES, "re", "pre", "de", "dis", "in", "im", "il", "ir", "en", "em", "sub", "co",
    "inter", "trans", "be", "a", "bi", "tri", "uni", "tele", "auto", "bio", "geo", "eco", "neo",
    "hyper", "cyber", "mid", "fore", "mal", "mono", "poly", "kilo", "milli", "centi", "electro",
    "astro", "aero", "hydro", "thermo", "neuro", "psycho", "nano", "infra", "intra", "pseudo",
)  # fmt: skip


def find_derivations(sources: Sources, inflections: dict[str, set[str]]) -> dict[str, set[str]]:
    linked = defaultdict(set)
    for a, b in sources.wordnet.lemma_links("+", "\\", "<", "!"):
        linked[a].add(b)
        linked[b].add(a)
    found: dict[str, set[str]] = defaultdict(set)
    for word in sources.words:
        if word in inflections and word not in sources.headwords:
            continue
        found[word].update(_affix_bases(sources, word, linked[word]))
        if word.endswith(("ed", "ing")):  # So that buildings reaches build.
            found[word].update(inflections.get(word, ()))
    for pair in sources.wordnet.lemma_links("+", "\\"):
        base, word = sorted(pair, key=lambda w: (len(w), -sources.zipf.get(w, 0), w))
        if base == word or not {base, word} <= sources.words or not _look_alike(base, word):
            continue
        if sources.similarity(base, word) > 0.3 or not found[word]:
            found[word].add(base)
    return {word: bases for word, bases in found.items() if bases}


def _affix_readings(word: str) -> Iterator[tuple[str, str]]:
    """Each base that the word could have, with its affix written as "un-" or "-er"."""
    for suffix in _SUFFIXES:
        yield from ((base, f"-{suffix}") for base in without_suffix(word, suffix))
    for ending, base_endings in _SWAPS.items():
        if word.endswith(ending) and len(word) - len(ending) > 2:
            yield from ((word.removesuffix(ending) + end, f"-{ending}") for end in base_endings)
    for prefix in PREFIXES:
        if word.startswith(prefix):
            yield word.removeprefix(prefix), f"{prefix}-"


def _affix_bases(sources: Sources, word: str, linked: set[str]) -> set[str]:
    sure, likely = set(), []
    for base, affix in _affix_readings(word):
        if len(base) < 3 or not (base in sources.sizes or base in sources.headwords):
            continue
        similarity = sources.similarity(word, base)
        if base in linked or (base in sources.defining_words(word) and similarity > 0.2):
            sure.add(base)
        elif similarity > _similarity_needed(sources, word, base, affix):
            likely.append((similarity, base))
    if likely and (not sure or max(likely)[0] > 0.45):
        sure.add(max(likely)[1])
    return sure


def _similarity_needed(sources: Sources, word: str, base: str, affix: str) -> float:
    """A rare word is usually what it looks like; a common one has had time to drift."""
    is_rare = sources.zipf[word] < 2.5
    if sources.zipf[base] < min(2.5, sources.zipf[word]):
        return math.inf
    if word not in sources.sizes and (word in sources.names or word not in sources.headwords):
        return 0.5
    if affix.strip("-") in _PLAIN_SUFFIXES + _PLAIN_PREFIXES:
        if len(base) > 4 or is_rare or affix == "-less":
            return -math.inf
        return 0.2 if len(base) == 4 else 0.35
    if affix in ("-ed", "-ing") and base in sources.lemmas["v"]:
        return 0.15
    if len(base) == 3:
        return 0.5
    return -math.inf if is_rare and len(affix) > 2 else 0.38


def _look_alike(base: str, word: str) -> bool:
    """WordNet also links moon to lunar, which the rules count as another word."""
    shared = Prefix.similarity(base, word)
    return shared >= max(3, len(base) - 3, len(base) / 2 + 0.5)
