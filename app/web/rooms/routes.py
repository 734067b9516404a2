"""The addresses of rooms."""

from contextlib import suppress
from io import BytesIO

import segno
from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field

from ..addresses import is_loopback
from ..guard import address, read_body
from ..limits import Refused
from ..story import record_download
from .connection import CLOSE_BASE, attend
from .hub import Hub


class _Joining(BaseModel):
    name: str = Field(max_length=200)


class _Creating(_Joining):
    game: str
    start: bool = False


def room_routes(hub: Hub, network_link: str | None) -> APIRouter:
    """`network_link` is the server as other devices reach it, for a host who opened localhost."""
    routes = APIRouter(prefix="/api/rooms")

    async def invitation(request: Request, key: str) -> tuple[str, bool]:
        await hub.open(key)
        local = is_loopback(request.url.hostname or "")
        base = network_link if local and network_link else str(request.base_url)
        return f"{base}r/{key}", local and not network_link

    @routes.post("")
    async def create(request: Request) -> dict[str, str]:
        body = await read_body(request, _Creating, hub.limits)
        hub.allow_new_game(address(request))
        room, token = await hub.create(body.game, body.name, body.start)
        return {"room": room, "token": token}

    @routes.post("/{key}/join")
    async def join(request: Request, key: str) -> dict[str, str]:
        body = await read_body(request, _Joining, hub.limits)
        return {"token": await hub.join(key, body.name)}

    @routes.get("/{key}/invitation")
    async def invite(request: Request, key: str) -> dict[str, str | bool]:
        link, local = await invitation(request, key)
        return {"link": link, "this_computer_only": local}

    @routes.get("/{key}/qr.svg")
    async def qr_code(request: Request, key: str) -> Response:
        link, _ = await invitation(request, key)
        image = BytesIO()
        segno.make_qr(link[:500]).save(image, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(image.getvalue(), media_type="image/svg+xml")

    @routes.get("/{key}/record")
    async def record(key: str) -> Response:
        return record_download((await hub.open(key)).room.game)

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
