"""The worlds that people play in, as built-in notes, and which of them a board comes from.

`sources/worlds/` has a model-written file for each. A line is `Name/other name | cues`, where a
cue of several words is joined by _. A capital marks a name that means little in any other world.
`* cues` fit the whole world, and `= cues` fit the lines below.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from ..engine.words import default_deck
from .associates import SOURCES, source_words
from .glossary import Glossary, Subject, name_key, words_of

# A board is of a world with two of its own names and a few more of its words, or with many words.
_FEWEST_NAMES, _SHARE_WITH_NAMES = 2, 0.15
_FEWEST_WORDS, _SHARE_OF_WORDS = 4, 0.3
_PLENTY_OF_NAMES = 8  # in a deck of any size
_LEAD = 3  # cues of a line that come before those of its section
_TITLES = frozenset(["mrs", "von", "van", "darth", "madam", "madame"])


class World(Glossary):
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        subjects = list(self._parse(text))
        names = [name for subject in subjects for name in subject.names]
        self.own_names = {name_key(name) for name in names if not name.islower()}
        # Snape needs no line of his own. Weasley is several people, and Black is a word.
        owners = Counter(part for subject in subjects for part in _parts(subject))
        owners.update(name.lower() for name in names if " " not in name)
        super().__init__(
            Subject((*each.names, *(p for p in _parts(each) if owners[p] == 1)), each.cues)
            for each in subjects
        )

    def _parse(self, text: str) -> Iterator[Subject]:
        section: tuple[str, ...] = ()
        for line in text.splitlines():
            head, _, cues = line.partition(" | ")
            if line.startswith("*"):
                self.everywhere = _split(line[1:])
            elif line.startswith("="):
                section = _split(line[1:])
            elif cues:
                own = _split(cues)
                yield Subject(tuple(head.split("/")), (*own[:_LEAD], *section, *own[_LEAD:]))


@cache
def all_worlds() -> tuple[World, ...]:
    files = sorted((SOURCES / "worlds").glob("*.txt"))
    return tuple(World(file.stem, file.read_text("utf-8")) for file in files)


@cache
def homes_of_names() -> dict[str, list[World]]:
    homes: dict[str, list[World]] = {}
    for world in all_worlds():
        for name in world.own_names:
            homes.setdefault(name, []).append(world)
    return homes


def are_standard(cards: Sequence[str]) -> bool:
    """Such cards tell of no world, so a plain game never reads the lists."""
    return _standard_keys().issuperset(card.lower() for card in cards)


@lru_cache(maxsize=64)
def worlds_of(cards: tuple[str, ...]) -> tuple[World, ...]:
    """The likeliest first. A card that one world explains is no evidence for the next."""
    left = {name_key(card) for card in cards if card.lower() not in _standard_keys()}
    found = []
    while fitting := [world for world in all_worlds() if _fits(world, left, len(cards))]:
        found.append(max(fitting, key=lambda world: _hits(world, left)[::-1]))
        left -= found[-1].by_key.keys()
    return tuple(found)


def _hits(world: World, keys: set[str]) -> tuple[int, int]:
    return len(keys & world.own_names), len(keys & world.by_key.keys())


def _fits(world: World, keys: set[str], size: int) -> bool:
    names, words = _hits(world, keys)
    return (
        names >= _PLENTY_OF_NAMES
        or (names >= _FEWEST_NAMES and words >= _SHARE_WITH_NAMES * size)
        or words >= max(_FEWEST_WORDS, _SHARE_OF_WORDS * size)
    )


def _parts(subject: Subject) -> list[str]:
    """The words of its longer names that are no ordinary words."""
    long = (name for name in subject.names if " " in name and not name.islower())
    words = dict.fromkeys(word for name in long for word in words_of(name))
    return [word for word in words if len(word) > 2 and word.removesuffix("s") not in _ordinary()]


def _split(cues: str) -> tuple[str, ...]:
    return tuple(cue.replace("_", " ") for cue in cues.lower().split())


@cache
def _ordinary() -> frozenset[str]:
    words = source_words("clues") | source_words("function_words") | _TITLES
    return frozenset(word.removesuffix("s") for word in words)


@cache
def _standard_keys() -> frozenset[str]:
    return frozenset(default_deck())
