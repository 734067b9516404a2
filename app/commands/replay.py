import sys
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
) -> None:
    """Show a recorded game move by move, with what each bot meant."""
    from ...agents.narration import describe_deal, describe_outcome, narrate
    from ...eval.record_files import find_game
    from ...eval.report.tables import title_of
    from ...eval.tags import describe_players

    game = find_game(path, number, tournament)
    print(f"Game {number}: {title_of(game.variant)}")
    print(*describe_players(game), "", *describe_deal(game.setup), "", sep="\n")
    for at, told in enumerate(narrate(game), 1):
        print(f"{at:3}. {told.text}", *told.reasons, sep="\n       ")
        for event in told.events:
            print(f"     {event}")
        if step:
            sys.stdout.flush()
            sys.stdin.readline()
    print(f"\n{describe_outcome(game)}")
