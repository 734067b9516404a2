"""Duet's one variant, and the make-up that all its keys share."""

from dataclasses import dataclass
from typing import Literal

from ...messages import say
from ...options import RANGES
from ...seats import PlayerRole, Team
from ...variants import LARGEST_TABLE, Grid, Place, ScoreRange, Variant

Identity = Literal["agent", "bystander", "assassin"]

PLAYERS: tuple[Team, Team] = ("north", "south")

# How many cards are this on one side of the key, and that on the other.
MAKE_UP: dict[tuple[Identity, Identity], int] = {
    ("agent", "agent"): 3, ("agent", "bystander"): 5, ("agent", "assassin"): 1,
    ("bystander", "agent"): 5, ("bystander", "bystander"): 7, ("bystander", "assassin"): 1,
    ("assassin", "agent"): 1, ("assassin", "bystander"): 1, ("assassin", "assassin"): 1,
}  # fmt: skip
AGENTS = sum(count for sides, count in MAKE_UP.items() if "agent" in sides)
AGENTS_A_SIDE = sum(count for (own, _), count in MAKE_UP.items() if own == "agent")
MOST_TOKENS = RANGES["tokens"][1]


def best_score(tokens: int) -> int:
    """Both players pass at once, and find every agent in sudden death."""
    return 3 * tokens - 1


@dataclass(frozen=True, kw_only=True)
class DuetVariant(Variant):
    game: str = "duet"
    roles: tuple[PlayerRole, ...] = ("spymaster", "guesser")
    options: tuple[str, ...] = ("multi_word", "hyphens", "no_repeats", "tokens", "mistakes")
    timed_phases: tuple[str, ...] = ("clue", "guess")
    rounds: int = MOST_TOKENS
    cooperative: bool = True
    grid: Grid = Grid(5, 5)
    score: ScoreRange = ScoreRange(-1, best_score(MOST_TOKENS), "higher")
    caps_guesses: bool = False
    agents: int = AGENTS
    tokens: int = 9  # unless the option sets them

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(Place(team, "player", 1, LARGEST_TABLE // 2) for team in PLAYERS)


VARIANTS = {
    "duet": DuetVariant(
        name="duet",
        title="Duet",
        description=say(
            "Two partners give each other clues, to find 15 agents before time runs out."
        ),
    )
}
