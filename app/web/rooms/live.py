"""A room that is open: who is connected, and the bots and the clock that run meanwhile."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ....agents.driver import Occasion, lets_partner_go_first
from ....agents.seat_ids import opaque
from ....engine import actions as act
from ....engine.game import Game, Move
from ....engine.messages import say
from ....engine.seats import CLOCK, Seat
from ..bots import Bots
from ..games import hosting_of
from ..games.hosting import Patience
from ..limits import Refused
from ..store import Store
from ..story import tell
from . import agents, past, teammates, turns, typed_clues
from .chores import Chore, advice_in, chores
from .clock import Clock
from .messages import Draft, Message, Point
from .room import Room
from .snapshot import Unstored, snapshot

_RETRY_SECONDS = 5
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Watcher:
    """One connection. A slow one skips to the latest state, so nothing queues up for it."""

    member: int | None
    outdated: asyncio.Event = field(default_factory=asyncio.Event)


class LiveRoom:
    def __init__(self, room: Room, store: Store, bots: Bots) -> None:
        self.room = room
        self.watchers: set[Watcher] = set()
        self.expired = False
        self._store, self._bots = store, bots
        self._changing = asyncio.Lock()
        self._running: dict[Chore, asyncio.Task[None]] = {}
        self._advice: dict[Chore, dict[str, Any]] = {}
        self._clocks: dict[Chore, Clock] = {}
        self._waiting_bots: dict[Chore, asyncio.Event] = {}
        self._drafts: dict[Seat, tuple[str, ...]] = {}
        self._pointing: dict[int, int] = {}
        self._story = _story_of(room)

    @property
    def present(self) -> frozenset[int]:
        return frozenset(w.member for w in self.watchers if w.member is not None)

    @property
    def _game_id(self) -> str:
        """Agents see it, so it must not lead to the room."""
        return opaque(self.room.id, self.room.games)

    def snapshot(self, member: int | None) -> dict[str, Any]:
        advice = {chore.seat: advice for chore, advice in self._advice.items()}
        clock = next(iter(self._clocks.values()), None)
        unstored = Unstored(
            self._story,
            self.present,
            advice,
            self._pointing,
            clock,
            bool(self._waiting_bots),
            self._bots.guests.named,
        )
        return snapshot(self.room, member, unstored)

    def attach(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._refresh()

    def detach(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._refresh()

    def close(self) -> None:
        self.expired = True
        self._refresh()

    def permit(self, message: Message) -> None:
        """Raises Refused for a message that this kind of room does not take."""

    async def change(self, edit: Callable[[Room], None]) -> Room:
        """Edits a draft, stores it, and only then shows it. If either fails, nothing changes."""

        async def commit() -> Room:
            async with self._changing:
                draft = self.room.draft()
                edit(draft)
                self._seat_agents(draft)
                finished = past.file_game(draft)
                await self._store.save(draft.id, draft.to_json(), draft.game, finished)
                if draft.game is not self.room.game:
                    self._story = _story_of(draft)
                if _public_moment(draft) != _public_moment(self.room):
                    self._drafts.clear()
                    self._pointing.clear()
                if self.room.playing and not draft.playing:
                    self._bots.guests.dismiss(self._game_id, draft.game)
                self.room = draft
                self._refresh()
                return draft

        # Once begun it must finish, or the database and the room would differ.
        return await asyncio.shield(commit())

    def judge(self, member: int | None, draft: Draft) -> list[act.Refusal] | None:
        """The referee's objections to clues being typed, if they are this member's to write."""
        seat, game = self._awaited(member, draft.at), self.room.game
        action = seat and typed_clues.as_action(seat, draft.clues)
        if not (seat and game and action):
            return None
        self._drafts[seat] = draft.clues
        call = game.state.call(seat, action)
        return list(call.refusals) if call else None

    async def unread(self, member: int | None, draft: Draft) -> list[tuple[str, ...]] | None:
        """For each clue being typed, what the bot that is to read it does not know."""
        seat, game = self._awaited(member, draft.at), self.room.game
        if not (seat and game and typed_clues.has_bot_reader(self.room, seat)):
            return None
        view = game.view(seat)
        return await self._bots.unread(draft.clues, hosting_of(view.game).clued_words(view), view)

    def point(self, member: int | None, point: Point) -> None:
        if point.card is not None and point.card >= (cards := self.room.variant.cards):
            raise Refused(say("The cards are numbered from 0 to {last}.", last=cards - 1))
        seat = self._awaited(member, point.at)
        if member is not None and seat and seat.role == "guesser":
            self._pointing.pop(member, None)
            if point.card is not None:
                self._pointing[member] = point.card
            self._refresh()

    def ask_bot(self, member: int | None, at: str) -> None:
        if self._awaited(member, at):
            for asked in self._waiting_bots.values():
                asked.set()

    def _awaited(self, member: int | None, at: str) -> Seat | None:
        """The member's seat, if the game waits for it and is still at the moment `at`."""
        if self.room.game is None:
            return None
        seats = turns.seats_played(self.room, member)
        view = turns.view_for(self.room.game, seats)
        return next((s for s in seats if s in view.waiting and at == turns.moment(view)), None)

    def _seat_agents(self, room: Room) -> None:
        agents.seat(room, self._bots.guests.named)

    def _chores(self, room: Room) -> list[Chore]:
        return chores(room)

    def _refresh(self) -> None:
        """Stops the chores that are no longer wanted. New ones start only while someone watches."""
        wanted = [] if self.expired else self._chores(self.room)
        for chore in [chore for chore in self._running if chore not in wanted]:
            self._running.pop(chore).cancel()
            self._advice.pop(chore, None)
            self._clocks.pop(chore, None)
            self._waiting_bots.pop(chore, None)
        for chore in wanted:
            if self.watchers and chore not in self._running:
                if chore.kind == "clock":
                    self._clocks[chore] = Clock(chore.seconds)
                self._running[chore] = asyncio.create_task(self._do_until_done(chore))
        for clock in self._clocks.values():
            clock.hold(not _is_timed(self.room.game))
        for watcher in self.watchers:
            watcher.outdated.set()

    async def _do_until_done(self, chore: Chore) -> None:
        while True:
            try:
                return await self._do(chore)
            except Exception:  # A full disk, say: the game goes on once it is mended.
                _log.exception("A bot or the clock could not move, and will try again.")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _do(self, chore: Chore) -> None:
        if chore.kind == "advise":
            self._advice[chore] = advice_in(await self._think(chore, 0))
            self._refresh()
        elif chore.kind == "move":
            move = await self._bots_move(chore)
            await self._play(chore, lambda _: [move])
        else:
            while clock := self._clocks.get(chore):  # An appeal may come at the last moment.
                await clock.run_out()
                await self._play(chore, self._timeouts)

    async def _bots_move(self, chore: Chore) -> Move:
        if chore.patience is Patience.WAITS_UNTIL_ASKED:
            await self._until_asked(chore)
            return await self._think(chore, 0)
        move = await self._think(chore, chore.seconds)
        if self.room.game and lets_partner_go_first(self.room.game, move):
            if chore.patience is Patience.WAITS_IF_UNSURE:
                await self._until_asked(chore)
            else:  # The other seat's bot may be surer, and then moves in this extra pause.
                await asyncio.sleep(chore.seconds * self._bots.pace)
        return move

    async def _think(self, chore: Chore, at_least_seconds: float) -> Move:
        move, _ = await asyncio.gather(
            self._choose(chore), asyncio.sleep(at_least_seconds * self._bots.pace)
        )
        return move

    async def _choose(self, chore: Chore) -> Move:
        game, seat, name, guests = self.room.game, chore.seat, chore.agent or "", self._bots.guests
        assert game and seat.team
        partner = teammates.recalled(self.room, seat.team)
        if name in guests.named and seat.role in guests.named[name].roles:
            occasion = Occasion(self._game_id, partners={seat.team: partner} if partner else {})
            move = await guests.move(name, game, seat, occasion)
            if not isinstance(move.action, act.Forfeit):
                return move

            def replace_agent(room: Room) -> None:
                if chore in self._chores(room):
                    agents.replace(room, chore.chair, name, move.faults[-1].kind)

            await self.change(replace_agent)
        return await self._bots.move(game, seat, chore.spec, partner)

    async def _until_asked(self, chore: Chore) -> None:
        asked = self._waiting_bots[chore] = asyncio.Event()
        self._refresh()
        await asked.wait()
        self._waiting_bots.pop(chore, None)
        self._refresh()

    def _timeouts(self, game: Game) -> list[Move]:
        timeouts = game.rules.timeouts(game.state, self._drafts) if _is_timed(game) else ()
        return [Move(CLOCK, timeout) for timeout in timeouts]

    async def _play(self, chore: Chore, moves: Callable[[Game], list[Move]]) -> None:
        def play(room: Room) -> None:
            if room.game and chore in self._chores(room):  # Someone may have moved first.
                for move in moves(room.game):
                    turns.play(room, move)

        await self.change(play)


def _story_of(room: Room) -> dict[str, Any] | None:
    return tell(room.game, room.movers) if room.game and room.game.outcome else None


def _is_timed(game: Game | None) -> bool:
    return game is not None and game.state.phase in game.variant.timed_phases


def _public_moment(room: Room) -> tuple[int, str | None]:
    return room.games, turns.moment(turns.view_for(room.game, ())) if room.game else None
