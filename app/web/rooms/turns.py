"""Deals and plays a room's game, mapping its chairs (one a player) to seats (one a role)."""

from collections.abc import Sequence

from ....engine import actions as act
from ....engine.game import Game, Move
from ....engine.messages import say
from ....engine.rules import View, rules_of
from ....engine.seats import SPECTATOR, Seat
from ..games import hosting_of
from ..limits import MAX_FAILED_APPEALS, Refused
from . import own_deck, seating, teammates
from .room import Chair, Room


def seats_played(room: Room, member: int | None) -> tuple[Seat, ...]:
    """Empty for a spectator, and for someone whose chair a bot is playing."""
    chair = room.chair_of(member)
    return hosting_of(room.settings.game).seats_of(room, chair) if chair and not chair.bot else ()


def chairs_of(room: Room, seat: Seat) -> list[Chair]:
    hosting = hosting_of(room.settings.game)
    return [chair for chair in room.chairs if seat in hosting.seats_of(room, chair)]


def view_for(game: Game, seats: Sequence[Seat]) -> View:
    return game.view(seats[0] if seats else SPECTATOR)


def moment(view: View) -> str:
    return rules_of(view.game).moment(view)


def progress(game: Game) -> int:
    """How many moves the whole room knows of."""
    rules = game.rules
    return sum(rules.is_public(game.setup, move.action, move.call) for move in game.moves)


def start(room: Room, decks: own_deck.ServersDecks) -> None:
    if any(len(room.chairs_in(place)) < place.least for place in room.variant.places):
        raise Refused("Some seats are empty. Fill them with bots, or wait for more people.")
    room.game = Game.start(own_deck.deal_in(room, decks))
    room.games += 1
    room.encryptors, room.movers, room.set_aside = {}, {}, ()
    hosting_of(room.settings.game).follow(room, None)
    for member in room.members:
        member.bound_to = None
    seating.bind_to_secret_chairs(room)
    teammates.begin_game(room)


def play(room: Room, move: Move, person: str | None = None) -> None:
    """`person` is the name of whoever made the move, unless a bot or the clock did."""
    assert room.game
    if isinstance(move.action, act.GiveClue) and move.action.insist:
        failed = sum(made.action == act.Allow(False) for made in room.game.moves)
        if failed >= MAX_FAILED_APPEALS:
            raise Refused(
                say("{count} appeals have failed in this game, so give a legal clue.", count=failed)
            )
    before = room.game.state
    if person:
        room.movers[len(room.game.moves)] = person
    room.game = room.game.apply(move)
    hosting_of(room.settings.game).follow(room, before)
    if room.game.outcome:
        teammates.end_game(room, room.game)
