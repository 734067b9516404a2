"""A bot that has read a deck's notes, for a table that types in only its cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from ...agents import Agent, ask
from ...agents.requests import Request
from ...engine.decks import notes_for


@dataclass(frozen=True)
class WithNotes:
    agent: Agent
    about: Mapping[str, str]

    def _ask(self, request: Request, rng: Random) -> Any:
        cards = getattr(request, "board", None) or getattr(request, "keywords", ())
        about = notes_for(cards, {**self.about, **(request.about or {})})
        noted: Any = request.model_copy(update={"about": about or None})
        return ask(self.agent, noted)

    clue = cover = guess = encrypt = decode = intercept = keywords = _ask
