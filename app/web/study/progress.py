"""One participant's way through a study. It is all kept in their room, and so saved with it."""

import secrets
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel

from ....engine.game import Game
from ..games import hosting_of
from ..limits import Refused
from ..rooms import seating, turns
from ..rooms.room import Member, Room, fingerprint
from ..rooms.settings import Settings
from .design import PLAYER, Design
from .file import Answer

RECORD_VERSION = 1  # of a record's `info.study`
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"  # They spell no word, and none looks like another.

Stage = Literal["ready", "playing", "questions", "done", "withdrawn"]


class Participant(BaseModel):
    version: Literal[1] = 1
    pseudonym: str
    place: int | None  # in the balanced order. Withdrawing frees it.
    code: str
    answers: list[dict[str, Answer | None]] = []  # for each game whose questions are behind them
    began: float = 0  # the game in play, in seconds since 1970
    asked: dict[str, float] = {}  # since when it has waited for each seat

    @classmethod
    def of(cls, room: Room) -> "Participant":
        return cls.model_validate(room.participant)

    def keep_in(self, room: Room) -> None:
        room.participant = self.model_dump()


def new_room(design: Design, key: str, token: str, place: int) -> Room:
    variant, file = design.schedule.variant, design.file
    settings = Settings(
        game=variant.game,
        variant=variant.name,
        options=design.schedule.options,
        timer=file.timer,
        pace=file.pace,
    )
    room = Room(key, settings, keeps_roles=True)
    room.members.append(Member(id=room.new_id(), name="You", fingerprint=fingerprint(token)))
    Participant(pseudonym=f"P-{_code()}", place=place, code=_code()).keep_in(room)
    return room


def stage_of(design: Design, room: Room) -> Stage:
    if Participant.of(room).place is None:
        return "withdrawn"
    if room.game:
        return "playing" if room.playing else "questions"
    return "done" if room.games >= design.games else "ready"


def start_game(design: Design, room: Room, number: int, now: float) -> None:
    """`number` is the game that the sender meant, from 1, so that asking twice deals once."""
    person = Participant.of(room)
    if person.place is None or stage_of(design, room) != "ready" or number != room.games + 1:
        return
    assigned = design.assignment(person.place, room.games)
    about = {
        "version": RECORD_VERSION,
        "participant": person.pseudonym,
        "position": number,
        "role": design.role,
        "partner": assigned.partner,
        "moves": [],
    }
    room.game = Game.start(assigned.setup, assigned.tag.as_info() | {"study": about})
    room.games, room.chairs, room.encryptors, room.movers, room.notices = number, [], {}, {}, ()
    seating.fill(room, "balanced")
    hosting = hosting_of(room.settings.game)
    hosting.follow(room, None)
    chair = next(
        chair
        for chair in room.chairs
        if chair.team == assigned.team
        and design.role in (PLAYER, hosting.seats_of(room, chair)[0].role)
    )
    chair.person, chair.bot = room.members[0].id, None
    assert set(turns.seats_played(room, chair.person)).isdisjoint(assigned.agents)
    person.began, person.asked = now, {str(seat): now for seat in room.game.waiting}
    person.keep_in(room)


def time_moves(room: Room, now: float, present_since: float) -> None:
    """Notes the times of the moves that have just been made."""
    if room.game is None:
        return
    about: dict[str, Any] = room.game.info["study"]
    person, timed = Participant.of(room), list(about["moves"])
    for move in room.game.moves[len(timed) :]:
        asked = person.asked.pop(str(move.seat), min(person.asked.values(), default=now))
        timed.append(
            {
                "at": round(max(0, now - person.began), 3),
                "seconds": round(max(0, now - asked), 3),
                "interrupted": present_since > asked,
            }
        )
    person.asked = {str(seat): person.asked.get(str(seat), now) for seat in room.game.waiting}
    person.keep_in(room)
    room.game = room.game.with_info(study=about | {"moves": timed})


def answer(design: Design, room: Room, number: int, given: Mapping[str, Answer | None]) -> None:
    """Takes the answers about that game once, and leaves it."""
    if number != room.games or stage_of(design, room) != "questions":
        return
    questions = design.file.questions
    if set(given) - {question.name for question in questions}:
        raise Refused("This study has no such question.", 400)
    person = Participant.of(room)
    person.answers.append({each.name: each.checked(given.get(each.name)) for each in questions})
    person.began, room.game = 0, None
    person.keep_in(room)


def withdraw(room: Room) -> None:
    """Keeps only what tells their link that it is spent."""
    Participant(pseudonym=Participant.of(room).pseudonym, place=None, code="").keep_in(room)
    room.game, room.games, room.past, room.notices = None, 0, (), ()
    room.chairs, room.movers, room.encryptors = [], {}, {}


def _code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
