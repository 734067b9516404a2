"""The one place where listeners are put together, and what hosts ask of the result."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ..engine.languages import ENGLISH
from .lexicon import load_lexicon
from .lexicon_listener import listener_of
from .listener import DecryptoListener, Listener
from .picture_listener import PictureListener


def listener_for(
    first: DecryptoListener, cards: Sequence[str], about: Mapping[str, str] | None
) -> DecryptoListener:
    """How a table hears clues, with these cards before it and these notes on them."""
    return PictureListener(first)


def unknown_cards(
    cards: Sequence[str],
    about: Mapping[str, str] | None = None,
    lexicon: Path | None = None,
    language: str = ENGLISH,
) -> tuple[str, ...]:
    """The cards of a deck or a board that the bots cannot read, even with their notes."""
    listener = listener_for(listener_of(load_lexicon(lexicon)).in_language(language), cards, about)
    return listener.unknown((), cards) or ()


def unread_in_clue(
    clue: str,
    cards: Sequence[str],
    about: Mapping[str, str] | None = None,
    lexicon: Path | None = None,
    language: str = ENGLISH,
) -> tuple[str, ...]:
    """The clue if a bot with these cards cannot read it, or else the words that it would skip."""
    listener = listener_for(listener_of(load_lexicon(lexicon)).in_language(language), cards, about)
    return unread(listener, [clue], cards)


def unread(listener: Listener, clues: Sequence[str], cards: Sequence[str]) -> tuple[str, ...]:
    """The part of `unknown` that is about the clues."""
    return tuple(text for text in listener.unknown(clues, cards) or () if text not in cards)
