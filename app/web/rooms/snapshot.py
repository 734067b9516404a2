"""The one place that decides what a connection is told about its room."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ....engine.cards import face_of
from ....engine.rules import View
from ....engine.seats import Seat
from ..games import hosting_of
from . import teammates, turns
from .room import Chair, Room


@dataclass(frozen=True)
class Unstored:
    """What a room knows only while it is open, and does not store."""

    present: frozenset[int]
    advice: Mapping[Seat, dict[str, Any]]
    pointing: Mapping[int, int]  # a guesser, and their selected card
    deadline: float | None  # in seconds since 1970
    bot_waits: bool  # for a person to move first, or to ask it to


def snapshot(room: Room, member: int | None, unstored: Unstored) -> dict[str, Any]:
    host = room.host(unstored.present)
    told: dict[str, Any] = {
        "type": "state",
        "you": member,
        "host": host,
        "game": room.games,
        "settings": room.settings,
        "own_word_count": len(room.own_words),
        "members": [
            {"id": m.id, "name": m.name, "present": m.id in unstored.present} for m in room.members
        ],
        "places": room.variant.places,
        "chairs": [_chair(room, chair) for chair in room.chairs],
        "notices": room.notices,
    }
    if room.game is None:
        hosts = member is not None and member == host
        return told | {"own_words": room.own_words if hosts else ()}
    seats = turns.seats_played(room, member)
    view = turns.view_for(room.game, seats)
    awaited = next((seat for seat in seats if seat in view.waiting), None)
    cards = hosting_of(view.game).cards_in(view)
    you = room.member(member)
    return told | {
        "view": view,
        "faces": {card: face for card in cards if (face := face_of(card))},
        "at": turns.moment(view),
        "progress": turns.progress(room.game),
        "your_move": awaited,
        "bound_to": you.bound_to if you and room.playing else None,
        "encryptors": room.encryptors,
        "awaited_chairs": [c.id for s in view.waiting for c in turns.chairs_of(room, s)],
        "advice": unstored.advice.get(awaited) if awaited else None,
        "pointing": [p for p in unstored.pointing.items() if _guessing(room, p[0], view)],
        "deadline": unstored.deadline,
        "bot_waits": unstored.bot_waits,
        "story": room.story,
    }


def _chair(room: Room, chair: Chair) -> dict[str, Any]:
    return vars(chair) | {"level": teammates.level_of(room, chair) if chair.bot else None}


def _guessing(room: Room, member: int, view: View) -> bool:
    """Whether a member still holds an awaited seat, so that their selected card is shown."""
    return any(seat in view.waiting for seat in turns.seats_played(room, member))
