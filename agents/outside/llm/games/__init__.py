"""Each game's prompts: one module for each, in the form of `GamePrompts`."""

from typing import Any, Protocol

from .....engine.rules import game_module
from ....asides import EndRequest
from ..wording import Prompt


class GamePrompts(Protocol):
    PLACEHOLDERS: dict[str, str]  # each prompt file, and the placeholders that it may use

    def prompt(self, request: Any) -> Prompt:
        """`request` is one of the game's own."""

    def secrets(self, request: EndRequest) -> str:
        """What the end of a game shows."""


def prompts_of(game: str) -> GamePrompts:
    module: GamePrompts = game_module(__name__, game)
    return module
