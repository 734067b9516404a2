"""Codenames in plain sentences."""

from ... import actions as act
from ...cards import place_of
from ...seats import Outcome, Seat, opponent
from ...text import shown, shown_list
from .setup import CodenamesSetup
from .state import CodenamesState


def deal(setup: CodenamesSetup) -> tuple[str, ...]:
    cards = list(zip(setup.words, setup.key, strict=True))
    return tuple(
        f"{side.capitalize()}: {shown_list(word for word, was in cards if was == side)}"
        for side in (setup.starts, opponent(setup.starts), "bystander", "assassin")
        if side in setup.key
    )


def deed(seat: Seat, action: act.Action, before: CodenamesState) -> str | None:
    match action:
        case act.Allow(allowed):
            return "allows the clue." if allowed else "does not allow the clue."
        case act.Guess(word):
            return f"guesses {_card(word, before.setup)}."
        case act.Cover(chosen):
            return "covers nothing." if chosen is None else f"covers {_card(chosen, before.setup)}."
    return None


def events(before: CodenamesState, after: CodenamesState) -> tuple[str, ...]:
    return ()


def outcome(setup: CodenamesSetup, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "A draw: the turns ran out."
    winner, loser = ("Red", "Blue") if outcome.winner == "red" else ("Blue", "Red")
    why = {
        "agents": f"every {winner} agent is covered",
        "assassin": f"{loser} touched the assassin",
        "turns": "the turns ran out",
        "forfeit": f"{loser} forfeited",
    }[outcome.reason]
    return f"{winner} wins: {why}." if outcome.winner in setup.teams else f"{loser} loses: {why}."


def _card(typed: str, setup: CodenamesSetup) -> str:
    at = place_of(typed, setup.words)
    identity = setup.key[at]
    name = {"bystander": "a bystander", "assassin": "the assassin"}.get(identity)
    return f"{shown(setup.words[at])}: {name or f'a {identity} agent'}"
