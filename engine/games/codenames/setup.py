"""A deal of Codenames: the cards and the key."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from ...cards import require_distinct
from ...decks import Notes, notes_for
from ...errors import InputError
from ...options import Options
from ...seats import Seat, Team, opponent
from ...variants import named_variant
from .variants import VARIANTS, CodenamesVariant

Identity = Literal["red", "blue", "bystander", "assassin"]


@dataclass(frozen=True, slots=True)
class CodenamesSetup:
    words: tuple[str, ...]
    key: tuple[Identity, ...]
    variant: str = "classic"
    options: Options = Options()
    game: Literal["codenames"] = "codenames"
    about: Notes = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        require_distinct(self.words, self.facts.cards)
        object.__setattr__(self, "about", notes_for(self.words, self.about))
        key = self.facts.key
        wanted = Counter[str]({self.starts: key.starting, opponent(self.starts): key.second})
        wanted.update(bystander=key.bystanders, assassin=key.assassins)
        if Counter[str](self.key) != wanted:
            raise InputError(
                f"a key has {key.starting} and {key.second} agents, {key.bystanders} bystanders "
                f"and {key.assassins} assassin{'s' * (key.assassins != 1)}"
            )

    @property
    def facts(self) -> CodenamesVariant:
        return named_variant(self.game, VARIANTS, self.variant)

    @property
    def starts(self) -> Team:
        return "red" if self.key.count("red") > self.key.count("blue") else "blue"

    @property
    def teams(self) -> tuple[Team, ...]:
        """The teams that move, the starting one first."""
        return (self.starts, opponent(self.starts))[: self.facts.teams]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(team, role) for team in self.teams for role in self.facts.roles)

    def with_colours_swapped(self) -> "CodenamesSetup":
        swap: dict[Identity, Identity] = {"red": "blue", "blue": "red"}
        key = tuple(swap.get(identity, identity) for identity in self.key)
        return replace(self, key=key)
