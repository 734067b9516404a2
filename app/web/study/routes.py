"""A study's site. It has none of the addresses that would show a record or a bot's reasons."""

import time
from typing import Any

import uvicorn
from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field, StrictInt

from ..guard import address, read_body
from ..limits import Refused
from ..rooms.routes import socket_routes
from ..server import server_for
from . import progress
from .hub import StudyHub, room_key


class _Known(BaseModel):
    token: str = Field(pattern=r"^[0-9a-f]{32}$")


class _Arriving(_Known):
    link: str = Field(max_length=200)


class _AtGame(_Known):
    game: int


class _Answering(_AtGame):
    answers: dict[str, StrictInt | str | None]


def study_server(hub: StudyHub) -> uvicorn.Server:
    return server_for(hub, ("/s/", "/s/{link}"), [socket_routes(hub), _routes(hub)])


def _routes(hub: StudyHub) -> APIRouter:
    routes, design = APIRouter(), hub.design

    def welcome(token: str) -> dict[str, Any]:
        return {
            "title": design.file.title,
            "consent": design.file.consent,
            "instructions": design.file.instructions,
            "full": hub.free_place is None,
            "joined": {"room": room_key(token), "token": token} if hub.has_joined(token) else None,
        }

    @routes.get("/")
    async def front_page() -> RedirectResponse:
        return RedirectResponse("/s/")

    @routes.post("/api/study/arrive")
    async def arrive(request: Request) -> dict[str, Any]:
        body = await read_body(request, _Arriving, hub.limits)
        return welcome(hub.token_for(body.link, body.token))

    @routes.post("/api/study/agree")
    async def agree(request: Request) -> dict[str, Any]:
        body = await read_body(request, _Arriving, hub.limits)
        token = hub.token_for(body.link, body.token)
        await hub.enrol(token, address(request))
        return welcome(token)

    @routes.post("/api/study/start")
    async def start(request: Request) -> dict[str, Any]:
        body = await read_body(request, _AtGame, hub.limits)
        live = await hub.room_of(body.token)
        if hub.closed_by:
            raise Refused("This study has closed.")
        await live.change(lambda room: progress.start_game(design, room, body.game, time.time()))
        return {}

    @routes.post("/api/study/answer")
    async def answer(request: Request) -> dict[str, Any]:
        body = await read_body(request, _Answering, hub.limits)
        live = await hub.room_of(body.token)
        await live.change(lambda room: progress.answer(design, room, body.game, body.answers))
        await hub.write_folder()
        return {}

    @routes.post("/api/study/withdraw")
    async def withdraw(request: Request) -> dict[str, Any]:
        await hub.withdraw((await read_body(request, _Known, hub.limits)).token)
        return {}

    return routes
