"""A bot for real cards. The browser keeps the game, and sends it with each step as `table`.

Each game has a module here, whose `Step` is its subclass of `CardsStep`.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import APIRouter, Request
from pydantic import ValidationError

from ....engine.errors import InputError, explain
from ....engine.rules import GAMES, game_module
from ...companion.with_notes import WithNotes
from ..guard import read_body
from ..rooms.hub import Hub
from .setting_up import setup_routes
from .steps import CardsStep


def card_routes(hub: Hub) -> APIRouter:
    routes = APIRouter(prefix="/api/cards")

    def taking(kind: type[CardsStep]) -> Callable[[Request], Awaitable[dict[str, Any]]]:
        async def take(request: Request) -> dict[str, Any]:
            step = await read_body(request, kind, hub.limits)

            def work() -> dict[str, Any]:
                bot = hub.bots.agent(f"default,style={step.style}")
                return step.take(WithNotes(bot, step.about) if step.about else bot)

            try:
                return await hub.bots.consult(work)
            except ValidationError as error:
                raise InputError(explain(error)) from None

        return take

    for game in GAMES:
        routes.post(f"/{game}")(taking(game_module(__name__, game).Step))
    routes.include_router(setup_routes(hub))
    return routes
