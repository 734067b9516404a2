"""A deck: cards, and the notes in which its author says what they are."""

from collections.abc import Iterable, Mapping
from typing import Self

from .errors import InputError
from .text import shown, text_key, tidy

LONGEST_NOTE = 300

Notes = dict[str, str]


class Deck(tuple[str, ...]):
    """A tuple of cards that also has `about`: the note of each card that has one."""

    about: Notes

    def __new__(cls, cards: Iterable[str] = (), about: Mapping[str, str] | None = None) -> Self:
        deck = super().__new__(cls, cards)
        if about is None and isinstance(cards, Deck):
            about = cards.about
        deck.about = notes_for(deck, about) if about else {}
        return deck


def notes_of(cards: Iterable[str] | None) -> Notes:
    """A deck's notes. A plain list has none."""
    return cards.about if isinstance(cards, Deck) else {}


def notes_for(cards: Iterable[str], about: Mapping[str, str]) -> Notes:
    """The notes of just these cards, tidy, in the cards' order and under their spelling."""
    if not about:
        return {}
    by_key = {text_key(card): note for card, note in about.items()}
    notes = {card: checked_note(card, by_key.get(text_key(card), "")) for card in cards}
    return {card: note for card, note in notes.items() if note}


def checked_note(card: str, note: object) -> str:
    if not isinstance(note, str):
        raise InputError(f"The note on {shown(card)} is not text.")
    if len(note := tidy(note)) > LONGEST_NOTE:
        raise InputError(
            f"The note on {shown(card)} has {len(note):,} characters, "
            f"and the limit is {LONGEST_NOTE}."
        )
    return note
