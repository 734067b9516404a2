"""A deck: cards, and the notes in which its author says what they are."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Self

from .errors import InputError
from .messages import say
from .text import shown, text_key, tidy

LONGEST_NOTE = 300
_MOST_REMEMBERED = 5_000  # dealt cards

Notes = dict[str, str]


class Deck(tuple[str, ...]):
    """A tuple of cards that also has `about`: the note of each card that has one."""

    about: Notes
    remarks: tuple[str, ...] = ()  # what its owner should know of how the file was read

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
        raise InputError(say("The note on {card} is not text.", card=shown(card)))
    if len(note := tidy(note)) > LONGEST_NOTE:
        raise InputError(
            say(
                "The note on {card} has {count#} characters, and the limit is {most}.",
                card=shown(card),
                count=len(note),
                most=LONGEST_NOTE,
            )
        )
    return note


def draw(
    deck: Sequence[str], count: int, dealt: Sequence[str], rng: Random | None = None
) -> tuple[Deck, tuple[str, ...]]:
    """Cards that are not among those `dealt`, and the cards that have been dealt after that.

    `dealt` runs from oldest to newest, and may hold other decks' cards. A deck's last cards are
    made up with others from before the latest game, and its count starts again.
    """
    rng = rng or SystemRandom()
    cards = {text_key(card): card for card in deck}
    used = dict.fromkeys(key for card in dealt if (key := text_key(card)) in cards)
    fresh = [card for key, card in cards.items() if key not in used]
    hand = rng.sample(fresh, min(count, len(fresh)))
    if short := min(count, len(cards)) - len(hand):
        older = [cards[key] for key in used][: max(short, len(used) - count)]
        hand += rng.sample(older, short)
        dealt = [card for card in dealt if text_key(card) not in cards]
    return Deck(hand, notes_of(deck)), (*dealt, *hand)[-_MOST_REMEMBERED:]
