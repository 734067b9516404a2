"""Solo practice in the browser. The game stays on the server, so its secrets do too."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_jsonable_python

from ...agents.requests import Clues, Code, LanguageCode
from ...engine.game import Game
from ...engine.languages import ENGLISH
from .. import practice
from ..practice.coach import VARIANTS
from ..practice.results import Result, progress, result_of, suggestion
from ..practice.wording import describe_ending
from .guard import address, read_body
from .limits import Refused
from .rooms.hub import Hub
from .rooms.room import new_secret
from .story import record_download, tell

MOST_RESULTS = 250  # They fit in one request.


class _Starting(BaseModel):
    level: str = Field("normal", max_length=40)
    variant: str = Field("three-player", max_length=40)
    reverse: bool = False
    language: LanguageCode = ENGLISH
    day: date | None = None  # by the player's calendar, for a daily deal


class _Results(BaseModel):
    """A browser keeps its own results. Each is checked alone, so a damaged one loses no other."""

    results: list[Any] = Field(max_length=MOST_RESULTS)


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
        await hub.bots.load_language(stored[1].setup.options.language)
        return stored[1]

    def deal(wanted: _Starting) -> Game:
        dealt = practice.start_practice(
            wanted.level,
            wanted.variant,
            reverse=wanted.reverse,
            words=hub.own_decks.get(wanted.language),
            language=wanted.language,
            day=wanted.day,
        )
        return coach.advance(dealt)

    @routes.get("")
    async def levels() -> Any:
        return [
            {"name": level.name, "about": level.about, "about_reverse": level.about_reverse}
            for level in practice.LEVELS.values()
        ]

    @routes.get("/choices")
    async def choices() -> Any:
        return {
            "levels": await levels(),
            "goals": [
                {"variant": name, "reverse": reverse, "text": practice.describe_goal(name, reverse)}
                for name in VARIANTS
                for reverse in (False, True)
            ],
        }

    @routes.post("/progress")
    async def show_progress(request: Request) -> Any:
        return _progress((await read_body(request, _Results, hub.limits)).results)

    @routes.post("")
    async def start(request: Request) -> dict[str, str]:
        body = await read_body(request, _Starting, hub.limits)
        # No time zone is a whole day ahead of UTC.
        if body.day and body.day > datetime.now(UTC).date() + timedelta(days=1):
            raise Refused("That day's deal is not out yet. Check this device's date.", 400)
        hub.allow_new_game(address(request))
        game, key = await hub.bots.consult(lambda: deal(body)), new_secret()
        await hub.store.add("practice", key, "{}", game, hub.limits.rooms)
        return {"id": key}

    @routes.get("/{key}")
    async def show(key: str) -> Any:
        return _shown(await load(key))

    @routes.post("/{key}/check")
    async def check(request: Request, key: str) -> dict[str, Any]:
        clues = (await read_body(request, _Typing, hub.limits)).clues
        game = await load(key)
        view, refusals = practice.player_view(game), _refusals(game, clues)
        unread = await hub.bots.unread(clues, view.keywords.get("white", ()), view)
        return {"clues": clues, "refusals": refusals, "unread": unread}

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
            "turning_points": to_jsonable_python(practice.turning_points(found)),
            "advice": to_jsonable_python(practice.advice(found)),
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


def _progress(stored: Sequence[object]) -> Any:
    results = []
    for entry in stored:
        with suppress(ValidationError):
            results.append(Result.model_validate(entry))
    next_game = suggestion(results)
    return to_jsonable_python(
        {
            "kinds": progress(results),
            "left_out": len(stored) - len(results),
            "next": next_game,
            "next_told": next_game and practice.describe_suggestion(next_game),
        }
    )


def _shown(game: Game) -> Any:
    settings, view, end = practice.Settings.of(game), practice.player_view(game), game.outcome
    return to_jsonable_python(
        {
            "level": settings.level,
            "reverse": settings.reverse,
            "view": view,
            "reports": practice.round_reports(game),
            "story": end and tell(game),
            "goal": practice.describe_goal(game.setup.variant, settings.reverse),
            "language": game.setup.options.language,
            "day": settings.daily and settings.daily.day,
            "ending_told": end and describe_ending(settings.reverse, end.reason, len(view.history)),
            "result": end and result_of(game),
            "shared": practice.shared_result(game),
        }
    )
