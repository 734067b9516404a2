"""The host's own words in a room: reading them, their notes, and the deal."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ....embeddings.coverage import is_lacking_language, other_language
from ....embeddings.listening import unknown_cards
from ....engine.cards import cards_named
from ....engine.decks import Deck, checked_note, draw
from ....engine.errors import InputError
from ....engine.languages import language_of
from ....engine.lists.plain import line_for
from ....engine.lists.reading import AmbiguousList
from ....engine.messages import say
from ....engine.rules import Setup, deal, rules_of
from ....engine.text import text_key
from ....engine.words import parse_words
from ..limits import MAX_NOTES_LENGTH, MAX_OWN_WORDS, Refused
from .room import Room, UnreadWords

ServersDecks = Mapping[str, Sequence[str]]  # by language, in place of the shipped ones


def read(
    source: str | bytes, name: str = "", column: str | None = None, pack: str | None = None
) -> Deck | UnreadWords:
    """Slow enough to be kept off the event loop."""
    try:
        return _within_limits(parse_words(source, name=name, column=column, pack=pack))
    except AmbiguousList as error:
        choices = tuple(error.choices.items())
        return UnreadWords(reason=error.question, option=error.option, choices=choices)
    except InputError as error:
        return UnreadWords(reason=str(error))


def keep(room: Room, words: Deck | UnreadWords) -> None:
    """Words that were refused leave the earlier ones stored, but not to be dealt unasked."""
    if isinstance(words, UnreadWords):
        room.unread_words = words
        return
    room.own_words, room.own_notes, room.own_remarks = tuple(words), words.about, words.remarks
    room.unread_words = None
    room.own_edits += 1


def set_note(room: Room, typed: str, note: str) -> None:
    if len(cards := cards_named(typed, room.own_words)) != 1:
        raise Refused("That card is not among your words.")
    notes = room.own_notes | {cards[0]: checked_note(cards[0], note)}
    room.own_notes = _within_limits(Deck(room.own_words, notes)).about
    room.own_edits += 1


def preview(room: Room, lexicon: Path | None) -> dict[str, Any]:
    """The words as they were read. Slow enough to be kept off the event loop."""
    cards, about, language = room.own_words, room.own_notes, room.settings.options.language
    other = other_language(cards, language)
    return {
        "cards": cards,
        "about": about,
        "unknown": unknown_cards(cards, about, lexicon, language) if cards else (),
        "remarks": room.own_remarks,
        "language": other and {"code": other.code, "name": other.name},
        "lacking_language": not other and is_lacking_language(cards),
        "text": "\n".join(line_for(card, about.get(card)) for card in cards),
    }


def deal_in(room: Room, servers_decks: ServersDecks) -> Setup:
    """A deal from the system's randomness, of cards that this room has not had yet."""
    settings, kind, needed = room.settings, room.variant.deck, room.variant.cards
    language = settings.options.language
    servers = servers_decks.get(language) if kind == "words" else None
    standard = Deck(servers or language_of(language).deck(kind))
    own, room.dealt = draw(_own(room), needed // (1 + (settings.deck == "mixed")), room.dealt)
    taken = set(map(text_key, own))
    others = Deck((card for card in standard if text_key(card) not in taken), standard.about)
    rest, room.dealt = draw(others, needed - len(own), room.dealt)
    cards = Deck((*own, *rest), rest.about | own.about)
    setup = deal(settings.game, settings.variant, words=cards, options=settings.options)
    return rules_of(settings.game).for_people(setup)


def _own(room: Room) -> Deck:
    if room.settings.deck == "standard":
        return Deck()
    if room.unread_words:
        raise Refused("The host's latest words could not be read. Settle that under Deck first.")
    least, count = room.variant.cards if room.settings.deck == "own" else 1, len(room.own_words)
    if count < least:
        raise InputError(
            say(
                "Paste at least {least} of your own words first: there are {count}.",
                least=least,
                count=count,
            )
        )
    return Deck(room.own_words, room.own_notes)


def _within_limits(deck: Deck) -> Deck:
    if len(deck) > MAX_OWN_WORDS:
        raise InputError(
            say(
                "A room takes at most {most#} words, not {count#}.",
                most=MAX_OWN_WORDS,
                count=len(deck),
            )
        )
    if sum(map(len, deck.about.values())) > MAX_NOTES_LENGTH:
        raise InputError(
            say("A room takes at most {most#} characters of notes in all.", most=MAX_NOTES_LENGTH)
        )
    return deck
