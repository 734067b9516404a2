"""A finished game, told move by move with what each bot meant."""

from collections.abc import Mapping
from typing import Any

from fastapi import Response

from ...agents.narration import describe_outcome, narrate
from ...engine.game import Game
from ...engine.records import dump_record
from .games import hosting_of
from .limits import Refused


def tell(game: Game, movers: Mapping[int, str] | None = None) -> dict[str, Any]:
    """`movers` has the names of the people who made moves, by each move's place in the game."""
    hosting, before, steps = hosting_of(game.setup.game), Game.start(game.setup).state, []
    for at, (move, step) in enumerate(zip(game.moves, narrate(game), strict=True)):
        steps.append(
            {
                "team": step.seat.team,
                "kind": move.action.kind,
                "chapter": hosting.chapter(before),
                "person": (movers or {}).get(at),
                "by_bot": move.note is not None,
                "text": step.text,
                "events": step.events,
                "reasons": step.reasons,
            }
        )
        before = step.state
    return {"outcome": describe_outcome(game), "steps": steps, **hosting.findings(game.state)}


def record_download(game: Game | None) -> Response:
    if game is None or game.outcome is None:
        raise Refused("The record holds every secret, so it comes once the game has ended.", 403)
    disposition = f'attachment; filename="{game.setup.game}-record.json"'
    return Response(
        dump_record(game) + "\n",
        media_type="application/json",
        headers={"Content-Disposition": disposition},
    )
