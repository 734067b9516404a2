"""Solo practice in the browser. The game stays on the server, so its secrets do too."""

import asyncio
from collections.abc import Sequence
from typing import Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from ...agents.requests import Clues, Code
from ...engine.game import Game
from .. import practice
from .guard import address, read_body
from .limits import Refused
from .rooms.hub import Hub
from .rooms.room import new_secret
from .story import record_download, tell


class _Starting(BaseModel):
    level: str = Field("normal", max_length=40)
    variant: str = Field("three-player", max_length=40)
    reverse: bool = False


class _Typing(BaseModel):
    clues: Clues


class _Moving(BaseModel):
    """`round` makes a move that is sent twice apply once."""

    round: int
    clues: Clues = ("", "", "")
    code: Code | None = None


def practice_routes(hub: Hub, coach: practice.Coach) -> APIRouter:
    routes = APIRouter(prefix="/api/practice")
    turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def load(key: str) -> Game:
        stored = await hub.store.load("practice", key)
        if stored is None or stored[1] is None:
            raise Refused("There is no such practice game. It may have expired.", 404)
        return stored[1]

    @routes.get("")
    async def levels() -> Any:
        return [
            {"name": level.name, "about": level.about, "about_reverse": level.about_reverse}
            for level in practice.LEVELS.values()
        ]

    @routes.post("")
    async def start(request: Request) -> dict[str, str]:
        body = await read_body(request, _Starting, hub.limits)
        hub.allow_new_game(address(request))
        dealt = practice.start_practice(
            body.level, body.variant, reverse=body.reverse, words=hub.deck
        )
        game, key = await hub.bots.consult(lambda: coach.advance(dealt)), new_secret()
        await hub.store.add("practice", key, "{}", game, hub.limits.rooms)
        return {"id": key}

    @routes.get("/{key}")
    async def show(key: str) -> Any:
        return _shown(await load(key))

    @routes.post("/{key}/check")
    async def check(request: Request, key: str) -> dict[str, Any]:
        clues = (await read_body(request, _Typing, hub.limits)).clues
        return {"clues": clues, "refusals": _refusals(await load(key), clues)}

    @routes.post("/{key}/move")
    async def move(request: Request, key: str) -> Any:
        body = await read_body(request, _Moving, hub.limits)
        async with turns.setdefault(key, asyncio.Lock()):
            game = await load(key)
            if game.outcome is None and body.round == practice.player_view(game).round:
                game = await hub.bots.consult(lambda: _played(coach, game, body))
                await hub.store.save(key, "{}", game)
        return _shown(game)

    @routes.get("/{key}/debrief")
    async def debrief(key: str) -> Any:
        game = await load(key)
        found = await hub.bots.consult(lambda: practice.debrief(game, coach))
        return to_jsonable_python(found) | {
            "result": practice.describe_result(found),
            "leak_told": practice.describe_leak(found),
            "safer_told": practice.describe_safer(found),
        }

    @routes.get("/{key}/record")
    async def record(key: str) -> Response:
        return record_download(await load(key))

    return routes


def _played(coach: practice.Coach, game: Game, move: _Moving) -> Game:
    return coach.intercept(game, move.code) if move.code else coach.send(game, move.clues)


def _refusals(game: Game, clues: Sequence[str]) -> list[dict[str, Any]]:
    reasons = (practice.refusal_of(game, clue, clues[:at]) for at, clue in enumerate(clues))
    return [{"at": at, "reason": reason} for at, reason in enumerate(reasons) if reason]


def _shown(game: Game) -> Any:
    settings = practice.Settings.of(game)
    return to_jsonable_python(
        {
            "level": settings.level,
            "reverse": settings.reverse,
            "view": practice.player_view(game),
            "reports": practice.round_reports(game),
            "story": tell(game) if game.outcome else None,
        }
    )
