"""Who sits at a table, and how a game can end."""

from dataclasses import dataclass
from typing import Literal

Team = Literal["red", "blue", "white", "black", "north", "south"]  # Duet's two are partners
PlayerRole = Literal["spymaster", "guesser", "encryptor", "decoder", "interceptor"]
Role = Literal[PlayerRole, "host", "clock", "spectator"]
Policy = Literal["refuse", "penalise"]

_PAIRS: tuple[tuple[Team, Team], ...] = (("red", "blue"), ("white", "black"), ("north", "south"))
_OPPONENTS = {team: other for pair in _PAIRS for team, other in (pair, pair[::-1])}


def opponent(team: Team) -> Team:
    """The team across the table."""
    return _OPPONENTS[team]


@dataclass(frozen=True, slots=True)
class Seat:
    """A role on a team. Several people may share one, and one person may hold several."""

    team: Team | None
    role: Role

    def __str__(self) -> str:
        return f"{self.team} {self.role}" if self.team else self.role


HOST = Seat(None, "host")
CLOCK = Seat(None, "clock")
SPECTATOR = Seat(None, "spectator")

Ending = Literal[
    "agents",  # a team's last agent was covered
    "assassin",
    "turns",  # the limit of Codenames turns
    "interceptions",
    "miscommunications",
    "both",  # interceptions and miscommunications together
    "survived",  # a lone Decrypto team lasted every round
    "tiebreak-points",
    "tiebreak-keywords",
    "shared",
    "forfeit",
    "time",  # a bystander in Duet's sudden death
]


@dataclass(frozen=True, slots=True)
class Outcome:
    """`winner` is None for a draw or a shared win. In Duet it is "both", or None for a loss."""

    winner: Team | Literal["both"] | None
    reason: Ending
    score: int | None = None  # where the variant keeps one
