"""A participant's open room: one that plays as assigned, and never says who the bots are."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ....agents.driver import Occasion
from ....engine import actions as act
from ....engine.game import Move
from ..bots import Bots
from ..games.hosting import Patience
from ..limits import Refused
from ..rooms import messages as msg
from ..rooms.chores import Chore, chores
from ..rooms.live import LiveRoom, Watcher
from ..rooms.room import Room
from ..store import Store
from . import progress
from .design import Design
from .file import MAX_ANSWER
from .progress import Participant


class StudyRoom(LiveRoom):
    """`changed` is called with the room after anything happens in it.

    While the study `is_closed`, nobody moves: not the participant, a bot or the clock.
    """

    def __init__(
        self,
        room: Room,
        store: Store,
        bots: Bots,
        design: Design,
        changed: Callable[[Room], None],
        is_closed: Callable[[], bool],
    ) -> None:
        super().__init__(room, store, bots)
        self._design, self._changed, self._is_closed = design, changed, is_closed
        self._present_since = time.time()

    def snapshot(self, member: int | None) -> dict[str, Any]:
        told = super().snapshot(member)
        if view := told.get("view"):
            told["view"] = replace(view, can_challenge=False)
        if story := told.get("story"):  # A bot's reasons and failed tries would give it away.
            told["story"] = story | {"steps": []}
        told["chairs"] = [chair | {"level": None, "agents": []} for chair in told["chairs"]]
        return told | {"study": self._progress()}

    def attach(self, watcher: Watcher) -> None:
        if watcher.member is None:
            raise Refused("Nobody may watch a study's games.", 404)
        if not self.watchers:
            self._present_since = time.time()
        super().attach(watcher)

    def permit(self, message: msg.Message) -> None:
        match message:
            case msg.Play() if self._is_closed():
                raise Refused("This study has closed.")
            case msg.Play(action=act.Challenge() | act.Forfeit()):
                raise Refused("A study has no challenges, and no conceding.")
            case msg.Play(action=act.GiveClue(insist=True) | act.Transmit(insist=True)):
                raise Refused("In a study, every clue must pass the referee.")
            case msg.Play() | msg.Ping() | msg.Draft() | msg.Point() | msg.AskBot():
                return
        raise Refused("A study sets its own seats and games.")

    async def change(self, edit: Callable[[Room], None]) -> Room:
        def edit_and_time(room: Room) -> None:
            edit(room)
            progress.time_moves(room, time.time(), self._present_since)

        return await super().change(edit_and_time)

    async def unread(self, member: int | None, draft: msg.Draft) -> None:
        """What the built-in bot can read says nothing of the partner."""

    def _seat_agents(self, room: Room) -> None:
        """No chair names its agent."""

    def _chores(self, room: Room) -> list[Chore]:
        """No bot advises. Only some say when they are unsure, so all wait until they are asked."""
        return [
            replace(chore, patience=Patience.WAITS_UNTIL_ASKED)
            if chore.patience is Patience.WAITS_IF_UNSURE
            else chore
            for chore in chores(room)
            if chore.kind != "advise" and not self._is_closed()
        ]

    async def _choose(self, chore: Chore) -> Move:
        """One that fails forfeits, as in a tournament: a stand-in would spoil the comparison."""
        game, place = self.room.game, Participant.of(self.room).place
        assert game and place is not None
        assigned = self._design.assignment(place, self.room.games - 1)
        name, occasion = assigned.agents[chore.seat], Occasion(self._game_id)
        return await self._bots.guests.move(name, game, chore.seat, occasion, assigned.seed)

    def _refresh(self) -> None:
        super()._refresh()
        self._changed(self.room)

    def _progress(self) -> dict[str, Any]:
        design, file, person = self._design, self._design.file, Participant.of(self.room)
        stage = progress.stage_of(design, self.room)
        told = {"stage": stage, "games": design.games, "role": design.role}
        if stage in ("ready", "playing") and self._is_closed():
            return told | {"stage": "closed"}
        if stage == "questions":
            return told | {"questions": file.questions, "longest_answer": MAX_ANSWER}
        if stage == "done":
            return told | {"code": file.completion_code or person.code, "debrief": file.debrief}
        return told
