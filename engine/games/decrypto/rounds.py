"""Who encrypts, and what ends a game. These need no secret, so hosts and real tables use them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from ...seats import Ending, Outcome, Team
from .variants import DecryptoVariant

DECISIVE_TOKENS = 2
_Player = TypeVar("_Player")


@dataclass(frozen=True, slots=True)
class Tokens:
    interceptions: int = 0
    miscommunications: int = 0


def encryptor(players: Sequence[_Player], round: int) -> _Player:
    """The role goes round a team in seating order, and the first player has round 1."""
    return players[(round - 1) % len(players)]


def ending(
    variant: DecryptoVariant, round: int, white: Tokens, black: Tokens
) -> Outcome | Literal["tiebreak"] | None:
    """After a whole round. None if play goes on, and "tiebreak" if the keywords must decide."""
    last = round >= variant.rounds
    claims: list[tuple[Team, Ending | None]] = [
        ("white", _claim(variant, white, black)),
        ("black", _claim(variant, black, white)),
    ]
    wins = [Outcome(team, why) for team, why in claims if why]
    if len(wins) == 1:
        return wins[0]
    if not wins and not last:
        return None
    if variant.lone_interceptor:
        return Outcome("white", "survived")
    lead = white.interceptions - white.miscommunications
    lead -= black.interceptions - black.miscommunications
    return Outcome("white" if lead > 0 else "black", "tiebreak-points") if lead else "tiebreak"


def _claim(variant: DecryptoVariant, own: Tokens, other: Tokens) -> Ending | None:
    """Why a team would win now, if it would."""
    caught, fumbled = own.interceptions, other.miscommunications
    if caught >= DECISIVE_TOKENS:
        return "both" if fumbled >= DECISIVE_TOKENS else "interceptions"
    if fumbled >= DECISIVE_TOKENS:
        return "miscommunications"
    return "both" if variant.tokens_add_up and caught + fumbled >= DECISIVE_TOKENS else None
