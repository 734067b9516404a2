"""How a recorded game would have ended against another interceptor."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...engine.actions import Code
from ...engine.games.decrypto.rounds import Tokens, ending
from .decrypto_sheets import Sheet

INTERCEPTOR_WON, TEAM_WON, TIEBREAK, UNFINISHED = RESULTS = (
    *("interceptor_won", "team_won"),
    "keyword_tiebreak",  # level on points
    "unfinished",  # the record stops before the replay ends
)


@dataclass(frozen=True)
class Replay:
    result: str
    rounds: int
    ending: str | None = None


def replay(sheet: Sheet, interceptions: Mapping[int, Code]) -> Replay | None:
    """All else stays as recorded. None if it needs an interception that is not there."""
    variant, rounds = sheet.variant, sheet.rounds
    if not variant.lone_interceptor:
        rounds = rounds[: len(sheet.rivals)]
    caught = fumbled = 0
    for at, past in enumerate(rounds):
        if at + 1 >= variant.first_intercepted_round:
            if at not in interceptions:
                return None
            caught += interceptions[at] == past.code
        fumbled += at in sheet.illegal or sheet.guesses.get(("decoder", at), past.code) != past.code
        theirs = sheet.rivals[: at + 1]
        # The team stands as White. Between two teams the rules are the same for both colours.
        white = Tokens(sum(sent.caught for sent in theirs), fumbled)
        black = Tokens(caught, sum(sent.miscommunicated for sent in theirs))
        outcome = ending(variant, at + 1, white, black)
        if outcome == "tiebreak":
            return Replay(TIEBREAK, at + 1)
        if outcome:
            result = TEAM_WON if outcome.winner == "white" else INTERCEPTOR_WON
            return Replay(result, at + 1, outcome.reason)
    return Replay(UNFINISHED, len(rounds))
