"""The variants of Codenames. Another grid or key is one more entry of `VARIANTS`."""

from dataclasses import astuple, dataclass
from typing import Literal

from ...messages import say
from ...seats import PlayerRole, Team
from ...variants import LARGEST_TABLE, Grid, Place, ScoreRange, Variant


@dataclass(frozen=True, slots=True)
class KeyCounts:
    starting: int  # the agents of the team that starts
    second: int
    bystanders: int
    assassins: int


@dataclass(frozen=True, kw_only=True)
class CodenamesVariant(Variant):
    game: str = "codenames"
    roles: tuple[PlayerRole, ...] = ("spymaster", "guesser")
    options: tuple[str, ...] = ("multi_word", "hyphens", "no_repeats")
    timed_phases: tuple[str, ...] = ("clue", "guess", "cover")
    rounds: int = 50
    grid: Grid = Grid(5, 5)
    key: KeyCounts = KeyCounts(9, 8, 7, 1)
    caps_guesses: bool = True  # at one more than the clue's number
    # For a lone team: after each turn, its spymaster covers an opposing agent.
    covers_each_turn: bool = False
    scored_by: Literal["turns", "opposing agents left"] | None = None

    def __post_init__(self) -> None:
        if sum(astuple(self.key)) != self.cards or self.key.starting <= self.key.second:
            raise ValueError("a key fills the grid, and gives the starting team more agents")

    @property
    def places(self) -> tuple[Place, ...]:
        teams: tuple[Team, ...] = ("red", "blue")
        guessers = LARGEST_TABLE // self.teams - 1
        return tuple(
            place
            for team in teams[: self.teams]
            for place in (Place(team, "spymaster", 1, 1), Place(team, "guesser", 1, guessers))
        )


VARIANTS = {
    variant.name: variant
    for variant in (
        CodenamesVariant(
            name="classic",
            title=say("Classic"),
            description=say("Two teams race to find their agents."),
        ),
        CodenamesVariant(
            name="co-op",
            title=say("Co-op"),
            description=say(
                "One team finds its agents before the opposing ones run out: one goes after "
                "each turn."
            ),
            teams=1,
            covers_each_turn=True,
            scored_by="opposing agents left",
            score=ScoreRange(0, 8, "higher"),
        ),
        CodenamesVariant(
            name="single-team",
            title=say("Single-team"),
            description=say("One team finds its agents in as few turns as it can."),
            teams=1,
            rounds=25,
            scored_by="turns",
            score=ScoreRange(1, 25, "lower"),
        ),
        CodenamesVariant(
            name="pictures",
            title=say("Pictures"),
            description=say("Two teams, on 20 picture cards. A clue may name what is pictured."),
            grid=Grid(5, 4),
            key=KeyCounts(8, 7, 4, 1),
            deck="pictures",
        ),
        CodenamesVariant(
            name="family",
            title=say("Family"),
            description=say("Two teams, on 16 cards with no assassin."),
            grid=Grid(4, 4),
            key=KeyCounts(6, 5, 5, 0),
        ),
    )
}
