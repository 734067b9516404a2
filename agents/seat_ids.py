"""The names that requests give to a game, a series and a seat."""

from contextvars import ContextVar
from hashlib import sha256
from typing import get_args

from ..engine.rules import Setup
from ..engine.seats import PlayerRole, Seat

# The cards of the game in play, for the harness's own eyes.
DEALT: ContextVar[tuple[str, ...]] = ContextVar("dealt", default=())


def opaque(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def seat_id(setup: Setup, seat: Seat) -> str:
    """Seats share an id only if they may share secrets, as a Duet player's two do.

    It names a place at the table and no colour, so it is the same on every deal.
    """
    assert seat.team
    if setup.facts.cooperative:
        return opaque([place.team for place in setup.facts.places].index(seat.team), "")
    return opaque(setup.teams.index(seat.team), seat.role)


def seat_names(setup: Setup) -> dict[str, Seat]:
    """For environments. Team 0 starts, or is White, so the names are the same on every deal."""
    return {f"{seat.role}_{setup.teams.index(seat.team)}": seat for seat in setup.seats}


SEAT_IDS = frozenset(opaque(side, role) for side in (0, 1) for role in ("", *get_args(PlayerRole)))
