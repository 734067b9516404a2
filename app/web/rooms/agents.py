"""Which of the server's own agents plays a bot's chair, and what follows when one fails."""

from collections.abc import Mapping

from ....engine.game import FaultKind
from ....engine.messages import say
from ..guests import Guest
from ..limits import Refused
from . import seating, teammates
from .room import Chair, Room

_FAILURES: dict[FaultKind, str] = {
    "timeout": say("{name} took too long, so the built-in bot now plays its seat."),
    "illegal": say("{name} gave only illegal clues, so the built-in bot now plays its seat."),
    "malformed": say("{name} gave no valid move, so the built-in bot now plays its seat."),
}
_OTHER_FAILURE = say("{name} stopped working, so the built-in bot now plays its seat.")


def able(room: Room, chair: Chair, guests: Mapping[str, Guest]) -> list[str]:
    """Those that play one of a chair's roles. The built-in bot plays any other."""
    roles = {chair.role} if chair.role in room.variant.roles else set(room.variant.roles)
    return [name for name, guest in guests.items() if roles & guest.roles] if chair.bot else []


def seat(room: Room, guests: Mapping[str, Guest]) -> None:
    """A bot is the first agent that can play its chair, unless the host has chosen otherwise."""
    for chair in room.chairs:
        names = [] if chair.level else able(room, chair, guests)
        if chair.agent not in names:
            chair.agent = next(iter(names), None)


def choose(room: Room, chair: Chair, name: str, guests: Mapping[str, Guest]) -> None:
    if name not in able(room, chair, guests):
        raise Refused("This server has no such agent for that seat.")
    chair.agent, chair.level = name, None
    if room.playing:
        room.announce(say("{name} now plays for {team*}.", name=name, team=chair.team.capitalize()))


def replace(room: Room, chair_id: int, name: str, fault: FaultKind) -> None:
    """The fault's detail may hold a secret, so the room hears only its kind."""
    chair = seating.find_chair(room, chair_id)
    chair.level = teammates.level_of(room, chair)
    room.announce(_FAILURES.get(fault, _OTHER_FAILURE).format(name=name))
