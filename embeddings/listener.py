"""All that an agent may know of words: how a person would hear a clue.

A listener can wrap another, to add what it knows of some cards. No agent changes for that.
"""

from collections.abc import Sequence
from typing import Protocol

from .arrays import Floats


class Listener(Protocol):
    """Tables have a row for each clue and a column for each card, unless they say otherwise."""

    @property
    def language(self) -> str:
        """The code of the language that it reads and gives."""

    @property
    def clues(self) -> Sequence[str]:
        """The single words that a bot may give."""

    @property
    def clue_frequencies(self) -> Floats:
        """How well each of `clues` is known, on the Zipf scale: 3 is once in a million words."""

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """How strongly a clue brings a card to mind, in log odds. Unknown text scores 0."""

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        """A quick `strengths` to search in: a row for each card, a column for each of `clues`."""

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """The chance that an ordinary adult, holding the card, would see its link to the clue."""

    def likeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        """How alike the two are in plain meaning, up to 1. No pun or minor sense counts."""

    def knows(self, text: str) -> bool:
        """False for nonsense."""

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        """What cannot be read: whole texts, and the words that a phrase is read without."""

    def familiarity(self, clues: Sequence[str], cards: Sequence[str] = ()) -> Floats:
        """How well each clue and then each card is known, from 0 for nonsense to 1.

        A rare word, a repaired slip and a phrase that is read in part lie between.
        """


class DecryptoListener(Listener, Protocol):
    """In Decrypto the cards are hidden from the other team, and a clue may be a phrase."""

    @property
    def keywords(self) -> Sequence[str]:
        """The words that a hidden keyword may be."""

    @property
    def keyword_priors(self) -> Floats:
        """How much each of `keywords` looks like a keyword, in log odds."""

    @property
    def phrases(self) -> Sequence[str]:
        """The familiar names and short phrases that a bot may give."""

    def keyword_strengths(self, clues: Sequence[str], keywords: Sequence[str]) -> Floats:
        """The log likelihood of a clue from one who holds the keyword. Unknown text scores 0.

        A minor sense counts nearly as much as the main one, and thousands of keywords are quick.
        """

    def phrase_strengths(self, cards: Sequence[str]) -> Floats:
        """As `clue_strengths`, with a column for each of `phrases`."""


class Wrapper:
    """A listener that is its `inner` one in all that it does not override."""

    def __init__(self, inner: DecryptoListener) -> None:
        self.inner, self.language = inner, inner.language

    @property
    def clues(self) -> Sequence[str]:
        return self.inner.clues

    @property
    def clue_frequencies(self) -> Floats:
        return self.inner.clue_frequencies

    @property
    def keywords(self) -> Sequence[str]:
        return self.inner.keywords

    @property
    def keyword_priors(self) -> Floats:
        return self.inner.keyword_priors

    @property
    def phrases(self) -> Sequence[str]:
        return self.inner.phrases

    def strengths(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self.inner.strengths(clues, cards)

    def clue_strengths(self, cards: Sequence[str]) -> Floats:
        return self.inner.clue_strengths(cards)

    def seen(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self.inner.seen(clues, cards)

    def likeness(self, clues: Sequence[str], cards: Sequence[str]) -> Floats:
        return self.inner.likeness(clues, cards)

    def knows(self, text: str) -> bool:
        return self.inner.knows(text)

    def unknown(self, clues: Sequence[str], cards: Sequence[str] = ()) -> tuple[str, ...] | None:
        return self.inner.unknown(clues, cards)

    def familiarity(self, clues: Sequence[str], cards: Sequence[str] = ()) -> Floats:
        return self.inner.familiarity(clues, cards)

    def keyword_strengths(self, clues: Sequence[str], keywords: Sequence[str]) -> Floats:
        return self.inner.keyword_strengths(clues, keywords)

    def phrase_strengths(self, cards: Sequence[str]) -> Floats:
        return self.inner.phrase_strengths(cards)
