"""Starts its own server on loopback, fills it with rooms, kills it, and counts what it kept."""

import asyncio
import json
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import psutil
import typer

from ....engine import dump_record
from ..store import Store
from .players import LOOPBACK, Party, Sent

TARGET_MILLISECONDS = 200
TARGET_MEGABYTES = 1_000
_GRACE_SECONDS = 120


def main(
    rooms: Annotated[int, typer.Option(min=1, max=150)] = 100,
    seconds: Annotated[float, typer.Option(min=1, max=600)] = 120,
    pause: Annotated[
        float, typer.Option(min=0.2, max=20, help="A person's mean seconds a move.")
    ] = 5,
) -> None:
    """Measure a server under load. Exits with 1 if a target is missed."""
    with TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "cluesmith.app",
            "serve",
            "--host",
            LOOPBACK,
            "--port",
            "0",
        ]
        with subprocess.Popen([*command, "--data", folder], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                link = re.search(rb":(\d+)/", server.stdout.readline())
                if not link:
                    raise SystemExit("The server did not start.")
                parties = [Party(int(link[1]), number, pause) for number in range(rooms)]
                usage = asyncio.run(_load(parties, seconds, psutil.Process(server.pid)))
            finally:
                server.kill()
        asyncio.run(_read_back(parties, Path(folder)))
    result = {"rooms": rooms, "seconds": seconds, **_tally(parties), **usage}
    print(json.dumps(result, indent=2))
    slow, large = result["p95_ms"] > TARGET_MILLISECONDS, result["peak_mb"] > TARGET_MEGABYTES
    raise typer.Exit(int(slow or large or result["lost"] > 0))


async def _load(parties: list[Party], seconds: float, server: psutil.Process) -> dict[str, float]:
    async with asyncio.timeout(seconds + _GRACE_SECONDS):
        for party in parties:
            await party.gather()
        server.cpu_percent()
        playing = asyncio.gather(*(party.play(time.monotonic() + seconds) for party in parties))
        peak = 0
        while not playing.done():
            peak = max(peak, server.memory_info().rss)
            await asyncio.sleep(0.25)
        await playing
        usage = {"peak_mb": round(peak / 1e6), "cpu_percent": round(server.cpu_percent())}
        await asyncio.sleep(1)  # for the last moves to reach everyone
    for party in parties:
        for listener in party.listeners:
            listener.cancel()
    server.kill()
    return usage


async def _read_back(parties: list[Party], folder: Path) -> None:
    store = Store(folder)
    for party in parties:
        if (stored := await store.load("room", party.room)) and stored[1]:
            party.records[json.loads(stored[0])["games"]] = json.loads(dump_record(stored[1]))
    store.close()


def _tally(parties: list[Party]) -> dict[str, Any]:
    moves = [(party, sent) for party in parties for sent in party.sent]
    delays = [d for party, sent in moves if _kept(party, sent) and (d := _delay(party, sent))]
    if len(delays) < 2:
        raise SystemExit(f"Only {len(delays)} of {len(moves)} moves can be timed.")
    cuts = quantiles(delays, n=100, method="inclusive")
    stored = sum(len(record["moves"]) for party in parties for record in party.records.values())
    return {
        "connections": sum(len(party.clients) for party in parties),
        "games": sum(len(party.records) for party in parties),
        "peoples_moves": len(moves),
        "bots_moves": stored - len(moves),
        "lost": len(moves) - len(delays),
        **{f"p{n}_ms": round(cuts[n - 1] * 1000, 1) for n in (50, 95, 99)},
        "max_ms": round(max(delays) * 1000, 1),
    }


def _kept(party: Party, sent: Sent) -> bool:
    game, number = sent.position
    moves = party.records.get(game, {}).get("moves", [])
    return len(moves) >= number and sent.action.items() <= moves[number - 1]["action"].items()


def _delay(party: Party, sent: Sent) -> float | None:
    """From sending a move until the last of the room's four connections has it."""
    arrivals = [[at for seen, at in c.seen if seen >= sent.position] for c in party.clients]
    return max(times[0] for times in arrivals) - sent.time if all(arrivals) else None


if __name__ == "__main__":
    typer.run(main)
