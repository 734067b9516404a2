"""One request of the contract."""

from typing import Any, NamedTuple

from ...engine.actions import Action
from ...engine.game import Game
from ..briefing import request_for
from ..protocol import parse_request
from ..requests import Request

IN_PROGRESS = "a game in progress"


class Case(NamedTuple):
    name: str  # what is special about it, for the agent's author
    request: Request
    required: bool = True  # False in variants that an agent may have been written without


def written(name: str, fields: dict[str, Any]) -> Case:
    """With no field but these."""
    request = parse_request({**fields, "seed": 1})
    assert isinstance(request, Request)
    return Case(name, request)


def from_game(name: str, game: Game, *, required: bool = True) -> Case:
    """The game's next request, with every field that the harness sends."""
    return Case(name, request_for(game.view(game.waiting[0]), seed=1), required)


def after(game: Game, *actions: Action) -> Game:
    for action in actions:
        game = game.play(game.waiting[0], action)
    return game
