"""What agents are asked and told once a game is over, so that none of it can change the game."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from random import Random
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from ..engine.errors import RecordError, explain
from ..engine.game import Fault, Game
from ..engine.seats import Seat
from .answers import MOVE_FIELDS
from .asides import Aside, EndRequest
from .briefing import end_request, probes_of
from .calls import ASKED, holding
from .roles import Agent, AgentFailure, checked_answer, fault_of
from .seat_ids import opaque, seat_id


@dataclass(frozen=True, slots=True)
class Asked:
    """One aside, as a record keeps it under `info.asides.asked`."""

    seat: Seat
    move: int  # that it is about, from 1
    ask: str
    question: str | None = None
    answer: dict[str, Any] | None = None
    fault: Fault | None = None
    usage: dict[str, int] | None = None


@dataclass(frozen=True)
class _Stored:
    version: Literal[1]
    asked: list[Asked]


def wind_up(
    game: Game, agents: Mapping[Seat, Agent], shared: dict[str, Any], *, probes: bool = False
) -> Game:
    """Puts the probes, and then tells each seat the end. `shared` goes into every request."""
    asked = []
    for seat, move, request in _asides(game, agents, probes):
        fields = {name: shared[name] for name in shared if name in type(request).model_fields}
        seed = int(opaque(shared.get("game_id"), str(seat), move)[:12], 16)
        fields |= {"seat": seat_id(game.setup, seat), "seed": seed}
        with holding(ASKED, (seat, move)):
            result = _put(agents[seat], request.model_copy(update=fields))
        if result:
            question = getattr(request, "question", None)
            asked.append(Asked(seat, move, request.ask, question, **result))
    return game.with_info(asides=asdict(_Stored(1, asked))) if asked else game


def asides_of(game: Game) -> list[Asked]:
    """Those that a record holds."""
    if "asides" not in game.info:
        return []
    try:
        asked = _stored().validate_python(game.info["asides"]).asked
    except ValidationError as error:
        raise RecordError(f"damaged record: in info.asides, {explain(error)}") from None
    if any(each.seat not in game.setup.seats for each in asked):
        raise RecordError("damaged record: in info.asides, a seat is not of this game")
    return asked


@cache
def _stored() -> TypeAdapter[_Stored]:
    return TypeAdapter(_Stored)


def _asides(
    game: Game, agents: Mapping[Seat, Agent], probes: bool
) -> Iterator[tuple[Seat, int, Aside]]:
    for seat, move, probe in probes_of(game) if probes else ():
        if callable(getattr(agents[seat], probe.ask, None)):
            yield seat, move, probe
    told = set()
    for seat in game.setup.seats:
        player = (id(agents[seat]), seat_id(game.setup, seat))
        if player not in told and callable(getattr(agents[seat], "end_of_game", None)):
            told.add(player)
            yield seat, len(game.moves), end_request(game, seat)


def _put(agent: Agent, request: Aside) -> dict[str, Any]:
    try:
        given = getattr(agent, request.ask)(request, Random(request.seed))
        if isinstance(request, EndRequest):
            return {}
        answer = checked_answer(request, given)
    except Exception as error:  # The game is played: nothing here may lose it.
        usage = error.usage if isinstance(error, AgentFailure) else None
        return {"fault": fault_of(error), "usage": usage or None}
    return {"answer": answer.model_dump(mode="json", include=MOVE_FIELDS), "usage": answer.usage}
