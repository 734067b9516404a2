"""One browser's WebSocket to one room."""

import asyncio
import json
import time
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from ....engine.errors import CluesmithError, InputError, explain
from ..limits import Allowance, Refused
from . import commands, own_deck, turns
from . import messages as msg
from .hub import NO_ROOM, Hub
from .live import LiveRoom, Watcher
from .room import UnreadWords

CLOSE_BASE = 4000  # A refusal closes the socket with this plus its HTTP status.
_TYPING_PAUSE_SECONDS = 0.3  # Half a word is unknown to a bot, and worth no warning.


async def attend(socket: WebSocket, hub: Hub, key: str) -> None:
    """Serves an accepted socket until it closes. Raises Refused to have it closed."""
    try:
        async with asyncio.timeout(hub.limits.hello_seconds):
            hello = msg.Hello.model_validate_json(await _receive(socket))
    except (TimeoutError, ValidationError):
        raise Refused("The first message is a hello.", 400) from None
    live = await hub.open(key)
    if len(live.watchers) >= hub.limits.connections_per_room:
        raise Refused("This room has too many connections.", 503)
    with suppress(InputError):  # Its pack has gone, and the host can choose another.
        await hub.bots.load_language(live.room.settings.options.language)
    member = live.room.member_with_token(hello.token)
    await _Connection(socket, hub, live, Watcher(member.id if member else None)).run()


class _Connection:
    def __init__(self, socket: WebSocket, hub: Hub, live: LiveRoom, watcher: Watcher) -> None:
        self._socket, self._hub, self._live, self._watcher = socket, hub, live, watcher
        self._sending = asyncio.Lock()
        self._shown = b""
        self._warning: asyncio.Task[None] | None = None

    async def run(self) -> None:
        await self._send({"type": "time", "now": time.time()})
        self._live.attach(self._watcher)
        tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._keep_current())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            self._live.detach(self._watcher)
            for task in filter(None, (*tasks, self._warning)):
                task.cancel()

    async def _keep_current(self) -> None:
        while not self._live.expired:
            self._watcher.outdated.clear()
            await self._show()
            await self._watcher.outdated.wait()
        raise Refused(NO_ROOM, 404)

    async def _show(self) -> None:
        """Sends the state only if it changed: a repeat would tell guessers of a secret appeal."""
        async with self._sending:
            state = to_json(self._live.snapshot(self._watcher.member))
            if state != self._shown:
                self._shown = state
                await self._write(state)

    async def _send(self, message: dict[str, Any]) -> None:
        async with self._sending:
            await self._write(to_json(message))

    async def _write(self, data: bytes) -> None:
        try:
            await self._socket.send_text(data.decode())
        except RuntimeError:  # It closed while this message waited its turn.
            raise WebSocketDisconnect from None

    async def _listen(self) -> None:
        allowance = Allowance(self._hub.limits.messages)
        while True:
            text = await _receive(self._socket)
            if not allowance.spend():
                raise Refused("Too many messages.", 429)
            try:
                await self._answer(msg.MESSAGE.validate_json(text))
            except (ValidationError, CluesmithError) as error:
                reason = explain(error) if isinstance(error, ValidationError) else str(error)
                await self._send({"type": "refused", "id": _id_in(text), "reason": reason})

    async def _answer(self, message: msg.Message) -> None:
        live, member = self._live, self._watcher.member
        live.permit(message)
        match message:
            case msg.Ping():
                await self._show()
                await self._send({"type": "time", "now": time.time()})
            case msg.Point():
                live.point(member, message)
            case msg.AskBot():
                live.ask_bot(member, message.at)
            case msg.Draft(clues=clues):
                if (refusals := live.judge(member, message)) is not None:
                    await self._send({"type": "verdict", "clues": clues, "refusals": refusals})
                    if self._warning:
                        self._warning.cancel()
                    self._warning = asyncio.create_task(self._warn_of_unread(message))
            case msg.SetWords(text=text) if live.room.host(live.present) == member:
                words = await self._hub.bots.consult(lambda: own_deck.read(text))
                await self._apply(msg.ReadWords(id=message.id, game=message.game, words=words))
            case msg.Configure(settings=settings):
                await self._hub.bots.load_language(settings.options.language)
                await self._apply(message)
            case command:
                await self._apply(command)

    async def _apply(self, command: msg.Command | msg.ReadWords) -> None:
        live, member = self._live, self._watcher.member
        decks, guests = self._hub.own_decks, self._hub.bots.guests.named
        room = await live.change(
            lambda room: commands.apply(room, member, command, live.present, decks, guests)
        )
        await self._show()
        if isinstance(command, msg.ReadWords) and isinstance(command.words, UnreadWords):
            raise Refused(command.words.reason)
        progress = turns.progress(room.game) if room.game else 0
        await self._send({"type": "done", "id": command.id, "progress": progress})

    async def _warn_of_unread(self, draft: msg.Draft) -> None:
        """Runs beside `_listen`, so that no move waits for it."""
        await asyncio.sleep(_TYPING_PAUSE_SECONDS)
        words = await self._live.unread(self._watcher.member, draft)
        if words and any(words):
            with suppress(WebSocketDisconnect):
                await self._send({"type": "unread", "clues": draft.clues, "words": words})


async def _receive(socket: WebSocket) -> str:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    if not isinstance(text := event.get("text"), str):
        raise Refused("Messages are JSON text.", 400)
    return text


def _id_in(text: str) -> str | None:
    """The id of a message that may be malformed, so that its sender stops waiting."""
    try:
        found = json.loads(text)["id"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return found[:40] if isinstance(found, str) and found.isascii() else None
