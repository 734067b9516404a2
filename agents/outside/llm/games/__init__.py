"""Each game's prompts: one module for each, in the form of `GamePrompts`."""

from typing import Any, Protocol

from .....engine.rules import game_module
from ..wording import Prompt


class GamePrompts(Protocol):
    PLACEHOLDERS: dict[str, str]  # each prompt file, and the placeholders that it may use

    def prompt(self, request: Any) -> Prompt:
        """`request` is one of the game's own."""


def prompts_of(game: str) -> GamePrompts:
    module: GamePrompts = game_module(__name__, game)
    return module
