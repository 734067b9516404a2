"""A finished game, told move by move with what each bot meant."""

from typing import Any

from fastapi import Response

from ...agents.narration import describe_outcome, narrate
from ...engine.game import Game
from ...engine.records import dump_record
from .limits import Refused


def tell(game: Game) -> dict[str, Any]:
    steps = [
        {
            "team": step.seat.team,
            "kind": move.action.kind,
            "text": step.text,
            "events": step.events,
            "reasons": step.reasons,
        }
        for move, step in zip(game.moves, narrate(game), strict=True)
    ]
    return {"outcome": describe_outcome(game), "steps": steps}


def record_download(game: Game | None) -> Response:
    if game is None or game.outcome is None:
        raise Refused("The record holds every secret, so it comes once the game has ended.", 403)
    disposition = f'attachment; filename="{game.setup.game}-record.json"'
    return Response(
        dump_record(game) + "\n",
        media_type="application/json",
        headers={"Content-Disposition": disposition},
    )
