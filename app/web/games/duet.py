"""Duet in a room: each side of the key is held by one person or a group, who clue and guess."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from ....engine.games.duet.state import DuetState, DuetView
from ....engine.messages import say
from ....engine.seats import SPECTATOR, Seat, opponent
from ....engine.variants import PlaceRole
from ..rooms.room import Chair, Room
from .hosting import FOLLOWING, READING, THINKING, Chapter, Hosting, Patience


class DuetHosting(Hosting):
    secrets: ClassVar[Mapping[PlaceRole, str]] = {"player": say("its side of the key")}

    def seats_of(self, room: Room, chair: Chair) -> tuple[Seat, ...]:
        return Seat(chair.team, "spymaster"), Seat(chair.team, "guesser")

    def cards_in(self, view: DuetView) -> Sequence[str]:
        return [card.word for card in view.cards]

    def reader_of(self, giver: Seat) -> Seat:
        assert giver.team
        return Seat(opponent(giver.team), "guesser")

    def chapter(self, state: DuetState) -> Chapter:
        view = state.view(SPECTATOR)
        if view.phase == "sudden-death":
            return Chapter("sudden-death")
        return Chapter("turn", len(view.history) + (view.phase == "clue"))

    def pause(self, view: DuetView) -> float:
        if view.can_challenge or view.sudden_death:
            return READING
        return THINKING if view.phase == "clue" else FOLLOWING

    def patience(self, view: DuetView) -> Patience:
        """Both may move at the first clue, which a person may be typing, and in sudden death."""
        return Patience.WAITS_IF_UNSURE if view.sudden_death else Patience.WAITS_UNTIL_ASKED

    def timer_stage(self, view: DuetView) -> str:
        """After a pass, the partner gets the whole time for a clue."""
        return f"{super().timer_stage(view)} {len(view.passed)}"


HOSTING = DuetHosting()
