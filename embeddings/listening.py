"""The one place where listeners are put together, and what hosts ask of the result."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import cast

from ..engine.languages import ENGLISH
from .glossary import Glossary, Subject, glossary_of, name_key
from .glosses import Glosses
from .lexicon import load_lexicon
from .lexicon_listener import listener_of
from .listener import DecryptoListener, Listener
from .notes_listener import NotesListener
from .picture_listener import PictureListener
from .worlds import World, are_standard, homes_of_names, worlds_of

# The same object each time, so that what is worked out for it can be kept.
_with_pictures = lru_cache(maxsize=8)(PictureListener)


def listener_for(
    first: DecryptoListener, cards: Sequence[str], about: Mapping[str, str] | None
) -> DecryptoListener:
    """How a table hears clues, with these cards before it and these notes on them."""
    listener = _with_pictures(cast(Hashable, first))
    deck = glossary_of(about or {}, first.language)
    worlds: Sequence[World] = ()
    strays = {}
    if first.language == ENGLISH and not are_standard(cards):
        worlds = worlds_of(tuple(cards))
        strays = _strays(listener, cards, [deck, *worlds])
    if not (deck.subjects or worlds or strays):
        return listener
    return NotesListener(listener, Glosses(listener, cards, deck, worlds, strays))


def _strays(
    listener: Listener, cards: Sequence[str], known: Sequence[Glossary]
) -> dict[str, list[Subject]]:
    """Names from other worlds than the board's, unless the lexicon has them as single words."""
    strays = {}
    for card in cards:
        homes = homes_of_names().get(name_key(card), ())
        if not homes or any(glossary.named(card) for glossary in known):
            continue
        if " " in card or listener.familiarity((), [card])[0] < 1:
            strays[card] = [subject for world in homes for subject in world.named(card)]
    return strays


def unknown_cards(
    cards: Sequence[str],
    about: Mapping[str, str] | None = None,
    lexicon: Path | None = None,
    language: str = ENGLISH,
) -> tuple[str, ...]:
    """The cards of a deck or a board that the bots cannot read, even with their notes."""
    return listener_for(_first(lexicon, language), cards, about).unknown((), cards) or ()


def unread_in_clue(
    clue: str,
    cards: Sequence[str],
    about: Mapping[str, str] | None = None,
    lexicon: Path | None = None,
    language: str = ENGLISH,
) -> tuple[str, ...]:
    """The clue if a bot with these cards cannot read it, or else the words that it would skip."""
    return unread(listener_for(_first(lexicon, language), cards, about), [clue], cards)


def unread(listener: Listener, clues: Sequence[str], cards: Sequence[str]) -> tuple[str, ...]:
    """The part of `unknown` that is about the clues."""
    return tuple(text for text in listener.unknown(clues, cards) or () if text not in cards)


def _first(lexicon: Path | None, language: str) -> DecryptoListener:
    return listener_of(load_lexicon(lexicon)).in_language(language)
