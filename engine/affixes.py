"""English spelling rules, run backwards: what a word could have been made from."""

from collections.abc import Iterator

VOWELS = "aeiou"

# Affixes that make new words freely, so they can be trusted on a word that no table lists.
LIVING_SUFFIXES = (
    "er", "est", "ness", "less", "ful", "ly", "ish", "like", "y", "able", "ism", "ist", "ize",
    "ise", "ify", "esque", "hood", "ship", "dom", "ian", "ic", "ology",
)  # fmt: skip
LIVING_PREFIXES = (
    "un", "re", "non", "anti", "pre", "mis", "de", "super", "mega", "mini", "micro", "multi",
    "semi", "ultra", "cyber", "sub", "hyper",
)  # fmt: skip


def without_suffix(word: str, suffix: str) -> Iterator[str]:
    """The words that would be spelled `word` once they took `suffix`, likeliest first."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    if suffix[0] in VOWELS or suffix == "y":
        if stem[-1] == stem[-2] and stem[-1] not in VOWELS:
            yield from (stem, stem[:-1], stem + "e")
        elif _would_double(stem):
            yield stem + "e"
        else:
            yield from (stem, stem + "e")
        if stem.endswith("ick"):
            yield stem[:-1]
    else:
        yield stem
    if stem[-1] == "i":
        yield stem[:-1] + "y"
    if suffix == "ing" and stem[-1] == "y":
        yield stem[:-1] + "ie"


def singulars(word: str) -> Iterator[str]:
    """The words that would be spelled `word` once they took -s."""
    if word.endswith("s") and not word.endswith("ss") and len(word) > 2:
        yield word[:-1]
        if word.endswith("ies"):
            yield word[:-3] + "y"
        elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            yield word[:-2]


def uninflected(word: str) -> Iterator[str]:
    """The words of which `word` could be the regular plural, past or -ing form."""
    yield from singulars(word)
    yield from without_suffix(word, "ed")
    yield from without_suffix(word, "ing")


def _would_double(stem: str) -> bool:
    """One syllable ending in one vowel and one consonant: car gives carring, never caring."""
    vowels = [at for at, letter in enumerate(stem.replace("qu", "qw")) if letter in VOWELS]
    return vowels == [len(stem) - 2] and stem[-1] not in "wxy"
