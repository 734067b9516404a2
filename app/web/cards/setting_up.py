"""Ways to fill the grid quickly: completion, a pasted list, and photos."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from ....agents.requests import MAX_BOARD, board_variant
from ....engine import InputError
from ....engine.decks import notes_of
from ....engine.languages import ENGLISH
from ....engine.messages import say
from ....engine.words import parse_words
from ... import camera
from ...companion import parse_board
from ...companion.vocabulary import card_words
from ..guard import read_body
from ..limits import Refused
from ..rooms.hub import Hub

_COMPLETIONS = 12_000
_PHOTOS_AT_ONCE = 4
_UPLOAD_SECONDS = 30


class _Pasted(BaseModel):
    text: str
    team: Literal["red", "blue"] | None = None

    def read(self) -> dict[str, Any]:
        """A list under labels is sorted, since the order of a typed key gives it away."""
        try:
            board = parse_board(self.text, self.team)
        except InputError:
            if ":" in self.text:
                raise
            if len(words := parse_words(self.text)) > MAX_BOARD:
                raise InputError(say("A board has at most {most} cards.", most=MAX_BOARD)) from None
            return {"words": words, "key": None, "about": notes_of(words)}
        cards, key = zip(*sorted(zip(board.board, board.sides, strict=True)), strict=True)
        return {"words": cards, "key": key, "about": board.about or {}}


def setup_routes(hub: Hub) -> APIRouter:
    routes = APIRouter()
    # One thread of its own, so that photos hold up no room and no bot.
    reader = ThreadPoolExecutor(1, "camera")
    places = asyncio.Semaphore(_PHOTOS_AT_ONCE)

    @routes.get("/aids")
    async def aids(language: str = ENGLISH) -> dict[str, Any]:
        words = await hub.bots.consult(lambda: card_words(language))
        return {
            "camera": camera.is_installed(),
            "words": words[:_COMPLETIONS],
        }

    @routes.post("/pasted")
    async def pasted(request: Request) -> dict[str, Any]:
        return await hub.bots.consult((await read_body(request, _Pasted, hub.limits)).read)

    @routes.post("/scan")
    async def scan(
        request: Request, of: str = "", variant: str = "classic", language: str = ENGLISH
    ) -> dict[str, Any]:
        if of not in ("", "board", "key"):
            raise InputError("A photo is of a board or of a key.")
        facts = board_variant(variant)
        if places.locked():
            raise Refused("Other photos are being read. Try again in a moment.", 503)
        async with places:
            photo = await _read_photo(request)
            found = await asyncio.get_running_loop().run_in_executor(
                reader, lambda: camera.scan(photo, facts, card_words(language), of or None)
            )
        return found.to_json()

    return routes


async def _read_photo(request: Request) -> bytes:
    """It stays in memory, and is never written anywhere."""
    photo = bytearray()
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > camera.MAX_BYTES:
        raise Refused(camera.TOO_MANY_BYTES, 413)
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                photo += chunk
                if len(photo) > camera.MAX_BYTES:
                    raise Refused(camera.TOO_MANY_BYTES, 413)
    except (ClientDisconnect, TimeoutError):
        raise Refused("The photo did not arrive whole. Try again.", 400) from None
    return bytes(photo)
