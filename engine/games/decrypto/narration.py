"""Decrypto in plain sentences."""

from ... import actions as act
from ...codes import format_code
from ...messages import say
from ...seats import Outcome, Seat
from ...text import shown
from .setup import DecryptoSetup
from .state import DecryptoState

_FATES = {  # by whether a code was miscommunicated, and whether it was intercepted
    (False, False): say("{team*}'s code was {code}: decoded."),
    (False, True): say("{team*}'s code was {code}: decoded, and intercepted."),
    (True, False): say("{team*}'s code was {code}: miscommunicated."),
    (True, True): say("{team*}'s code was {code}: miscommunicated, and intercepted."),
}


def deal(setup: DecryptoSetup) -> tuple[str, ...]:
    return tuple(
        f"{team.capitalize()}: "
        + ", ".join(f"{slot} {shown(word)}" for slot, word in enumerate(words, 1))
        for team, words in zip(setup.senders, setup.keywords, strict=True)
    )


def deed(who: str, seat: Seat, action: act.Action, before: DecryptoState) -> str | None:
    match action:
        case act.Transmit(clues):
            return say("{who*} sends {clues,}.", who=who, clues=_quoted(clues))
        case act.GuessCode(code):
            return say("{who*} guesses {code}.", who=who, code=format_code(code))
        case act.GuessKeywords(words):
            named = _quoted(tuple(map(shown, words)))
            return say("{who*} names the keywords {words,}.", who=who, words=named)
    return None


def events(before: DecryptoState, after: DecryptoState) -> tuple[str, ...]:
    named = after.keyword_guesses[len(before.keyword_guesses) :]
    told = [say("{right#} of 4 right.", right=right) for _, _, right in named]
    for sent in after.pending:
        if sent.timed_out and all(sent.team != earlier.team for earlier in before.pending):
            team, clues = sent.team.capitalize(), _quoted(sent.clues)
            told.append(say("{team*}'s clues go out as {clues,}.", team=team, clues=clues))
    for sent in after.history[len(before.history) :]:
        fate = _FATES[bool(sent.miscommunicated), bool(sent.caught)]
        told.append(say(fate, team=sent.team.capitalize(), code=format_code(sent.code or ())))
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
    return ", ".join(say('"{clue}"', clue=clue) if clue else say("(blank)") for clue in clues)
