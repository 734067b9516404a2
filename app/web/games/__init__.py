"""What a room must know of each game, beyond the engine's rules. One module a game."""

from ....engine.rules import game_module
from .hosting import Hosting


def hosting_of(game: str) -> Hosting:
    hosting: Hosting = game_module(__name__, game).HOSTING
    return hosting
