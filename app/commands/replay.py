import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def replay(
    path: Annotated[Path, Argument(help="A run folder, a games.jsonl, or one record's file.")],
    number: Annotated[
        int, Option("--game", metavar="N", min=1, help="Which game of the file, from 1.")
    ] = 1,
    tournament: Annotated[
        str | None, Option(metavar="NAME", help="Count the games of this tournament alone.")
    ] = None,
    step: Annotated[bool, Option("--step", help="Wait for Enter after each move.")] = False,
    prompts: Annotated[
        bool, Option("--prompts", help="Show the messages of each call to a language model too.")
    ] = False,
) -> None:
    """Show a recorded game move by move, with what each bot meant."""
    from ...agents.narration import describe_deal, describe_outcome, narrate
    from ...eval.logged_calls import calls_of
    from ...eval.record_files import find_game, games_file
    from ...eval.report.tables import title_of
    from ...eval.tags import describe_players, tag_of

    game = find_game(path, number, tournament)
    names = [(tag.name, tag.game + 1)] if (tag := tag_of(game)) else []
    calls = [call for found in calls_of(games_file(path), names).values() for call in found]
    print(f"Game {number}: {title_of(game.variant)}")
    print(*describe_players(game), "", *describe_deal(game.setup), "", sep="\n")
    for at, told in enumerate(narrate(game), 1):
        print(f"{at:3}. {told.text}", *told.reasons, sep="\n       ")
        for call in (call for call in calls if call.move == at):
            print(f"       {call.heading()}")
            _print_texts(call.texts(len(call.messages) * prompts))
        for event in told.events:
            print(f"     {event}")
        if step:
            sys.stdout.flush()
            sys.stdin.readline()
    print(f"\n{describe_outcome(game)}")


def _print_texts(texts: Iterable[tuple[str, str]]) -> None:
    from ...engine.text import tidy

    for label, text in texts:
        print(f"         {label}:", *map(tidy, text.splitlines()), sep="\n           ")
