"""Tells a person, before their clues are sent, what their bot partner cannot read."""

from ...agents import Agent, ClueRequest, EncryptRequest
from ...agents.briefing import request_for
from ...agents.planning.agent import PlanningAgent
from ...engine import Game, GiveClue, Move, Seat, Transmit
from .drawing import quoted
from .screen import Screen


def reader_of(after: Game) -> Seat | None:
    """The partner who will read the last move, if that move gave clues."""
    move = after.moves[-1]
    if isinstance(move.action, Transmit):
        return Seat(move.seat.team, "decoder")
    guessers = (seat for seat in after.waiting if seat.role == "guesser")
    return next(guessers, None) if isinstance(move.action, GiveClue) else None


def still_wanted(screen: Screen, before: Game, move: Move, partner: Agent) -> bool:
    """Only our own bot can be asked ahead, at no cost."""
    action = move.action
    if not isinstance(partner, PlanningAgent) or not isinstance(action, GiveClue | Transmit):
        return True
    request = request_for(before.view(move.seat))
    assert isinstance(request, ClueRequest | EncryptRequest)
    clues = action.clues if isinstance(action, Transmit) else (action.clue,)
    if not (unread := partner.unread(request, clues)):
        return True
    screen.say(f"Your bot partner cannot read {quoted(unread)}.", "yellow")
    # A phrase with one word skipped still says something.
    if {*unread}.isdisjoint(clues) or screen.confirm("Send anyway?"):
        return True
    screen.drafts.clear()  # or the same clues would come back
    return False
