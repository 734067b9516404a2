"""All of a server's rooms: made, opened when someone comes, and expired."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from ....engine.languages import ENGLISH
from ....engine.messages import say
from ..bots import Bots
from ..limits import Allowances, Limits, Refused
from ..store import Store, refusing_damage
from . import agents, past, seating, turns
from .live import LiveRoom
from .room import Room, new_secret
from .settings import Settings
from .snapshot import summary

NO_ROOM = say("There is no such room. It may have expired.")
_MOST_LISTED = 20
_log = logging.getLogger(__name__)


class Hub:
    def __init__(
        self,
        store: Store,
        bots: Bots,
        deck: Sequence[str],
        limits: Limits,
        language: str | None = None,
    ) -> None:
        self.language = language  # of the cards, if the server was given one, and of its own deck
        self.store, self.bots, self.limits = store, bots, limits
        self.own_decks = {language: deck} if language and deck else {}
        # A room stays in memory for as long as a connection, a request or a chore holds it.
        self._open: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._opening = asyncio.Lock()
        self._new_games = Allowances(limits.new_games)

    def allow_new_game(self, address: str) -> None:
        if not self._new_games.spend(address):
            raise Refused("Too many new games from your address. Wait a minute.", 429)

    async def create(
        self, game: str, name: str, start: bool, language: str | None = None
    ) -> tuple[str, str]:
        """A new room's id, and its host's token. With `start`, the host plays bots at once."""
        language = language or self.language or ENGLISH
        await self.bots.load_language(language)
        room, token = Room(new_secret(), Settings.of(game, language)), new_secret()
        seating.admit(room, name, token, frozenset(), self.limits.people_per_room)
        if start:
            seating.sit(room, room.members[0], room.variant.places[0])
            seating.fill(room, "balanced")
            agents.seat(room, self.bots.guests.named)
            turns.start(room, self.own_decks)
        await self.store.add("room", room.id, room.to_json(), room.game, self.limits.rooms)
        return room.id, token

    async def join(self, key: str, name: str) -> str:
        live, token, most = await self.open(key), new_secret(), self.limits.people_per_room
        await live.change(lambda room: seating.admit(room, name, token, live.present, most))
        return token

    async def open(self, key: str) -> LiveRoom:
        if live := self._open.get(key):
            return live
        async with self._opening:
            if live := self._open.get(key):
                return live
            stored = await self.store.load("room", key)
            if stored is None:
                raise Refused(NO_ROOM, 404)
            with refusing_damage():
                live = self._bring_to_life(Room.from_json(key, *stored))
                live.snapshot(None)  # Its parts may each be sound, and not fit together.
            if past.is_unfiled(live.room):  # Version 1 kept no past games.
                await live.change(lambda room: None)
            self._open[key] = live
            return live

    def _bring_to_life(self, room: Room) -> LiveRoom:
        return LiveRoom(room, self.store, self.bots)

    async def past_game(self, key: str, number: int) -> Room:
        """The room as it stood when that game ended."""
        listed = any(result.number == number for result in (await self.open(key)).room.past)
        stored = await self.store.load_past(key, number) if listed else None
        if stored is None:
            raise Refused("This room keeps no finished game of that number.", 404)
        with refusing_damage():
            return Room.from_json(key, *stored)

    async def rooms_of(self, tokens: Mapping[str, str]) -> list[dict[str, Any]]:
        """The latest of the rooms that these tokens belong to. They come by their rooms' ids."""
        found = []
        for key in await self.store.latest(tokens, _MOST_LISTED):
            with suppress(Refused):
                room = (await self.open(key)).room
                if member := room.member_with_token(tokens[key]):
                    found.append(summary(room, member.id))
        return found

    async def sweep(self) -> None:
        """Expires idle rooms, for as long as the server runs."""
        while True:
            try:
                for key in await self.store.expire(self.limits.idle_seconds):
                    if live := self._open.pop(key, None):
                        live.close()
            except Refused:
                _log.error("Idle rooms could not be deleted.")
            await asyncio.sleep(self.limits.sweep_seconds)

    def close(self) -> None:
        for live in list(self._open.values()):
            live.close()
        self.bots.close()
        self.store.close()
