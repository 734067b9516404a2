"""Cards: the decks that ship, what a picture card shows, and finding a card that was typed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .actions import checked_text
from .errors import InputError, MalformedAction
from .text import loose_key, shown, text_key, tidy

_PICTURE = re.compile(r"([^\w\s\x00-\xff]+) (\w+) (\w+)")


@dataclass(frozen=True, slots=True)
class Face:
    """A picture card's text is two emoji and then their names: "🐙🎸 octopus guitar"."""

    emoji: str
    things: tuple[str, str]


def face_of(card: str) -> Face | None:
    """None for a card that is a word."""
    found = _PICTURE.fullmatch(card)
    return Face(found[1], (found[2], found[3])) if found else None


@cache
def shipped_deck(kind: str) -> tuple[str, ...]:
    name = {"words": "deck.txt", "pictures": "pictures.txt"}[kind]
    return tuple((Path(__file__).parent / "data" / name).read_text("utf-8").splitlines())


def distinct_cards(cards: Sequence[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for card in cards:
        if key := text_key(card):
            first.setdefault(key, card)
    return tuple(first.values())


def require_distinct(cards: Sequence[str], count: int) -> None:
    distinct = len(distinct_cards([tidy(card) for card in cards]))
    if len(cards) != count or distinct != count:
        raise InputError(
            f"the deal needs {count} distinct words, but has {distinct} in {len(cards)}"
        )


def cards_named(typed: str, cards: Iterable[str]) -> list[str]:
    """The card that was typed. Failing that, those that it fits without accents and signs."""
    cards = list(cards)
    exact = [card for card in cards if text_key(card) == text_key(typed)]
    return exact or [card for card in cards if loose_key(card) == loose_key(typed)]


def place_of(typed: str, cards: Sequence[str]) -> int:
    """Where a card lies, in whatever case or spacing it was typed."""
    typed = checked_text(typed)
    if not (named := cards_named(typed, cards)):
        raise MalformedAction(f"'{typed}' is not on the board")
    if len(named) > 1:
        raise MalformedAction(f"'{typed}' could be {' or '.join(map(shown, named))}")
    return cards.index(named[0])
