"""Decrypto in plain sentences."""

from ... import actions as act
from ...codes import format_code
from ...seats import Outcome, Seat
from ...text import shown, shown_list
from .setup import DecryptoSetup
from .state import DecryptoState


def deal(setup: DecryptoSetup) -> tuple[str, ...]:
    return tuple(
        f"{team.capitalize()}: "
        + ", ".join(f"{slot} {shown(word)}" for slot, word in enumerate(words, 1))
        for team, words in zip(setup.senders, setup.keywords, strict=True)
    )


def deed(seat: Seat, action: act.Action, before: DecryptoState) -> str | None:
    match action:
        case act.Transmit(clues):
            return f"sends {_quoted(clues)}."
        case act.GuessCode(code):
            return f"guesses {format_code(code)}."
        case act.GuessKeywords(words):
            return f"names the keywords {shown_list(word or '(blank)' for word in words)}."
    return None


def events(before: DecryptoState, after: DecryptoState) -> tuple[str, ...]:
    named = after.keyword_guesses[len(before.keyword_guesses) :]
    told = [f"{right} of 4 right." for _, _, right in named]
    for sent in after.pending:
        if sent.timed_out and all(sent.team != earlier.team for earlier in before.pending):
            told.append(f"{sent.team.capitalize()}'s clues go out as {_quoted(sent.clues)}.")
    for sent in after.history[len(before.history) :]:
        fate = "miscommunicated" if sent.miscommunicated else "decoded"
        caught = ", and intercepted" if sent.caught else ""
        code = format_code(sent.code or ())
        told.append(f"{sent.team.capitalize()}'s code was {code}: {fate}{caught}.")
    return tuple(told)


def outcome(setup: DecryptoSetup, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "The win is shared: the tiebreak is level."
    winner, loser = ("White", "Black") if outcome.winner == "white" else ("Black", "White")
    why = {
        "interceptions": f"two interceptions by {winner}",
        "miscommunications": f"two miscommunications by {loser}",
        "both": f"interceptions by {winner} and miscommunications by {loser}",
        "survived": f"{winner} lasted every round",
        "tiebreak-points": f"{winner} is ahead on tokens in the tiebreak",
        "tiebreak-keywords": f"{winner} named more keywords in the tiebreak",
        "forfeit": f"{loser} forfeited",
    }[outcome.reason]
    return f"{winner} wins: {why}."


def _quoted(clues: tuple[str, ...]) -> str:
    return ", ".join(f'"{clue}"' if clue else "(blank)" for clue in clues)
