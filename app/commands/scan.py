import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import JsonOption, LanguageOption, read_language


def scan(
    photo: Annotated[Path, Argument(help="A photo or a screenshot of a board or a key card.")],
    as_json: JsonOption = False,
    variant: Annotated[
        str, Option(metavar="NAME", help="An edition with another grid: pictures or family.")
    ] = "classic",
    language: LanguageOption = None,
) -> None:
    """Read a board's words, or a key card, from a photo."""
    from rich.table import Table

    from ...agents.requests import board_variant
    from ...engine import InputError
    from .. import camera
    from ..companion.vocabulary import card_words
    from ..terminal.screen import Screen, plain

    facts = board_variant(variant)
    try:
        with photo.open("rb") as file:
            data = file.read(camera.MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{photo} cannot be read: {error.strerror}") from None
    found = camera.scan(data, facts, card_words(read_language(language)))
    if as_json:
        print(json.dumps(found.to_json()))
        return
    cells = [
        plain(f"{place or ''}?,", "yellow") if at in found.doubtful else plain(f"{place},")
        for at, place in enumerate(found.places)
    ]
    # With its commas, the grid can be pasted into `cluesmith hint`.
    grid = Table.grid(padding=(0, 2))
    for start in range(0, len(cells), facts.grid.columns):
        grid.add_row(*cells[start : start + facts.grid.columns])
    screen = Screen()
    screen.show(grid)
    if found.doubtful:
        screen.say("Check the places with a question mark.", "dim")
