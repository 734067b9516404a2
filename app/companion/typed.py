"""What a player types during a game: a card, a clue with its number, a kind of card."""

import re
from collections.abc import Iterable

from ...agents.requests import Side
from ...engine import InputError
from ...engine.actions import Number, checked_text
from ...engine.cards import cards_named, face_of
from ...engine.messages import say
from ...engine.text import text_key, tidy
from .labels import side_named

_CLUE = re.compile(r"(.*?\S)(?:[\s,:]+for)?(?:\s+[-–]\s+|[\s,:(]+)(\d+|\w+|∞)\)?", re.IGNORECASE)
_NUMBER_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_INITIALS: dict[str, Side] = {"o": "own", "t": "opponent", "b": "bystander", "a": "assassin"}
_NEAR = 50  # rapidfuzz's similarity, out of 100


def card_names(card: str) -> tuple[str, ...]:
    """What a player calls a card: its word, or either thing in its picture."""
    return face.things if (face := face_of(card)) else (card,)


def find_word(typed: str, words: Iterable[str], covered: Iterable[str] = ()) -> str:
    """The card as the board spells it. A slip raises an error that offers the nearest card."""
    words = sorted(words)  # so that a tie says nothing about the order of the key
    key, shown = text_key(typed), tidy(typed)[:40]
    named = cards_named(typed, words) or [word for word in words if key in _keys(word)]
    if len(named) > 1:
        how = "both names" if face_of(named[0]) else "it as the card spells it"
        raise InputError(f"That could be {' or '.join(named).upper()}: type {how}.")
    if named:
        return named[0]
    if any(key in _keys(word) or cards_named(typed, [word]) for word in covered):
        raise InputError(say("{card} is already covered.", card=shown.upper()))
    from rapidfuzz import fuzz, process

    by_key = {text_key(name): name for word in words for name in card_names(word)}
    starting = [other for other in by_key if len(key) > 1 and other.startswith(key)]
    near = process.extractOne(key, list(by_key), scorer=fuzz.ratio, score_cutoff=_NEAR)
    nearest = starting[0] if starting else near[0] if near else None
    offer = f" Did you mean {by_key[nearest].upper()}?" if nearest else ""
    raise InputError(f"'{shown}' is not on the board.{offer}")


def _keys(card: str) -> set[str]:
    """Every way to type a card. For a picture: one name or both, and one emoji or both."""
    face = face_of(card)
    others = (*face.things, " ".join(face.things[::-1]), *face.emoji, face.emoji) if face else ()
    return set(map(text_key, (card, *others))) - {""}


def parse_clue(text: str, *, unlimited: bool = True) -> tuple[str, Number]:
    """Reads "sea 2", "sea: 2", "sea for two" and, if the game has it, "sea unlimited"."""
    if match := _CLUE.fullmatch(checked_text(text)):
        clue, number = match[1].strip('"“”'), match[2].lower()
        if unlimited and number in ("unlimited", "∞", "inf", "infinity"):
            return clue, "unlimited"
        if number in _NUMBER_NAMES:
            return clue, _NUMBER_NAMES.index(number)
        if re.fullmatch(r"[0-9]", number):
            return clue, int(number)
    numbers = "0 to 9 or 'unlimited'" if unlimited else "0 to 9"
    raise InputError(f"Give the clue, then a number from {numbers}, such as: sea 2")


def parse_side(text: str) -> Side:
    if side := _INITIALS.get(text_key(text)) or side_named(text):
        return side
    raise InputError("Answer ours, theirs, bystander or assassin (o, t, b or a).")
