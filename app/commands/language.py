import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from .options import JsonOption

if TYPE_CHECKING:
    from ...engine.languages import PackLanguage

commands = Typer(help="List the languages, or check or build a pack.", no_args_is_help=True)

PackArgument = Annotated[str, Argument(metavar="PACK", help="A language's code, or a folder.")]
_SHOWN = 20  # words of each kind


@commands.command("list")
def list_languages() -> None:
    """List the languages that can be played."""
    from ...engine.languages import languages
    from ...engine.text import tidy

    for language in languages():
        print(tidy(f"{language.code}: {language.name}"))


@commands.command()
def check(
    pack: PackArgument,
    words: Annotated[
        Path | None, Option(metavar="FILE", help="A word list that the pack should cover.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show what a pack covers and what it lacks. Exits with 1 if it cannot be played."""
    from ...embeddings.coverage import coverage_of
    from ...embeddings.listening import unknown_cards
    from ...engine.text import tidy
    from ...engine.words import read_words

    language = _pack_named(pack)
    found, listed = coverage_of(language), read_words(words) if words else ()
    lacking = unknown_cards(listed, language=language.code) if listed else ()
    if as_json:
        print(json.dumps({**asdict(found), "playable": found.playable, "unknown": lacking}))
    else:
        print(f"{found.words:,} words, {found.clues:,} clue words and {found.cards:,} cards.")
        if listed:
            print(f"It reads {len(listed) - len(lacking):,} of the list's {len(listed):,} words.")
        for label, items in {
            "Words of the list that it cannot read": lacking,
            "Cards that it cannot read": found.unread_cards,
            "Words of notes that it cannot read": found.unread_notes,
            "Words whose main sense has no gloss that the lexicon knows": found.unread_words,
            "Clue words that are not one word": found.illegal_clues,
        }.items():
            if items:
                more = ", …" * (len(items) > _SHOWN)
                print(tidy(f"{label} ({len(items):,}): {', '.join(items[:_SHOWN])}{more}"))
        if not found.playable:
            print(f"To be played, it needs clue words, and {found.cards_needed} cards, all read.")
    raise Exit(0 if found.playable else 1)


@commands.command()
def build(pack: PackArgument) -> None:
    """Write a pack's forms.txt, for the referee and for reading inflected words."""
    from ...embeddings.pack_table import build_table

    language = _pack_named(pack)
    print(f"Stored {build_table(language):,} forms in {language.pack.folder}.")


def _pack_named(typed: str) -> "PackLanguage":
    from ...engine.errors import InputError
    from ...engine.languages import PackLanguage, chosen_language, language_of

    if not isinstance(language := language_of(chosen_language(typed)), PackLanguage):
        raise InputError("English has no pack: it is the lexicon's own language")
    return language
