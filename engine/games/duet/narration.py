"""Duet in plain sentences."""

from ... import actions as act
from ...cards import place_of
from ...messages import say
from ...seats import Outcome, Seat, opponent
from ...text import shown, shown_list
from .setup import DuetSetup
from .state import DuetState
from .variants import PLAYERS

_IDENTITIES = {
    "agent": say("an agent"),
    "bystander": say("a bystander"),
    "assassin": say("an assassin"),
}


def deal(setup: DuetSetup) -> tuple[str, ...]:
    return tuple(
        f"{team.capitalize()}'s {identity}s: "
        + shown_list(
            w for w, was in zip(setup.words, setup.side(team), strict=True) if was == identity
        )
        for team in PLAYERS
        for identity in ("agent", "assassin")
    )


def deed(who: str, seat: Seat, action: act.Action, before: DuetState) -> str | None:
    if isinstance(action, act.Guess) and seat.team:
        at = place_of(action.word, before.setup.words)
        card, identity = before.setup.words[at], before.setup.side(opponent(seat.team))[at]
        told = say("{who*} guesses {card}: {identity*}.")
        return say(told, who=who, card=shown(card), identity=_IDENTITIES[identity])
    if isinstance(action, act.Pass):
        return say("{who*} passes, and will give no more clues.", who=who)
    return None


def events(before: DuetState, after: DuetState) -> tuple[str, ...]:
    """Both players may hear these at once."""
    if after.outcome:
        return ()
    was, now = before.progress, after.progress
    told = [
        say("Every agent on {team*}'s side is found.", team=team.capitalize())
        for team in now.finished
        if team not in was.finished
    ]
    if now.tokens != was.tokens:
        few = {0: say("No timer tokens left."), 1: say("1 timer token left.")}
        told.append(few.get(now.tokens) or say("{count#} timer tokens left.", count=now.tokens))
    if now.sudden_death and not was.sudden_death:
        told.append(say("Sudden death: no more clues, and any miss loses."))
    return tuple(told)


def outcome(setup: DuetSetup, outcome: Outcome) -> str:
    return {
        "agents": "Both win: every agent is found.",
        "assassin": "Both lose: an assassin was touched.",
        "time": "Both lose: time ran out, and a guess in sudden death missed.",
        "forfeit": "Both lose: a player forfeited.",
    }[outcome.reason]
