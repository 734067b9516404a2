"""What the server itself has to do next in a room: bots' moves, bots' advice and the clock."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ....engine import actions as act
from ....engine.game import Game, Move
from ....engine.seats import CLOCK, SPECTATOR, Seat
from ..games import hosting_of
from ..games.hosting import Patience
from . import teammates, turns
from .room import Room

_PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.4}  # Each scales the bots' pauses.


@dataclass(frozen=True)
class Chore:
    """One background task of a room. It keeps running while `chores` lists an equal one."""

    kind: Literal["move", "advise", "clock"]
    seat: Seat
    game: int  # which of the room's games
    moment: str  # which decision in it
    spec: str = ""  # of the bot
    seconds: float = 0
    patience: Patience = Patience.GOES_AHEAD
    agent: str | None = None
    chair: int = 0


def chores(room: Room) -> list[Chore]:
    game = room.game
    if game is None or game.outcome:
        return []
    found = list(_bots_chores(room, game))
    public = game.view(SPECTATOR)
    if room.settings.timer and public.phase in room.variant.timed_phases:
        stage = hosting_of(room.settings.game).timer_stage(public)
        found.append(Chore("clock", CLOCK, room.games, stage, seconds=room.settings.timer))
    return found


def advice_in(move: Move) -> dict[str, Any]:
    """What a bot would play, without its reasons, and the words in view that it does not know."""
    note = move.note or {}
    unknown = note.get("unknown", [])
    match move.action:
        case act.GiveClue(clue, number):
            return {"clue": clue, "number": number}
        case act.Pass():
            return {"passes": True}
        case act.Guess(word):
            return {"guesses": note.get("guesses", [word]), "unknown": unknown}
        case act.EndTurn():
            return {"guesses": [], "unknown": unknown}
        case act.GuessCode(code):
            return {"code": code, "unknown": unknown}
        case act.GuessKeywords(keywords):
            return {"keywords": keywords}
    return {}


def _bots_chores(room: Room, game: Game) -> Iterator[Chore]:
    hosting = hosting_of(room.settings.game)
    chairs = {seat: turns.chairs_of(room, seat) for seat in game.waiting}
    with_people = {seat for seat in chairs if any(not chair.bot for chair in chairs[seat])}
    for seat in game.waiting:
        bot = next((chair for chair in chairs[seat] if chair.bot), None)
        if bot is None:
            continue
        view = game.view(seat)
        moment, spec = turns.moment(view), teammates.spec_of(room, bot)
        patience = hosting.patience(view) if with_people else Patience.GOES_AHEAD
        if seat in with_people:
            yield Chore("advise", seat, room.games, moment, spec, agent=bot.agent, chair=bot.id)
        elif patience is not Patience.MOVES_LAST:
            seconds = hosting.pause(view) * _PACES[room.settings.pace]
            yield Chore(
                "move", seat, room.games, moment, spec, seconds, patience, bot.agent, bot.id
            )
