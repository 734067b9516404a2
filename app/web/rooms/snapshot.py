"""The one place that decides what a connection is told about its room."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ....engine.rules import View
from ....engine.seats import Seat
from . import seating, turns
from .room import Room


@dataclass(frozen=True)
class Passing:
    """What a room knows only while it is open, and does not store."""

    present: frozenset[int]
    advice: Mapping[Seat, dict[str, Any]]
    pointing: Mapping[int, int]  # a guesser, and their selected card
    deadline: float | None  # in seconds since 1970


def snapshot(room: Room, member: int | None, passing: Passing) -> dict[str, Any]:
    table = room.table
    host = table.host(passing.present)
    told: dict[str, Any] = {
        "type": "state",
        "you": member,
        "host": host,
        "game": table.games,
        "settings": table.settings,
        "own_word_count": len(table.own_words),
        "members": [
            {"id": m.id, "name": m.name, "present": m.id in passing.present} for m in table.members
        ],
        "places": seating.places(table.settings),
        "chairs": table.chairs,
        "notices": table.notices,
    }
    if room.game is None:
        hosts = member is not None and member == host
        return told | {"own_words": table.own_words if hosts else ()}
    seats = turns.seats_played(table, member)
    view = turns.view_for(room.game, seats)
    awaited = next((seat for seat in seats if seat in view.waiting), None)
    you = table.member(member)
    return told | {
        "view": view,
        "at": turns.moment(view),
        "progress": turns.progress(room.game),
        "your_move": awaited,
        "bound_to": you.bound_to if you and room.playing else None,
        "encryptors": table.encryptors,
        "awaited_chairs": [c.id for s in view.waiting for c in turns.chairs_of(table, s)],
        "advice": passing.advice.get(awaited) if awaited else None,
        "pointing": [p for p in passing.pointing.items() if _guessing(room, p[0], view)],
        "deadline": passing.deadline,
        "story": room.story,
    }


def _guessing(room: Room, member: int, view: View) -> bool:
    """A selection goes when its owner leaves the seat."""
    return any(seat in view.waiting for seat in turns.seats_played(room.table, member))
