"""When a turn and a game end. These need no key, so a table with real cards uses them too."""

from collections.abc import Mapping
from typing import TypeVar

from ...actions import Number
from ...seats import Ending

_Side = TypeVar("_Side", bound=str)  # a team, by its colour or as "own" and "opponent"


def guesses_left(number: Number, made: int) -> int | None:
    """None where the number sets no cap."""
    return None if number == "unlimited" or number == 0 else number + 1 - made


def may_guess_again(number: Number, made: int, was_own: bool) -> bool:
    """After a team's `made`th guess at a clue."""
    return was_own and guesses_left(number, made) != 0


def ending(
    mover: _Side, rival: _Side, remaining: Mapping[_Side, int], touched_assassin: bool
) -> tuple[_Side, Ending] | None:
    """The winner and why, if the card that `mover` has just covered ends the game.

    A side whose agents nobody is counting is left out of `remaining`.
    """
    if touched_assassin:
        return rival, "assassin"
    return next(((side, "agents") for side in (mover, rival) if remaining.get(side) == 0), None)
