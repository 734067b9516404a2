"""A variant as data: all that a host or the harness must know to seat, show and score a game."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal, TypeVar

from .errors import InputError
from .seats import PlayerRole, Team

LARGEST_TABLE = 28  # as in Codenames XXL

# An "agent" is a member of a Decrypto team, and a "player" holds a side of Duet's key.
PlaceRole = Literal["spymaster", "guesser", "agent", "interceptor", "player"]


@dataclass(frozen=True, slots=True)
class Place:
    """Where people sit: from `least` to `most` of them share one role on one team."""

    team: Team
    role: PlaceRole
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Grid:
    columns: int
    rows: int


@dataclass(frozen=True, slots=True)
class ScoreRange:
    low: int
    high: int
    better: Literal["lower", "higher"]

    @property
    def worst(self) -> int:
        return self.high if self.better == "lower" else self.low


@dataclass(frozen=True, kw_only=True)
class Variant:
    """Each game extends it with facts of its own."""

    game: str
    name: str
    title: str
    description: str  # one sentence for a player who is choosing
    roles: tuple[PlayerRole, ...]  # who gives clues, who reads them, and any others
    options: tuple[str, ...]  # the house options that apply
    timed_phases: tuple[str, ...]  # where a table's timer runs
    rounds: int  # the most turns or rounds that a game lasts
    teams: int = 2  # that move
    cooperative: bool = False  # the teams win or lose together
    grid: Grid | None = None
    score: ScoreRange | None = None
    deck: Literal["words", "pictures"] = "words"

    @property
    def cards(self) -> int:
        """How many a deal draws from the deck."""
        assert self.grid
        return self.grid.columns * self.grid.rows

    @property
    def places(self) -> tuple[Place, ...]:
        raise NotImplementedError

    @property
    def has_rivals(self) -> bool:
        """Whether one team plays against another."""
        return self.teams > 1 and not self.cooperative

    def off_limits(self, uncovered: Sequence[str]) -> Sequence[str]:
        """The cards that a clue may not name: none, where they are pictures."""
        return () if self.deck == "pictures" else uncovered

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"cards": self.cards, "places": [*map(asdict, self.places)]}


_Variant = TypeVar("_Variant", bound=Variant)


def named_variant(game: str | None, variants: Mapping[str, _Variant], name: str) -> _Variant:
    if name not in variants:
        problem = f"{game} has no variant" if game else "unknown variant"
        raise InputError(f"{problem} {str(name)[:40]!r}: choose {', '.join(variants)}")
    return variants[name]
