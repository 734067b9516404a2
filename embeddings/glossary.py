"""What a deck's notes, or a world's list, say that things are."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from ..engine.languages import ENGLISH, Language, PackLanguage, language_of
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

    def __init__(self, subjects: Iterable[Subject], language: str = ENGLISH) -> None:
        self.subjects, self.key = tuple(subjects), key_in(language_of(language))
        self.by_key: dict[str, list[Subject]] = defaultdict(list)
        for subject in self.subjects:
            for key in dict.fromkeys(map(self.key, subject.names)):
                self.by_key[key].append(subject)

    def named(self, text: str) -> Sequence[Subject]:
        return self.by_key.get(self.key(text), ())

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
        return Counter(key for each in self.subjects for key in {*map(self.key, each.cues)})


def glossary_of(about: Mapping[str, str], language: str = ENGLISH) -> Glossary:
    return _glossary(tuple(about.items()), language_of(language))


@lru_cache(maxsize=4)  # A whole deck's notes may come with every request.
def _glossary(about: tuple[tuple[str, str], ...], language: Language) -> Glossary:
    names = {key_in(language)(card) for card, _ in about}
    subjects = (Subject((card,), _cues(note, names, language)) for card, note in about)
    return Glossary(subjects, language.code)


def key_in(language: Language) -> Callable[[str], str]:
    return partial(_lemma_key, language) if isinstance(language, PackLanguage) else name_key


def is_small(word: str, language: Language) -> bool:
    """It says nothing of a card. A note may be in English in any game."""
    if isinstance(language, PackLanguage):
        lemma = _lemma_key(language, word)
        if lemma in language.pack.entries:
            return language.is_grammar(lemma)
    return word in source_words("function_words") or _is_a_letter(word)


@lru_cache(maxsize=1 << 16)
def name_key(text: str) -> str:
    """Equal for the ways that a name is typed: Dr. Strange, doctor strange; Ewok, the Ewoks."""
    words = tokens(_POSSESSIVE.sub("", text))
    key = "".join(_SHORT_FORMS.get(word, word) for word in words)
    return key.removesuffix("s") if len(key) > 3 else key or text


def _lemma_key(language: PackLanguage, text: str) -> str:
    """Equal for a word's inflections, but not for Bär and Bar, or for fil and fils."""
    return "".join(_lemmas_in(language, piece) for piece in text.split()) or text


@lru_cache(maxsize=1 << 16)
def _lemmas_in(language: PackLanguage, piece: str) -> str:
    def lemma(word: str) -> str:
        if not language.table.lists(word):
            return name_key(word)
        lemmas = sorted(language.forms(word).lemmas & language.pack.entries.keys())
        return word if word in lemmas else max(lemmas, key=language.table.frequency, default=word)

    return "".join(map(lemma, language.words(piece)))


def words_of(text: str) -> list[str]:
    return _WORD.findall(_POSSESSIVE.sub("", lowered(text)))


def _cues(note: str, names: set[str], language: Language) -> tuple[str, ...]:
    """A note's telling words, and the runs of them that are a short clause or a card's name."""
    cues, key = [], key_in(language)
    for words in map(words_of, _CLAUSE_END.split(note)):
        telling = [word for word in words if not is_small(word, language)]
        cues += telling
        if len(telling) > 1 and len(words) <= _LONGEST_NAME:
            cues.append(" ".join(words))
        lengths = range(2, _LONGEST_NAME + 1)
        runs = (" ".join(words[at : at + n]) for n in lengths for at in range(len(words) - n + 1))
        cues += [run for run in runs if key(run) in names]
    return tuple(dict.fromkeys(cues))[:_MOST_CUES]


def _is_a_letter(word: str) -> bool:
    return len(word) == 1 and word.isascii() and word.isalpha()
