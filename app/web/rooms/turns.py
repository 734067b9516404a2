"""Joins chairs to the engine's seats, which are roles, and moves the game on."""

from collections.abc import Sequence

from ....engine import actions as act
from ....engine.game import Game, Move
from ....engine.games.codenames.state import CodenamesView
from ....engine.games.decrypto.state import DecryptoState
from ....engine.rules import View
from ....engine.seats import SPECTATOR, Seat
from ..limits import MAX_FAILED_APPEALS, Refused
from . import seating
from .room import Chair, Room, Table
from .settings import deal_for


def seats_of(table: Table, chair: Chair) -> tuple[Seat, ...]:
    """The first is the one whose view the chair gets. An encryptor is never a decoder."""
    if chair.role != "agent":
        return (Seat(chair.team, chair.role),)
    encrypts = table.encryptors.get(chair.team) == chair.id
    own = Seat(chair.team, "encryptor" if encrypts else "decoder")
    return (
        (own, Seat(chair.team, "interceptor")) if table.settings.variant == "standard" else (own,)
    )


def seats_played(table: Table, member: int | None) -> tuple[Seat, ...]:
    """Empty for a spectator, and for someone whose chair a bot is playing."""
    chair = table.chair_of(member)
    return seats_of(table, chair) if chair and not chair.bot else ()


def chairs_of(table: Table, seat: Seat) -> list[Chair]:
    return [chair for chair in table.chairs if seat in seats_of(table, chair)]


def view_for(game: Game, seats: Sequence[Seat]) -> View:
    return game.view(seats[0] if seats else SPECTATOR)


def moment(view: View) -> str:
    """Names the decision at hand, so that a move meant for an earlier one is refused.

    It comes from the view, so it tells a seat nothing new. Moves that are made at the same time,
    such as both teams' clues in Decrypto, share a moment.
    """
    if isinstance(view, CodenamesView):
        covered = sum(card.covered for card in view.cards)
        appeal = f"{view.appeal.number} {view.appeal.clue}" if view.appeal else ""
        return f"{len(view.history)} {covered} {view.phase} {appeal}".strip()
    return f"{len(view.history)} {view.phase}"


def progress(game: Game) -> int:
    """How many moves the whole room knows of. An appeal is between the spymasters until allowed."""

    def private(move: Move) -> bool:
        if isinstance(move.action, act.GiveClue) and move.action.insist and move.call:
            return game.setup.variant == "classic" and any(r.allowable for r in move.call.refusals)
        return move.action == act.Allow(False)

    return sum(not private(move) for move in game.moves)


def start(room: Room, deck: Sequence[str]) -> None:
    table = room.table
    if any(len(p.chairs(table)) < p.least for p in seating.places(table.settings)):
        raise Refused("Some seats are empty. Fill them with bots, or wait for more people.")
    room.game = Game.start(deal_for(table.settings, table.own_words, deck))
    table.games += 1
    table.encryptors = {c.team: c.id for c in reversed(table.chairs) if c.role == "agent"}
    for member in table.members:
        member.bound_to = None
    seating.bind(table)


def play(room: Room, move: Move) -> None:
    assert room.game
    if isinstance(move.action, act.GiveClue) and move.action.insist:
        failed = sum(made.action == act.Allow(False) for made in room.game.moves)
        if failed >= MAX_FAILED_APPEALS:
            raise Refused(f"{failed} appeals have failed in this game, so give a legal clue.")
    before = room.game.state
    room.game = room.game.apply(move)
    after = room.game.state
    if (
        isinstance(before, DecryptoState)
        and isinstance(after, DecryptoState)
        and after.round > before.round
    ):
        _pass_the_code(room.table)


def _pass_the_code(table: Table) -> None:
    for team, last in table.encryptors.items():
        ring = [chair.id for chair in table.chairs if chair.team == team]
        table.encryptors[team] = ring[(ring.index(last) + 1) % len(ring)]
