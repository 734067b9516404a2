"""What the server itself has to do next in a room: bots' moves, bots' advice and the clock."""

from dataclasses import dataclass
from typing import Any, Literal

from ....engine import actions as act
from ....engine.game import Game, Move
from ....engine.games.codenames.state import CodenamesView
from ....engine.rules import View
from ....engine.seats import CLOCK, SPECTATOR, Seat
from . import turns
from .room import Room
from .settings import Style

_PACES = {"relaxed": 1.6, "normal": 1.0, "quick": 0.4}
# Seconds from a bot's turn to its move, at the normal pace.
_READING = 5.0  # a new clue: time to read it, and to challenge it
_THINKING = 3.0
_FOLLOWING = 2.0


@dataclass(frozen=True)
class Chore:
    """Equal chores are the same work, so one that is still wanted is left to run."""

    kind: Literal["move", "advise", "clock"]
    seat: Seat
    game: int
    moment: str
    style: Style = "balanced"
    seconds: float = 0


def chores(room: Room) -> list[Chore]:
    game, table = room.game, room.table
    if game is None or game.outcome:
        return []
    found = []
    chairs = {seat: turns.chairs_of(table, seat) for seat in game.waiting}
    people = {seat for seat in chairs if any(not chair.bot for chair in chairs[seat])}
    for seat in game.waiting:
        style = next((chair.bot for chair in chairs[seat] if chair.bot), None)
        if style is None:
            continue
        view = game.view(seat)
        if seat in people:
            found.append(Chore("advise", seat, table.games, turns.moment(view), style))
        # A locked guess ends the right to challenge, so people lock theirs first.
        elif not (people and view.phase == "guess"):
            seconds = _pause(view) * _PACES[table.settings.pace]
            found.append(Chore("move", seat, table.games, turns.moment(view), style, seconds))
    public = game.view(SPECTATOR)
    if table.settings.timer and _timed(public):
        found.append(
            Chore("clock", CLOCK, table.games, _stage(public), seconds=table.settings.timer)
        )
    return found


def advice_in(move: Move) -> dict[str, Any]:
    """What a bot would play, without its reasons, and the words in view that it does not know."""
    note = move.note or {}
    unknown = note.get("unknown", [])
    match move.action:
        case act.Guess(word):
            return {"guesses": note.get("guesses", [word]), "unknown": unknown}
        case act.EndTurn():
            return {"guesses": [], "unknown": unknown}
        case act.GuessCode(code):
            return {"code": code, "unknown": unknown}
        case act.GuessKeywords(keywords):
            return {"keywords": keywords}
    return {}


def timeouts(game: Game, drafts: dict[Seat, tuple[str, ...]]) -> list[Move]:
    if game.setup.game == "codenames":
        return [Move(CLOCK, act.Timeout())]
    return [Move(CLOCK, act.Timeout(s.team, drafts.get(s, ("", "", "")))) for s in game.waiting]


def _stage(view: View) -> str:
    """Like a moment, but the same through all the guesses at one clue."""
    return f"{len(view.history)} {view.phase}"


def _timed(view: View) -> bool:
    if isinstance(view, CodenamesView):
        return view.phase in ("clue", "guess", "cover")
    return view.phase == "encrypt"


def _pause(view: View) -> float:
    if view.can_challenge and view.seat.role != "spymaster":
        return _READING
    return _THINKING if view.phase in ("clue", "encrypt") else _FOLLOWING
