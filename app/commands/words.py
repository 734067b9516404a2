"""`cluesmith words` and `cluesmith notes`: a word list as it is read, and its missing notes."""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import (
    ColumnOption,
    JsonOption,
    LanguageOption,
    LexiconOption,
    PackOption,
    read_deck,
    read_language,
)

ListArgument = Annotated[
    Path, Argument(metavar="FILE", help="A plain list, CSV, JSON, YAML or .xlsx workbook.")
]


def words(
    file: ListArgument,
    as_json: JsonOption = False,
    column: ColumnOption = None,
    pack: PackOption = None,
    language: LanguageOption = None,
    lexicon: LexiconOption = None,
) -> None:
    """Show a word list's cards as they are read, and which of them the bots do not know."""
    from ...embeddings.listening import unknown_cards
    from ..terminal.own_deck import show_deck
    from ..terminal.screen import Screen

    deck = read_deck(file, column, pack, minimum=1)
    assert deck
    code = read_language(language)
    unknown = unknown_cards(deck, deck.about, lexicon, code)
    if as_json:
        about = {"about": deck.about} if deck.about else {}
        print(json.dumps({"cards": deck, "unknown": unknown, **about}))
    else:
        show_deck(Screen(), deck, unknown, code)


def notes(
    file: ListArgument,
    agent: Annotated[
        str, Option(metavar="SPEC", help="The model, as llm:MODEL,url=http://localhost:8080/v1.")
    ],
    out: Annotated[Path, Option(metavar="FILE", help="A new .txt or .json file.")],
    theme: Annotated[
        str | None, Option(metavar="TEXT", help="What the deck is about, to tell the model.")
    ] = None,
    only_unknown: Annotated[
        bool, Option("--only-unknown", help="Just the cards that the bots do not know.")
    ] = False,
    column: ColumnOption = None,
    pack: PackOption = None,
    language: LanguageOption = None,
    lexicon: LexiconOption = None,
) -> None:
    """Have a language model write a word list's missing notes, into a new file."""
    from ...agents.outside.llm.card_notes import write_notes
    from ...embeddings.coverage import other_language
    from ...embeddings.listening import unknown_cards
    from ...engine import CluesmithError, Deck, InputError
    from ...engine.files import write_whole
    from ...engine.languages import language_of
    from ...engine.text import shown_list, tidy
    from ...engine.words import list_text

    deck = read_deck(file, column, pack, minimum=1)
    assert deck
    if os.path.lexists(out):
        raise InputError(f"{out} exists already. Choose another name.")
    if not os.access(out.parent, os.W_OK):
        raise InputError(f"{out} cannot be written: check its folder.")
    list_text(deck, out.name)  # It fails now, before any call is paid for.
    # The bots read a note in the game's language, so a Russian deck needs English notes.
    spoken = (None if language else other_language(deck)) or language_of(read_language(language))
    wanted = unknown_cards(deck, deck.about, lexicon, spoken.code) if only_unknown else deck
    missing = [card for card in wanted if card not in deck.about]
    written: dict[str, str] = {}

    def keep() -> None:
        write_whole(out, [list_text(Deck(deck, deck.about | written), out.name).encode()])

    try:
        for found in write_notes(agent, deck, missing, theme, spoken):
            if found:
                written |= found
                keep()
                print(f"{len(written):,} of {len(missing):,} notes", file=sys.stderr)
    except (CluesmithError, KeyboardInterrupt):
        if written:
            told = f"The notes so far are in {out}. To go on, give that file as FILE."
            print(tidy(told), file=sys.stderr)
        raise
    if missing and not written:
        raise InputError("The model wrote no note that could be read. Try another, or --theme.")
    keep()
    print(tidy(f"{out} has {len(deck):,} cards and {len(written):,} new notes. Check them."))
    if left := [card for card in missing if card not in written]:
        print(f"The model gave none for {shown_list(left)}.")
