"""Options that several commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from ...engine import Deck

AgentOption = Annotated[
    str, Option("--agent", metavar="SPEC", help="The agent, such as default,style=bold.")
]
LexiconOption = Annotated[
    Path | None, Option("--lexicon", metavar="DIR", help="A lexicon in place of the shipped one.")
]
WordsOption = Annotated[
    Path | None, Option("--words", metavar="FILE", help="Your own words in place of the deck.")
]
ColumnOption = Annotated[
    str | None,
    Option("--column", metavar="NAME", help="The word list's column of cards, or its number."),
]
PackOption = Annotated[
    str | None,
    Option("--pack", metavar="NAMES", help="The word list's packs or sheets to read, or all."),
]
BlockOption = Annotated[
    Path | None,
    Option("--block", metavar="FILE", help="Words that the bots may not give as clues."),
]
LanguageOption = Annotated[
    str | None,
    Option("--language", metavar="CODE", help="en, de, es, fr, or the folder of your own pack."),
]
HostOption = Annotated[
    str, Option("--host", metavar="H", help="The address to listen on. 0.0.0.0 lets phones in.")
]
PortOption = Annotated[
    int, Option("--port", metavar="P", min=0, max=65535, help="0 picks a free port.")
]
PatienceOption = Annotated[
    int, Option("--patience", metavar="SECONDS", min=1, max=3600, help="For an agent's move.")
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object.")]


def read_language(typed: str | None) -> str:
    from ...engine.languages import ENGLISH, chosen_language

    return ENGLISH if typed is None else chosen_language(typed)


def read_block(path: Path | None) -> tuple[str, ...]:
    from ...engine.words import read_blocked

    return _remarked(path, read_blocked(path)) if path else ()


def read_deck(
    path: Path | None, column: str | None, pack: str | None, minimum: int = 0
) -> "Deck | None":
    from ...engine import InputError, read_words

    if path:
        return _remarked(path, read_words(path, minimum=minimum, column=column, pack=pack))
    if column or pack:
        raise InputError("--column and --pack choose within a word list: give --words FILE")
    return None


def _remarked(path: Path, deck: "Deck") -> "Deck":
    from ...engine.text import tidy

    for remark in deck.remarks:
        print(tidy(f"{path.name}: {remark}"), file=sys.stderr)
    return deck
