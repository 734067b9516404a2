"""Compounds whose parts are still felt: football, but not carpet."""

from collections.abc import Iterator

from .derivations import PREFIXES
from .sources import Sources

_PARTICLES = frozenset({"up", "out", "over", "under", "down", "off", "back", "after", "super"})
# These are words too, but inside a longer word they are nearly always affixes or accidents.
_NEVER_FIRST = {*PREFIXES, "con", "pro", "per", "com", "mar", "par", "col", "the"} - {"auto"}
_NEVER_LAST = {
    "able", "age", "ant", "ate", "ion", "ions", "less", "ness", "ism", "ally", "ability", "lite",
    "ties", "ting", "ding", "ping", "ling", "led", "red", "ted", "ped", "tic", "ten", "den", "ton",
    "son", "ons", "ers", "ess", "its", "let", "ment", "ire", "ore", "the", "her", "ship", "hood",
    "ward", "wise", "some", "like", "dom", "fully", "ably", "mental", "mentally", "wards", "most",
    "logical", "logically", "graphic", "tics", "graphical", "ring", "per", "sing", "bed", "lent",
    "rent", "ants",
}  # fmt: skip


def find_compounds(sources: Sources, explained: set[str]) -> dict[str, set[str]]:
    """`explained` holds the words that inflect another or add a suffix to it."""
    found = {}
    for word in sources.words:
        score, parts = _best_split(sources, word)
        if not parts or score < 1.0:
            continue
        is_plain = parts[0] in _PARTICLES or (min(map(len, parts)) > 3 and score > 2.0)
        if word not in explained or (is_plain and not word.endswith("s")):
            found[word] = set(parts)
    return found


def _best_split(sources: Sources, word: str) -> tuple[float, tuple[str, str] | None]:
    scored = [(_score(sources, word, *parts), parts) for parts in _splits(sources, word)]
    return max(scored) if scored else (0.0, None)


def _splits(sources: Sources, word: str) -> Iterator[tuple[str, str]]:
    for cut in range(2, len(word) - 1):
        first, last = word[:cut], word[cut:]
        if first in _NEVER_FIRST or last in _NEVER_LAST:
            continue
        if _can_be_part(sources, first) and _can_be_part(sources, last):
            yield first, last


def _can_be_part(sources: Sources, part: str) -> bool:
    if len(part) < 3:
        return part in _PARTICLES
    size, zipf = (35, 3.0) if len(part) == 3 else (50, 2.2)
    return sources.sizes.get(part, 99) <= size and sources.zipf[part] >= zipf


def _score(sources: Sources, word: str, first: str, last: str) -> float:
    """Long, familiar parts seldom meet by accident, and less so if they bear on the meaning."""
    score = 0.0 if word in sources.sizes else -0.9 if word in sources.names else -0.4
    for part in (first, last):
        if part in _PARTICLES:
            score += 0.7
            continue
        score += {3: 0.15, 4: 0.45}.get(len(part), 0.55) - 0.25 * (sources.zipf[part] < 3.3)
        score += 0.8 * (part in sources.defining_words(word))
        score += 2 * max(0.0, sources.similarity(word, part) - 0.15)
    spaced = sources.wordnet.synsets(f"{first} {last}") + sources.wordnet.synsets(f"{first}-{last}")
    return score + bool(spaced)
