"""The host's own words over HTTP, since a file can be larger than a WebSocket's message."""

from typing import Any

from fastapi import APIRouter, Request

from ....engine.messages import say
from ..guard import address, read_bytes
from ..limits import Allowances, Refused
from . import commands, own_deck
from .hub import Hub
from .live import LiveRoom
from .messages import ReadWords
from .room import UnreadWords, new_secret


def deck_routes(hub: Hub) -> APIRouter:
    routes = APIRouter(prefix="/api/rooms/{key}/words")
    uploads = Allowances(hub.limits.uploads)

    async def hosted(request: Request, key: str) -> tuple[LiveRoom, int]:
        live = await hub.open(key)
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        member = live.room.member_with_token(token)
        if member is None or live.room.host(live.present | {member.id}) != member.id:
            raise Refused("Only the host can see and change the words.", 403)
        return live, member.id

    @routes.get("")
    async def show(request: Request, key: str) -> dict[str, Any]:
        room = (await hosted(request, key))[0].room
        if room.playing:  # In Decrypto the list would give away the other team's keywords.
            raise Refused("That has to wait until the game is over.")
        return await hub.bots.consult(lambda: own_deck.preview(room, hub.bots.lexicon))

    @routes.post("")
    async def upload(
        request: Request, key: str, name: str = "", column: str = "", pack: str = ""
    ) -> dict[str, bool]:
        live, member = await hosted(request, key)
        game = live.room.games
        if not uploads.spend(address(request)):
            raise Refused("Too many lists from your address. Wait a moment.", 429)
        try:
            data = await read_bytes(request, hub.limits.upload_bytes, say("A list"))
            words = await hub.bots.consult(
                lambda: own_deck.read(data, name, column or None, pack or None)
            )
        except Refused as refusal:
            words = UnreadWords(reason=str(refusal))
        command = ReadWords(id=new_secret(), game=game, words=words)
        present = live.present | {member}
        await live.change(
            lambda room: commands.apply(room, member, command, present, hub.own_decks)
        )
        return {"read": not isinstance(words, UnreadWords)}

    return routes
