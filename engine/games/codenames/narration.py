"""Codenames in plain sentences."""

from ... import actions as act
from ...cards import place_of
from ...messages import say
from ...seats import Outcome, Seat, opponent
from ...text import shown, shown_list
from .setup import CodenamesSetup
from .state import CodenamesState

_IDENTITIES = {
    "red": say("a red agent"),
    "blue": say("a blue agent"),
    "bystander": say("a bystander"),
    "assassin": say("the assassin"),
}


def deal(setup: CodenamesSetup) -> tuple[str, ...]:
    cards = list(zip(setup.words, setup.key, strict=True))
    return tuple(
        f"{side.capitalize()}: {shown_list(word for word, was in cards if was == side)}"
        for side in (setup.starts, opponent(setup.starts), "bystander", "assassin")
        if side in setup.key
    )


def deed(who: str, seat: Seat, action: act.Action, before: CodenamesState) -> str | None:
    match action:
        case act.Allow(True):
            return say("{who*} allows the clue.", who=who)
        case act.Allow():
            return say("{who*} does not allow the clue.", who=who)
        case act.Guess(word):
            return say("{who*} guesses {card}: {identity*}.", who=who, **_card(word, before.setup))
        case act.Cover(str(word)):
            return say("{who*} covers {card}: {identity*}.", who=who, **_card(word, before.setup))
        case act.Cover():
            return say("{who*} covers nothing.", who=who)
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


def _card(typed: str, setup: CodenamesSetup) -> dict[str, str]:
    at = place_of(typed, setup.words)
    return {"card": shown(setup.words[at]), "identity": _IDENTITIES[setup.key[at]]}
