"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

AgentOption = Annotated[
    str, Option("--agent", metavar="SPEC", help="The agent, such as default,style=bold.")
]
LexiconOption = Annotated[
    Path | None, Option("--lexicon", metavar="DIR", help="A lexicon in place of the shipped one.")
]
WordsOption = Annotated[
    Path | None, Option("--words", metavar="FILE", help="Your own words in place of the deck.")
]
BlockOption = Annotated[
    Path | None,
    Option("--block", metavar="FILE", help="Words that the bots may not give as clues."),
]
LanguageOption = Annotated[
    str | None,
    Option("--language", metavar="CODE", help="en, de, es, fr, or the folder of your own pack."),
]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object.")]


def read_language(typed: str | None) -> str:
    from ...engine.languages import ENGLISH, chosen_language

    return ENGLISH if typed is None else chosen_language(typed)


def read_block(path: Path | None) -> tuple[str, ...]:
    from ...engine.words import read_words

    return read_words(path) if path else ()
