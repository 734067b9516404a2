"""Who may do what in a room, and what it changes."""

from collections.abc import Mapping
from dataclasses import replace

from ....engine import actions as act
from ....engine.game import Move
from ....engine.messages import say
from ....engine.seats import HOST, Seat
from ..guests import Guest
from ..limits import Refused
from . import agents, own_deck, seating, turns
from . import messages as msg
from .room import Member, Room

STALE = say("The game has moved on, so that was not played.")


def apply(
    room: Room,
    sender: int | None,
    command: msg.Command | msg.ReadWords,
    present: frozenset[int],
    decks: own_deck.ServersDecks,
    guests: Mapping[str, Guest] | None = None,
) -> None:
    """Changes a draft of the room, or raises a CluesmithError that the sender may read."""
    member = room.member(sender)
    if member is None:
        raise Refused("Join the room first.")
    if command.id in member.applied:
        return
    if command.game != room.games:
        raise Refused(STALE)
    hosts = room.host(present) == member.id
    match command:
        case msg.Play():
            seat = _seat_for(room, member, command, hosts)
            turns.play(room, Move(seat, _under_penalties(room, seat, command)), member.name)
            _announce_move(room, member, command.action)
        case msg.Sit(team=team, role=role):
            seating.sit(room, member, seating.find_place(room, team, role))
        case msg.OnChair(type="take-over"):
            chair = seating.find_chair(room, command.chair)
            place = seating.find_place(room, chair.team, chair.role)
            seating.sit(room, member, place, chair)
        case msg.Plain(type="stand"):
            seating.stand(room, member)
        case _ if not hosts and not room.chair_of(member.id):
            raise Refused("Take a seat first.")
        case msg.OnChair(type="stand-in"):
            chair = seating.find_chair(room, command.chair)
            if chair.person in present and chair.person != member.id and not hosts:
                raise Refused("Only the host can hand over the seat of someone who is here.")
            seating.stand_in(room, chair, command.style)
        case msg.SetLevel(level=level):
            if not hosts:
                raise Refused("Only the host can change a bot's level.")
            seating.set_level(room, seating.find_chair(room, command.chair), level)
        case msg.SetAgent(name=name):
            if not hosts:
                raise Refused("Only the host can change a bot's agent.")
            agents.choose(room, seating.find_chair(room, command.chair), name, guests or {})
        case msg.Plain(type="lobby"):
            if room.playing and not hosts:
                raise Refused("Only the host can stop a game.")
            if room.playing:
                room.announce(say("{name} stopped the game.", name=member.name))
            elif room.game:
                room.announce(
                    say(
                        "{name} went to the seats. The game is kept under Past games.",
                        name=member.name,
                    )
                )
            room.game = None
            seating.end_stand_ins(room)
        case msg.OnChair(type="clear") if room.playing:
            if not hosts:
                raise Refused("Only the host can clear a person's seat.")
            seating.release(room, seating.find_chair(room, command.chair), present)
        case _ if room.playing:
            raise Refused("That has to wait until the game is over.")
        case _:
            _arrange(room, member, command, hosts, decks)
    member.remember(command.id)


def _arrange(
    room: Room,
    member: Member,
    command: msg.Command | msg.ReadWords,
    hosts: bool,
    decks: own_deck.ServersDecks,
) -> None:
    """The commands that come between games."""
    match command:
        case msg.Plain(type="rematch"):
            if room.game:
                room.announce(
                    say(
                        "{name} dealt again. The last game is kept under Past games.",
                        name=member.name,
                    )
                )
            seating.end_stand_ins(room)
            seating.rotate(room)
            turns.start(room, decks)
        case _ if room.game:
            raise Refused("Go back to the lobby first.")
        case msg.Plain(type="start"):
            turns.start(room, decks)
        case msg.Fill():
            seating.fill(room, command.style)
        case msg.AddBot(team=team, role=role):
            seating.add_bot(room, seating.find_place(room, team, role), command.style)
        case msg.OnChair(type="clear"):
            chair = seating.find_chair(room, command.chair)
            if chair.person is not None and not hosts:
                raise Refused("Only the host can clear a person's seat.")
            seating.remove(room, chair)
        case _ if not hosts:
            raise Refused("Only the host can change the settings.")
        case msg.Configure(settings=settings):
            before, room.settings = room.settings, settings
            if settings.variant != before.variant:
                seating.reseat(room)
        case msg.ReadWords():
            own_deck.keep(room, command.words)
        case msg.SetNote():
            own_deck.set_note(room, command.card, command.text)
        case msg.Plain(type="keep-words"):
            room.unread_words = None


def _seat_for(room: Room, member: Member, command: msg.Play, hosts: bool) -> Seat:
    if room.game is None or room.game.outcome:
        raise Refused("No game is in play.")
    seats = turns.seats_played(room, member.id)
    view = turns.view_for(room.game, seats)
    if command.at != turns.moment(view):
        raise Refused(STALE)
    if isinstance(command.action, act.Ruling):
        if not hosts:
            raise Refused("The host rules on a challenge.")
        return HOST
    if seats and isinstance(command.action, act.Challenge | act.Forfeit):
        return seats[0]
    for seat in seats:
        if seat in view.waiting:
            return seat
    raise Refused("It is not your move.")


def _under_penalties(room: Room, seat: Seat, command: msg.Play) -> act.Action:
    """Where illegal clues are penalised, only an opponent can spare one, and none is by a slip."""
    assert room.game
    action = command.action
    if room.settings.options.policy == "refuse" or not isinstance(
        action, act.GiveClue | act.Transmit
    ):
        return action
    call = room.game.state.call(seat, action)
    if not call or not call.refusals:
        return action
    appeals = action.insist and isinstance(action, act.GiveClue) and room.variant.has_rivals
    if appeals and call.refusals[0].allowable:
        return action
    if not command.accepts_penalty:
        raise Refused("The referee would penalise that, so it was not sent.")
    return replace(action, insist=False)


def _announce_move(room: Room, member: Member, action: act.Action) -> None:
    match action:
        case act.Challenge():
            room.announce(say("{name} challenged the clue.", name=member.name))
        case act.Ruling(upheld):
            told = (
                say("{name} upheld the challenge.")
                if upheld
                else say("{name} dismissed the challenge.")
            )
            room.announce(say(told, name=member.name))
        case act.Forfeit():
            room.announce(say("{name} conceded the game.", name=member.name))
