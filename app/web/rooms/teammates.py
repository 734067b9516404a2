"""How a bot suits the people that it plays with: its level, and what it recalls of them."""

from ....agents.briefing import partner_record
from ....agents.requests import PartnerRecord
from ....engine import actions as act
from ....engine.game import Game
from ....engine.seats import SPECTATOR, Team
from .room import Chair, Partnership, Room
from .settings import Level


def people_with(room: Room, team: Team) -> tuple[int, ...]:
    """The people who win if this team does."""
    allied = (c for c in room.chairs if c.team == team or not room.variant.has_rivals)
    return tuple(sorted(chair.person for chair in allied if chair.person is not None))


def level_of(room: Room, chair: Chair) -> Level:
    """Unless the host has chosen, a bot plays its best except against people."""
    seated = any(other.person is not None for other in room.chairs)
    return chair.level or ("normal" if seated and not people_with(room, chair.team) else "expert")


def spec_of(room: Room, chair: Chair) -> str:
    return f"default,level={level_of(room, chair)},style={chair.bot}"


def recalled(room: Room, team: Team) -> PartnerRecord | None:
    """How this team read its bots' clues in earlier games, unless its people have changed."""
    partnership = _unchanged(room, team)
    return partnership.record if partnership and partnership.record != PartnerRecord() else None


def begin_game(room: Room) -> None:
    room.partnerships = {
        team: _unchanged(room, team) or Partnership(people=people_with(room, team))
        for team in dict.fromkeys(place.team for place in room.variant.places)
    }


def end_game(room: Room, game: Game) -> None:
    for team in room.partnerships:
        if partnership := _unchanged(room, team):
            record = partnership.record + _record_of_bots(game, team)
            room.partnerships[team] = Partnership(people=partnership.people, record=record)


def _unchanged(room: Room, team: Team) -> Partnership | None:
    partnership = room.partnerships.get(team)
    return partnership if partnership and partnership.people == people_with(room, team) else None


def _record_of_bots(game: Game, team: Team) -> PartnerRecord:
    """Leaves out the guesses at people's clues: a seat can change hands within a game."""
    total = before = PartnerRecord()
    bots_clue = False
    for move, state in game.steps():
        if move.seat.team == team and isinstance(move.action, act.GiveClue | act.Transmit):
            bots_clue = move.note is not None
        after = partner_record(state.view(SPECTATOR), team)
        if bots_clue:
            total += PartnerRecord(
                right=after.right - before.right, wrong=after.wrong - before.wrong
            )
        before = after
    return total
