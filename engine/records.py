"""Games as versioned JSON: the deal and the moves, which replay exactly."""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter, ValidationError

from .errors import ActionError, RecordError, explain
from .game import Game, Move
from .rules import Setup
from .seats import Outcome

RECORD_VERSION = 1


@dataclass(frozen=True, slots=True)
class _Record:
    version: int
    setup: Annotated[Setup, Discriminator("game")]
    moves: tuple[Move, ...]
    outcome: Outcome | None
    info: dict[str, Any] = field(default_factory=dict)


@cache
def _adapter() -> TypeAdapter[_Record]:
    return TypeAdapter(_Record)


def dump_record(game: Game) -> str:
    """One line of JSON. It holds every secret of the game."""
    record = _Record(RECORD_VERSION, game.setup, game.moves, game.outcome, dict(game.info))
    data = _adapter().dump_python(record)
    data["setup"]["options"] = game.setup.options.to_json()
    if not game.setup.about:
        del data["setup"]["about"]
    return json.dumps(data, separators=(",", ":"))


def load_record(text: str | bytes) -> Game:
    """Replays a record. Raises RecordError if it is damaged or from a later version."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"not a game record: {error}") from None
    if not isinstance(data, dict) or type(data.get("version")) is not int:
        raise RecordError("not a game record: it has no version")
    if data["version"] > RECORD_VERSION:
        raise RecordError(f"this record has version {data['version']}: update Cluesmith to read it")
    try:
        record = _adapter().validate_python(data)
    except ValidationError as error:
        raise RecordError(f"damaged record: {explain(error)}") from None
    game = Game.start(record.setup, record.info)
    for number, move in enumerate(record.moves, 1):
        try:
            game = game.apply(move)
        except ActionError as error:
            raise RecordError(f"move {number} of the record does not replay: {error}") from None
    if game.outcome != record.outcome:
        raise RecordError("the record's moves do not lead to its outcome")
    return game
