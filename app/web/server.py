"""The whole site, and the uvicorn server that runs it."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from ...engine.errors import CluesmithError, IllegalClue
from ..practice import Coach
from .cards import card_routes
from .catalogue import catalogue
from .guard import Guard
from .languages import language_routes
from .limits import Refused
from .practice import practice_routes
from .rooms.deck_routes import deck_routes
from .rooms.hub import Hub
from .rooms.routes import room_routes, socket_routes

STATIC = Path(__file__).parent / "static"
_PAGES = (
    "/",
    "/r/{key}",
    "/r/{key}/table",
    "/r/{key}/games/{number:int}",
    "/practice",
    "/practice/{key}",
    "/cards",
)


def make_server(hub: Hub, coach: Coach, network_links: Sequence[str] = ()) -> uvicorn.Server:
    rooms = [room_routes(hub, network_links), socket_routes(hub), deck_routes(hub)]
    return server_for(hub, _PAGES, [*rooms, practice_routes(hub, coach), card_routes(hub)])


def server_for(hub: Hub, pages: Sequence[str], routers: Sequence[APIRouter]) -> uvicorn.Server:
    config = uvicorn.Config(
        Guard(_site(hub, pages, routers), hub.limits),
        log_level="warning",
        access_log=False,  # A room's address is its key.
        server_header=False,
        ws_max_size=hub.limits.message_bytes,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def _site(hub: Hub, pages: Sequence[str], routers: Sequence[APIRouter]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(hub.sweep())
        yield
        sweeping.cancel()
        hub.close()

    site = FastAPI(lifespan=lifespan, openapi_url=None)

    @site.exception_handler(CluesmithError)
    async def refuse(_: Request, error: CluesmithError) -> JSONResponse:
        clue = {"allowable": error.allowable} if isinstance(error, IllegalClue) else {}
        return JSONResponse(
            {"error": str(error), **clue}, error.status if isinstance(error, Refused) else 400
        )

    @site.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @site.get("/api/games")
    async def games() -> list[dict[str, Any]]:
        return catalogue()

    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    for path in pages:
        site.add_api_route(path, page, methods=["GET", "HEAD"])
    for router in (*routers, language_routes(hub)):
        site.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which stops modules.
    site.mount("/static", StaticFiles(directory=STATIC))
    return site
