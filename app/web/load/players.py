"""Simulated people, who speak the page's protocol at a human pace."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from ....engine import default_deck
from ....engine.codes import CODES
from ....engine.rules import GAMES, variant_of

LOOPBACK = "127.0.0.1"
_GAMES = [game for game in GAMES if variant_of(game).has_rivals]
_SKILL = 0.8  # how often a guesser is told the answer, so that games do not end at once

Position = tuple[int, int]  # which of the room's games, and how many moves into it


@dataclass(frozen=True)
class Sent:
    """A move that the server acknowledged."""

    position: Position
    action: dict[str, Any]
    time: float


@dataclass
class Client:
    socket: ClientConnection
    state: dict[str, Any] = field(default_factory=dict)
    seen: list[tuple[Position, float]] = field(default_factory=list)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    answers: asyncio.Queue[dict[str, Any]] = field(default_factory=asyncio.Queue)
    commands: int = 0

    async def listen(self) -> None:
        async for frame in self.socket:
            message = json.loads(frame)
            if message["type"] == "state":
                self.state = message
                self.seen.append(((message["game"], message.get("progress", 0)), time.monotonic()))
                self.changed.set()
            elif message["type"] in ("done", "refused"):
                self.answers.put_nowait(message)

    async def command(self, kind: str, **fields: Any) -> dict[str, Any]:
        self.commands += 1
        message = {"type": kind, "id": str(self.commands), "game": self.state["game"], **fields}
        await self.socket.send(json.dumps(message))
        return await self.answers.get()


class Party:
    """Three people, a bot in the fourth seat, and a table screen."""

    def __init__(self, port: int, number: int, pause: float) -> None:
        self.port, self.pause, self.rng = port, pause, Random(number)
        self.game = _GAMES[number % len(_GAMES)]
        # Each party has an address of its own, as a reverse proxy would report it.
        self.headers = {"X-Forwarded-For": f"192.0.2.{number + 1}"}
        self.room = ""
        self.clients: list[Client] = []
        self.sent: list[Sent] = []
        self.records: dict[int, dict[str, Any]] = {}
        self.listeners: list[asyncio.Task[None]] = []

    async def gather(self) -> None:
        made = await self._request("rooms", {"game": self.game, "name": "Host"})
        self.room = made["room"]
        joined = [await self._request(f"rooms/{self.room}/join", {"name": name}) for name in "AB"]
        for token in (made["token"], *(guest["token"] for guest in joined), ""):
            address = f"ws://{LOOPBACK}:{self.port}/api/rooms/{self.room}/socket"
            client = Client(await connect(address, additional_headers=self.headers, proxy=None))
            await client.socket.send(json.dumps({"type": "hello", "token": token}))
            self.listeners.append(asyncio.create_task(client.listen()))
            await client.changed.wait()
            self.clients.append(client)
        places = [place for place in variant_of(self.game).places for _ in range(place.least)]
        del places[-2]  # The bot's: it gives clues.
        for client, place in zip(self.clients, places, strict=False):
            await client.command("sit", team=place.team, role=place.role)
        await self.clients[0].command("fill")

    async def play(self, until: float) -> None:
        await self._think()
        await self.clients[0].command("start")
        await asyncio.gather(*(self._take_turns(client, until) for client in self.clients[:3]))

    async def _take_turns(self, client: Client, until: float) -> None:
        while time.monotonic() < until:
            rematches = client is self.clients[0] and client.state.get("story")
            if not (rematches or client.state.get("your_move")):
                await asyncio.sleep(0.1)
                continue
            await self._think()
            state = client.state
            if rematches:
                self.records[state["game"]] = await self._request(f"rooms/{self.room}/record")
                await client.command("rematch")
            elif state.get("your_move"):
                action, began = self._choose(state), time.monotonic()
                answer = await client.command("play", at=state["at"], action=action)
                if answer["type"] == "done":
                    self.sent.append(Sent((state["game"], answer["progress"]), action, began))

    async def _think(self) -> None:
        await asyncio.sleep(self.pause * self.rng.uniform(0.4, 1.6))

    def _choose(self, state: dict[str, Any]) -> dict[str, Any]:
        view, rng = state["view"], self.rng
        views = [c.state["view"] for c in self.clients if c.state["game"] == state["game"]]
        views = views if rng.random() < _SKILL else []
        match state["your_move"]["role"], view["phase"]:
            case _, "clue":
                return {"kind": "clue", "clue": rng.choice(default_deck()), "number": 2}
            case "guesser", _:
                left = [card["word"] for card in view["cards"] if not card["covered"]]
                own = [
                    c["word"] for v in views for c in v["cards"] if c["identity"] == view["team"]
                ]
                return {"kind": "guess", "word": rng.choice([w for w in own if w in left] or left)}
            case _, "encrypt":
                return {"kind": "transmit", "clues": rng.sample(default_deck(), 3)}
            case _, "guess":
                known = [
                    v["code"]
                    for v in views
                    if v["code"] and v["seat"]["team"] == view["seat"]["team"]
                ]
                return {"kind": "code", "code": known[0] if known else list(rng.choice(CODES))}
        return {"kind": "keywords", "keywords": rng.sample(default_deck(), 4)}

    async def _request(self, path: str, body: dict[str, Any] | None = None) -> Any:
        def request() -> Any:
            server = HTTPConnection(LOOPBACK, self.port, timeout=30)
            server.request(
                "POST" if body else "GET",
                f"/api/{path}",
                json.dumps(body) if body else None,
                self.headers,
            )
            with server.getresponse() as response:
                answer = json.load(response)
            server.close()
            return answer

        return await asyncio.to_thread(request)
