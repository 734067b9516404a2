"""What the notes at one table say of a text, whether it is a card or a clue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..engine.forms import forms
from ..engine.languages import PackLanguage, language_of
from ..engine.text import fold, lowered, text_key
from .associates import source_words
from .glossary import Glossary, Subject, is_small, key_in, words_of
from .listener import Wrapper

_CUES_SHARE = 0.7  # of a card's odds. The rest is the card's own.
_HALF_WEIGHT_AT = 12  # the place in a note where a cue counts half as much as the first
_PART_WEIGHT = 0.5  # of the note on a name within a card, as THOR is in THOR'S HAMMER
_OTHER_NAME_WEIGHT = 0.25  # low, since one line of a list may hold several things of a kind
_UNLISTED = 0.25  # how likely a word fits a card that does not list it, against the share that do
_MOST_NEW_CLUES = 500
_SHORTEST_SLIP = 6  # letters in a name that may be mistyped

Weights = tuple[tuple[str, float], ...]


@dataclass(frozen=True)
class Gloss:
    """Keys are those of `Glosses.key`."""

    keys: frozenset[str]  # of the text, and of its other names
    cues: Weights = ()  # those that the listener reads, with shares that sum to under 1
    mentions: Weights = ()  # all its cues by key, with weights up to 1


class Glosses:
    def __init__(
        self,
        listener: Wrapper,
        cards: Sequence[str],
        deck: Glossary,
        worlds: Sequence[Glossary],
        strays: Mapping[str, Sequence[Subject]],
    ) -> None:
        """`strays` are cards from other worlds than the board's, with what they are there."""
        self._listener, self._deck, self._worlds, self._strays = listener, deck, worlds, strays
        self._sources, self.cards = (deck, *worlds), dict.fromkeys(cards)
        self._language, self.key = language_of(listener.language), deck.key
        self._everywhere = {self.key(word) for world in worlds for word in world.everywhere}
        self._places = _clue_places(listener)
        self.of, self._subjects = cache(self._gloss), cache(self._subjects_afresh)

    def of_card(self, card: str) -> Gloss:
        """The thousands of words that a hidden keyword may be are taken as they are."""
        return self.of(card) if card in self.cards else Gloss(frozenset([self.key(card)]))

    def explains(self, clue: str) -> bool:
        return bool(self._subjects(clue) or self.count(self.key(clue)))

    def is_a_name(self, text: str) -> bool:
        """False for an ordinary word, even one that has a note."""
        return self.key(text) not in self._places and self._is_listed(text)

    def count(self, key: str) -> int:
        """How many notes have this cue."""
        return sum(source.mentions[key] for source in self._sources)

    def breadth(self, clue: Gloss) -> float:
        """No list is complete: a word in many of a world's notes may fit any of its cards."""
        if not self._everywhere.isdisjoint(clue.keys):
            return 1
        shares = (sum(w.mentions[key] for key in clue.keys) / len(w.subjects) for w in self._worlds)
        return _UNLISTED * max(shares, default=0)

    def meaningful_clues(self, cards: Sequence[str]) -> list[int]:
        """The places of the listener's own clues that the notes have something to say about."""
        keys = {key for card in cards for key, _ in self.of_card(card).mentions}
        keys |= self._everywhere | {key for source in self._sources for key in source.by_key}
        return sorted(at for key in keys for at in self._places.get(key, ()))

    @cached_property
    def new_clues(self) -> tuple[str, ...]:
        """The words of the cards' notes, and the names whose notes have the cards."""
        glosses = [*map(self.of, self.cards)]
        cards = {key for gloss in glosses for key in gloss.keys}
        mentioned = {key for gloss in glosses for key, _ in gloss.mentions}
        words = []
        for subject in (each for source in self._sources for each in source.subjects):
            words += [cue for cue in subject.cues if self.key(cue) in mentioned]
            if not cards.isdisjoint(map(self.key, subject.cues)):
                first, *others = subject.names
                words += [first, *(name for name in others if self.count(self.key(name)))]
        fit = filter(self._may_be_given, dict.fromkeys(map(self._as_given, words)))
        return tuple(sorted(fit, key=lambda word: -self.count(self.key(word)))[:_MOST_NEW_CLUES])

    def _as_given(self, word: str) -> str:
        """A pack's names have capitals and accents, so the deck's names have them too."""
        if isinstance(self._language, PackLanguage) and (subjects := self._deck.named(word)):
            return lowered(subjects[0].names[0]).capitalize()
        return lowered(word)

    def _may_be_given(self, word: str) -> bool:
        """Outside English only names are added, since a note's word may be of any language."""
        if not word.isalpha() or len(word) < 3 or self.key(word) in self._places:
            return False
        if not source_words("crude").isdisjoint(forms(fold(word)).lemmas):
            return False
        if isinstance(self._language, PackLanguage):
            return self._is_listed(word) and not self._language.pack.is_crude(word)
        return self._is_listed(word) or word not in source_words("unfit")

    def _gloss(self, text: str) -> Gloss:
        subjects, weight, words = self._subjects(text), 1.0, words_of(text)
        keys = {self.key(text)}
        if subjects:
            keys |= {self.key(name) for subject in subjects for name in subject.names}
        elif len(words) > 1:
            subjects = [each for source in self._sources for each in source.named_within(text)]
            weight = _PART_WEIGHT
            keys |= {self.key(w) for w in words if not is_small(w, self._language)}
        cues: dict[str, float] = {}
        for subject in subjects:
            for place, cue in enumerate(subject.cues):
                cues[cue] = max(cues.get(cue, 0), weight / (1 + place / _HALF_WEIGHT_AT))
        names = (name for subject in subjects for name in subject.names)
        mentions = dict.fromkeys(map(self.key, names), weight * _OTHER_NAME_WEIGHT)
        mentions |= {self.key(cue): cues[cue] for cue in sorted(cues, key=cues.__getitem__)}
        # To the listener one name is much like another, so names count as mentions alone.
        plain = [cue for cue in cues if not self.is_a_name(cue)]
        trusts = self._listener.familiarity((), plain)
        read = {cue: cues[cue] for cue, trust in zip(plain, trusts, strict=True) if trust}
        total = sum(read.values())
        shares = tuple((cue, weight * _CUES_SHARE * read[cue] / total) for cue in read)
        return Gloss(frozenset(keys), shares, tuple(mentions.items()))

    def _subjects_afresh(self, text: str) -> Sequence[Subject]:
        """A clue is matched loosely, but a card never takes the note of another: Bär is not Bar."""
        is_card, key = text in self.cards, self.key(text)
        noted = self._deck.named(text)
        found = [s for s in noted if not is_card or text_key(s.names[0]) == text_key(text)]
        found += self._strays.get(text, ())
        found += next(filter(None, (world.named(text) for world in self._worlds)), ())
        if found or len(key) < _SHORTEST_SLIP or self._listener.familiarity((), [text])[0] == 1:
            return found
        for source in self._worlds if is_card else self._sources:
            slip = process.extractOne(key, [*source.by_key], scorer=OSA.distance, score_cutoff=1)
            if slip and slip[0] not in self._places:
                return source.by_key[slip[0]]
        return ()

    def _is_listed(self, text: str) -> bool:
        return any(source.named(text) for source in self._sources)


@lru_cache(maxsize=8)
def _clue_places(listener: Wrapper) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    key = key_in(language_of(listener.language))
    for at, clue in enumerate(listener.clues):
        places.setdefault(key(clue), []).append(at)
    return places
