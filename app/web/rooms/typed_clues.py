"""What a clue-giver is told of clues that are not yet given."""

from ....engine import actions as act
from ....engine.seats import Seat
from ..games import hosting_of
from . import turns
from .room import Room


def as_action(seat: Seat, clues: tuple[str, ...]) -> act.Action | None:
    """None unless the seat writes that many clues."""
    match seat.role, clues:
        case "spymaster", (clue,):
            return act.GiveClue(clue, 1)
        case "encryptor", (_, _, _):
            return act.Transmit(clues)
    return None


def has_bot_reader(room: Room, seat: Seat) -> bool:
    """Whether the built-in bot is among those whom this seat's clues are meant for."""
    reader = hosting_of(room.settings.game).reader_of(seat)
    return any(chair.bot and not chair.agent for chair in turns.chairs_of(room, reader))
