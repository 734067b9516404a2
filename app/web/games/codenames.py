"""Codenames in a room: each chair is one of the engine's seats."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ....engine.games.codenames.state import CodenamesState, CodenamesView
from ....engine.messages import say
from ....engine.seats import Seat
from ....engine.variants import PlaceRole
from ..rooms.room import Chair, Room
from .hosting import FOLLOWING, READING, THINKING, Chapter, Hosting


class CodenamesHosting(Hosting):
    secrets: ClassVar[Mapping[PlaceRole, str]] = {"spymaster": say("the key")}

    def seats_of(self, room: Room, chair: Chair) -> tuple[Seat, ...]:
        return (Seat(chair.team, "spymaster" if chair.role == "spymaster" else "guesser"),)

    def cards_in(self, view: CodenamesView) -> Sequence[str]:
        return [card.word for card in view.cards]

    def reader_of(self, giver: Seat) -> Seat:
        return Seat(giver.team, "guesser")

    def chapter(self, state: CodenamesState) -> Chapter:
        return Chapter("turn", len(state.turns) + (state.phase in ("clue", "appeal")))

    def pause(self, view: CodenamesView) -> float:
        if view.can_challenge:
            return READING
        return THINKING if view.phase == "clue" else FOLLOWING


HOSTING = CodenamesHosting()
