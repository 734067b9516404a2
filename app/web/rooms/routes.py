"""The addresses of rooms."""

from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field
from pydantic_core import to_json

from ..addresses import is_loopback
from ..guard import address, read_body
from ..limits import Refused
from ..story import record_download, tell
from .connection import CLOSE_BASE, attend
from .hub import Hub
from .snapshot import Unstored, snapshot


class _Joining(BaseModel):
    name: str = Field(max_length=200)


class _Creating(_Joining):
    game: str
    start: bool = False
    language: str | None = Field(None, max_length=40)


class _Listing(BaseModel):
    tokens: dict[str, str]


def room_routes(hub: Hub, network_links: Sequence[str]) -> APIRouter:
    """`network_links` are the server as other devices may reach it, the likeliest first."""
    routes = APIRouter(prefix="/api/rooms")

    async def invitations(request: Request, key: str) -> list[str]:
        """A visitor who came by another name, as through a proxy, learns no address."""
        await hub.open(key)
        used = str(request.base_url)
        if is_loopback(request.url.hostname or ""):
            bases = [*network_links] or [used]
        else:
            others = [link for link in network_links if link != used]
            bases = [used, *others] if used in network_links else [used]
        return [f"{base}r/{key}" for base in bases]

    @routes.post("/mine")
    async def mine(request: Request) -> list[dict[str, Any]]:
        return await hub.rooms_of((await read_body(request, _Listing, hub.limits)).tokens)

    @routes.post("")
    async def create(request: Request) -> dict[str, str]:
        body = await read_body(request, _Creating, hub.limits)
        hub.allow_new_game(address(request))
        room, token = await hub.create(body.game, body.name, body.start, body.language)
        return {"room": room, "token": token}

    @routes.post("/{key}/join")
    async def join(request: Request, key: str) -> dict[str, str]:
        body = await read_body(request, _Joining, hub.limits)
        return {"token": await hub.join(key, body.name)}

    @routes.get("/{key}/invitation")
    async def invite(request: Request, key: str) -> dict[str, Any]:
        link, *others = await invitations(request, key)
        local = is_loopback(request.url.hostname or "") and not network_links
        return {"link": link, "this_computer_only": local} | ({"others": others} if others else {})

    @routes.get("/{key}/qr.svg")
    async def qr_code(request: Request, key: str, choice: int = 0) -> Response:
        links = await invitations(request, key)
        link = links[choice % len(links)]
        image = BytesIO()
        segno.make_qr(link[:500]).save(image, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(image.getvalue(), media_type="image/svg+xml")

    @routes.get("/{key}/record")
    async def record(key: str) -> Response:
        room = (await hub.open(key)).room
        if room.game is None and room.past:
            room = await hub.past_game(key, room.past[-1].number)
        return record_download(room.game)

    @routes.get("/{key}/games/{number:int}")
    async def past_game(key: str, number: int) -> Response:
        room = await hub.past_game(key, number)
        assert room.game
        shown = snapshot(room, None, Unstored(tell(room.game, room.movers)))
        return Response(to_json(shown), media_type="application/json")

    @routes.get("/{key}/games/{number:int}/record")
    async def past_record(key: str, number: int) -> Response:
        return record_download((await hub.past_game(key, number)).game)

    return routes


def socket_routes(hub: Hub) -> APIRouter:
    routes = APIRouter(prefix="/api/rooms")

    @routes.websocket("/{key}/socket")
    async def connect(socket: WebSocket, key: str) -> None:
        await socket.accept()
        try:
            with suppress(WebSocketDisconnect):
                await attend(socket, hub, key)
        except Refused as refusal:
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.close(CLOSE_BASE + refusal.status, str(refusal))

    return routes
