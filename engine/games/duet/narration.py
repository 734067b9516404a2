"""Duet in plain sentences."""

from ... import actions as act
from ...cards import place_of
from ...seats import Outcome, Seat, opponent
from ...text import shown, shown_list
from .setup import DuetSetup
from .state import DuetState
from .variants import PLAYERS


def deal(setup: DuetSetup) -> tuple[str, ...]:
    return tuple(
        f"{team.capitalize()}'s {identity}s: "
        + shown_list(
            w for w, was in zip(setup.words, setup.side(team), strict=True) if was == identity
        )
        for team in PLAYERS
        for identity in ("agent", "assassin")
    )


def deed(seat: Seat, action: act.Action, before: DuetState) -> str | None:
    if isinstance(action, act.Guess) and seat.team:
        at = place_of(action.word, before.setup.words)
        identity = before.setup.side(opponent(seat.team))[at]
        article = "a" if identity == "bystander" else "an"
        return f"guesses {shown(before.setup.words[at])}: {article} {identity}."
    return "passes, and will give no more clues." if isinstance(action, act.Pass) else None


def events(before: DuetState, after: DuetState) -> tuple[str, ...]:
    """Both players may hear these at once."""
    if after.outcome:
        return ()
    was, now = before.progress, after.progress
    told = [
        f"Every agent on {team.capitalize()}'s side is found."
        for team in now.finished
        if team not in was.finished
    ]
    if now.tokens != was.tokens:
        told.append(f"{now.tokens or 'No'} timer token{'s' * (now.tokens != 1)} left.")
    if now.sudden_death and not was.sudden_death:
        told.append("Sudden death: no more clues, and any miss loses.")
    return tuple(told)


def outcome(setup: DuetSetup, outcome: Outcome) -> str:
    return {
        "agents": "Both win: every agent is found.",
        "assassin": "Both lose: an assassin was touched.",
        "time": "Both lose: time ran out, and a guess in sudden death missed.",
        "forfeit": "Both lose: a player forfeited.",
    }[outcome.reason]
