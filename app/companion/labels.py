"""What people call the four kinds of card."""

import re
from dataclasses import dataclass, field

from ...agents.requests import Side
from ...engine import InputError
from ...engine.messages import say
from ...engine.text import tidy, tokens

SIDE_NAMES: dict[Side, str] = {
    "own": "ours",
    "opponent": "theirs",
    "bystander": "bystanders",
    "assassin": "assassin",
}
COLOURS = ("red", "blue")
LABELS = say("The labels are ours, theirs, bystanders and assassin.")

# These are never cards, so they are labels even with no colon after them.
_PLAIN: dict[Side, str] = {
    "own": "ours our own us we my",
    "opponent": "theirs their them they opponent opponents opposing opposition",
    "bystander": "bystander bystanders neutral neutrals civilians innocents",
    "assassin": "assassin assassins assasin",
}
_ALSO: dict[Side, str] = {
    "own": "mine me team friendly friendlies ally allies good target targets agents green",
    "opponent": "enemy enemies rival rivals foe foes opp opps other",
    "bystander": "civilian innocent tan beige white grey gray yellow",
    "assassin": "black death killer bomb",
}
_FILLER = re.compile(r"the|s|teams?|words?|cards?|agents?|side|spies|innocent")


@dataclass
class Group:
    """The cells read so far under one label."""

    side: Side
    line: int
    cells: list[str] = field(default_factory=list)
    note: str | None = None  # of a row's one card
    sure: bool = False  # The format leaves no doubt that each cell is a card.


def _by_name(*tables: dict[Side, str]) -> dict[str, Side]:
    return {name: side for t in tables for side, names in t.items() for name in names.split()}


_PLAIN_SIDES, _SIDES = _by_name(_PLAIN), _by_name(_PLAIN, _ALSO)


def label_core(text: str) -> str:
    """The part that names the side: of "Our words (9)", just "our"."""
    words = [
        word for word in tokens(re.sub(r"(?<=\S) *\([^()]*\)", "", text)) if not word.isdigit()
    ]
    return " ".join([word for word in words if not _FILLER.fullmatch(word)] or words[:1])


def side_named(text: str, team: str | None = None, *, plain: bool = False) -> Side | None:
    """`team` is our colour. With `plain`, a name that could be a card does not count."""
    core = label_core(text)
    if plain:
        return _PLAIN_SIDES.get(core)
    if team and core in COLOURS:
        return "own" if core == team else "opponent"
    return _SIDES.get(core)


def is_label(text: str) -> bool:
    return side_named(text, COLOURS[0]) is not None


def known_side(label: str, team: str | None, where: str) -> Side:
    if side := side_named(label, team):
        return side
    shown = tidy(label).strip('#*[]"-: ')[:40]
    if label_core(label) in COLOURS:
        raise InputError(
            where
            + say(
                "'{label}' does not say which team is yours. Write ours and theirs, "
                "or name your team (--team red or --team blue).",
                label=shown,
            )
        )
    raise InputError(where + say("'{label}' is an unknown label.", label=shown) + f" {LABELS}")


def slipped_label(word: str) -> Side | None:
    """The side, if the word is a label that is hardly ever a card, even with a letter wrong."""
    from rapidfuzz.distance import OSA

    if word in ("ours", "theirs"):
        return _PLAIN_SIDES[word]
    names = ("assassin", "assassins", "bystander", "bystanders", "opponents", "neutrals")
    near = next((name for name in names if OSA.distance(word, name) <= 1 + (len(word) > 5)), None)
    return _PLAIN_SIDES[near] if near and word[0] == near[0] else None


def on_line(number: int) -> str:
    """What goes before a message about that line."""
    return say("Line {line#}: {message*}", line=number, message="")
