import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def export(
    path: Annotated[Path, Argument(metavar="DIR", help="A run folder, or a file of records.")],
    seats: Annotated[
        list[str] | None,
        Option("--seat", metavar="SEAT", help="A role, or a seat such as 'red spymaster'."),
    ] = None,
    player: Annotated[
        str | None, Option("--agent", metavar="NAME", help="Only the moves of this player.")
    ] = None,
    won: Annotated[bool, Option("--won", help="Only the games that the seat won.")] = False,
    details: Annotated[
        bool, Option("--details", help="Add each move's game, seat, player and reward.")
    ] = False,
    prompts: Annotated[
        Path | None, Option(metavar="DIR", help="Your own prompt files, as for llm:.")
    ] = None,
    out: Annotated[
        Path | None, Option("--out", metavar="FILE", help="Write here, not to standard output.")
    ] = None,
) -> None:
    """Export recorded moves as chat-format JSON lines, to train a language model."""
    from ...engine.files import write_whole
    from ...eval.chat_export import chats
    from ...eval.record_files import require_free_target

    found = chats(path, seats=seats or (), player=player, won=won, details=details, prompts=prompts)
    lines = (json.dumps(chat) + "\n" for chat in found)
    if not out:
        sys.stdout.writelines(lines)
    else:
        require_free_target(out, [path])
        write_whole(out, map(str.encode, lines))
        print("Wrote", out)
