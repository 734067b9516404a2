"""The lines of a run's calls.jsonl, and the calls behind each move of its games."""

import json
import logging
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from ..agents.calls import Call
from ..engine.text import tidy

CALLS_FILE = "calls.jsonl"

GameName = tuple[str, int]  # a tournament, and a game's number in it from 1


class LoggedCall(Call):
    version: Literal[1] = 1
    time: str  # when it ended
    tournament: str
    game: int
    game_id: str
    seat: str
    agent: str
    move: int
    number: int  # among the game's questions to models. A failed call shares its successor's.
    cost: float | None = None

    def line(self) -> bytes:
        fields = self.model_dump(mode="json")
        where = {name: fields.pop(name) for name in LoggedCall.__annotations__}
        return json.dumps(where | fields).encode() + b"\n"

    def heading(self) -> str:
        facts = [f"{self.prompt_tokens:,} + {self.completion_tokens:,} tokens"]
        facts.append("from the cache" if self.cached else f"{self.seconds:.1f} s")
        result = self.outcome + (f": {self.problem}" if self.problem else "")
        model = self.served_by or self.model
        return tidy(f"Call to {model} for {self.ask} ({', '.join(facts)}), {result}")

    def texts(self, messages: int) -> Iterator[tuple[str, str]]:
        """That many of its last messages, the reasoning and the reply, each with a label."""
        sent = self.messages[-messages:] if messages else []
        yield from ((message["role"].capitalize(), message["content"]) for message in sent)
        if self.reasoning and self.reasoning not in (self.reply or ""):
            yield "Reasoning", self.reasoning
        if self.reply is not None:
            yield "Reply", self.reply


def calls_of(
    games_file: Path, wanted: Collection[GameName], messages: int | None = None
) -> dict[GameName, list[LoggedCall]]:
    """Of a game that was stopped and played again, the calls of the play that was kept.

    `messages` limits how many of each call's last messages are held.
    """
    file, damaged = games_file.with_name(CALLS_FILE), 0
    found: dict[GameName, list[LoggedCall]] = {name: [] for name in wanted}
    if not file.exists():
        return found
    with file.open("rb") as stream:
        for line in stream:
            if not (call := parsed(line)):
                damaged += line.endswith(b"\n") and bool(line.strip())
            elif (kept := found.get((call.tournament, call.game))) is not None:
                while kept and (kept[-1].number, kept[-1].attempt) >= (call.number, call.attempt):
                    kept.pop()
                call.messages = call.messages[-(messages or 0) :]
                kept.append(call)
    if damaged:
        logging.getLogger("cluesmith").warning("Left out %d damaged line(s) of %s.", damaged, file)
    return found


def parsed(line: bytes) -> LoggedCall | None:
    try:
        return LoggedCall.model_validate(json.loads(line))
    except (ValueError, RecursionError):
        return None
