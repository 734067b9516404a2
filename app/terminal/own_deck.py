"""A deck at the terminal: its cards and notes, and which cards `play` has dealt."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ...engine import Deck, InputError
from ...engine.cards import cards_named
from ...engine.decks import draw
from ...engine.files import write_whole
from ...engine.languages import languages
from ...engine.text import shown, shown_list
from .saves import data_folder
from .screen import Screen

DEALT_VERSION = 1
_NAMED = 12


def show_deck(screen: Screen, deck: Deck, unknown: Sequence[str], language: str) -> None:
    strange, width = set(unknown), len(str(len(deck)))
    for number, card in enumerate(deck, 1):
        note = f" = {deck.about[card]}" if card in deck.about else ""
        print(f"{number:>{width}}. {card}{note}{'  (unknown)' * (card in strange)}")
    screen.say(f"Cards: {len(deck):,}. With a note: {len(deck.about):,}.", "bold")
    if unknown:
        _say_unknown(screen, deck, unknown)
    else:
        screen.say("The bots know them all.")
    say_language(screen, deck, language)


def warn_of_unknown(screen: Screen, deck: Deck | None, lexicon: Path | None, language: str) -> None:
    """It speaks of the whole deck, and so gives away no secret of the deal."""
    from ...embeddings.listening import unknown_cards

    if deck and (unknown := unknown_cards(deck, deck.about, lexicon, language)):
        _say_unknown(screen, deck, unknown)
        say_language(screen, deck, language)


def offer_notes(screen: Screen, notes: Callable[[], Mapping[str, str]]) -> None:
    """Adds /about. `notes` gives those that whoever has the keyboard may see."""

    def about(typed: str) -> None:
        if not (cards := cards_named(typed, notes()) if typed else list(notes())):
            raise InputError("No card that you can see has such a note.")
        for card in cards:
            screen.say(f"{shown(card)}: {notes()[card]}", indent=2)

    screen.commands["about"] = about
    screen.say("This deck has notes. /about CARD shows one, and /about shows all.", "dim")


def draw_unseen(deck: Sequence[str], count: int) -> Deck:
    """Cards that earlier games have not had. The game goes on if they cannot be remembered."""
    file = data_folder() / "dealt.json"
    dealt: list[str] = []
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        stored = json.loads(file.read_bytes())
        if stored["version"] == DEALT_VERSION:
            dealt = [card for card in stored["dealt"] if isinstance(card, str)]
    hand, now_dealt = draw(deck, count, dealt)
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, [json.dumps({"version": DEALT_VERSION, "dealt": now_dealt}).encode()])
    return hand


def say_language(screen: Screen, cards: Sequence[str], language: str) -> None:
    from ...embeddings.coverage import is_lacking_language, other_language

    if other := other_language(cards, language):
        screen.say(f"These cards look {other.name}. Add --language {other.code}.", "yellow")
    elif is_lacking_language(cards):
        have = ", ".join(each.name for each in languages())
        screen.say(
            f"These seem to be in a language that the bots lack. They have {have}.", "yellow"
        )


def _say_unknown(screen: Screen, deck: Deck, unknown: Sequence[str]) -> None:
    more = f" and {len(unknown) - _NAMED:,} more" if len(unknown) > _NAMED else ""
    screen.say(
        f"The bots do not know {len(unknown):,} of the {len(deck):,} cards: "
        f"{shown_list(unknown[:_NAMED])}{more}. They cannot clue or guess those. "
        "A note teaches them, as in: hedwig = snowy owl, brings the post",
        "yellow",
    )
