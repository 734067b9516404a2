"""The requests that the contract puts to an agent. Each game's module has a function `cases`."""

from collections.abc import Iterator

from ...engine.rules import GAMES, game_module
from .case import Case


def cases() -> Iterator[Case]:
    """The required ones first, so that an agent which hangs on another is judged on them all."""
    every = [case for game in GAMES for case in game_module(__name__, game).cases()]
    return iter(sorted(every, key=lambda case: not case.required))
