"""What a deck's notes, or a world's list, say that things are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..engine.text import lowered, tokens
from .associates import source_words

_LONGEST_NAME = 4  # words
_MOST_CUES = 30  # of one note
_SHORT_FORMS = {"doctor": "dr", "mister": "mr", "professor": "prof", "the": "", "and": ""}
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;:!?()/|–—\"“”]|\.(?!\w)| - ")
_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


@dataclass(frozen=True)
class Subject:
    names: tuple[str, ...]
    cues: tuple[str, ...]  # the words and names that one would clue it by, the plainest first


class Glossary:
    """Subjects, found by any of their names."""

    everywhere: tuple[str, ...] = ()  # words that fit every subject

    def __init__(self, subjects: Iterable[Subject]) -> None:
        self.subjects = tuple(subjects)
        self.by_key: dict[str, list[Subject]] = defaultdict(list)
        for subject in self.subjects:
            for key in dict.fromkeys(map(name_key, subject.names)):
                self.by_key[key].append(subject)

    def named(self, text: str) -> Sequence[Subject]:
        return self.by_key.get(name_key(text), ())

    def named_within(self, text: str) -> Iterator[Subject]:
        """The subjects of the longest names in a text: THOR'S HAMMER holds two."""
        words, at = words_of(text), 0
        while at < len(words):
            runs = (words[at : at + length] for length in range(_LONGEST_NAME, 0, -1))
            run = next((run for run in runs if self.named(" ".join(run))), [])
            yield from self.named(" ".join(run))
            at += len(run) or 1

    @cached_property
    def mentions(self) -> Counter[str]:
        """By key: how many subjects have it as a cue."""
        return Counter(key for each in self.subjects for key in {*map(name_key, each.cues)})


def glossary_of(about: Mapping[str, str]) -> Glossary:
    names = {name_key(card) for card in about}
    return Glossary(Subject((card,), _cues(note, names)) for card, note in about.items())


@lru_cache(maxsize=1 << 16)
def name_key(text: str) -> str:
    """Equal for the ways that a name is typed: Dr. Strange, doctor strange; Ewok, the Ewoks."""
    words = tokens(_POSSESSIVE.sub("", text))
    key = "".join(_SHORT_FORMS.get(word, word) for word in words)
    return key.removesuffix("s") if len(key) > 3 else key or text


def words_of(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("", lowered(text)))


def _cues(note: str, names: set[str]) -> tuple[str, ...]:
    """A note's telling words, and the runs of them that are a short clause or a card's name."""
    cues, small = [], source_words("function_words")
    for words in map(words_of, _CLAUSE_END.split(note)):
        telling = [word for word in words if word not in small and not _is_a_letter(word)]
        cues += telling
        if len(telling) > 1 and len(words) <= _LONGEST_NAME:
            cues.append(" ".join(words))
        lengths = range(2, _LONGEST_NAME + 1)
        runs = (" ".join(words[at : at + n]) for n in lengths for at in range(len(words) - n + 1))
        cues += [run for run in runs if name_key(run) in names]
    return tuple(dict.fromkeys(cues))[:_MOST_CUES]


def _is_a_letter(word: str) -> bool:
    return len(word) == 1 and word.isascii() and word.isalpha()
