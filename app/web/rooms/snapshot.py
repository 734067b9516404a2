"""The one place that decides what a connection is told about its room."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ....engine.cards import face_of
from ....engine.rules import View
from ....engine.seats import Seat
from ..games import hosting_of
from ..guests import Guest
from . import agents, seating, teammates, turns
from .clock import Clock
from .room import Chair, Room


@dataclass(frozen=True)
class Unstored:
    """What a room knows only while it is open, and does not store."""

    story: dict[str, Any] | None  # the secrets and the bots' reasons, once the game has ended
    present: frozenset[int] = frozenset()
    advice: Mapping[Seat, dict[str, Any]] = field(default_factory=dict)
    pointing: Mapping[int, int] = field(default_factory=dict)  # a guesser, and their selected card
    clock: Clock | None = None
    bot_waits: bool = False  # for a person to move first, or to ask it to
    guests: Mapping[str, Guest] = field(default_factory=dict)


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
        "chairs": [_chair(room, chair, unstored.guests) for chair in room.chairs],
        "unseated": [m.id for m in seating.unseated(room)],
        "notices": room.notices,
        "past": room.past,
    }
    if room.game is None:
        hosts = member is not None and member == host
        own = {"own_edits": room.own_edits, "unread_words": room.unread_words} if hosts else {}
        return told | own | {"own_words": room.own_words if hosts else ()}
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
        "deadline": _deadline(unstored.clock, seats),
        "bot_waits": unstored.bot_waits,
        "story": unstored.story,
    }


def _deadline(clock: Clock | None, seats: Sequence[Seat]) -> float | None:
    """Only an appeal holds the clock, and only spymasters may know that there was one."""
    if clock is None:
        return None
    return clock.deadline if any(s.role == "spymaster" for s in seats) else clock.first_deadline


def summary(room: Room, member: int) -> dict[str, Any]:
    """A line in the list of someone's rooms."""
    seats = turns.seats_played(room, member) if room.game else ()
    waiting = turns.view_for(room.game, seats).waiting if room.game else ()
    return {
        "room": room.id,
        "variant": room.settings.variant,
        "stage": "playing" if room.playing else "over" if room.game else "lobby",
        "your_move": any(seat in waiting for seat in seats),
        "others": [other.name for other in room.members if other.id != member],
    }


def _chair(room: Room, chair: Chair, guests: Mapping[str, Guest]) -> dict[str, Any]:
    level = teammates.level_of(room, chair) if chair.bot else None
    told = vars(chair) | {"level": level, "agents": agents.able(room, chair, guests)}
    if chair.agent is None:
        del told["agent"]
    return told


def _guessing(room: Room, member: int, view: View) -> bool:
    """Whether a member still holds an awaited seat, so that their selected card is shown."""
    return any(seat in view.waiting for seat in turns.seats_played(room, member))
