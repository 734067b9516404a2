"""A deal of Duet: the cards, and a key with two sides."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from ...cards import require_distinct
from ...decks import Notes, notes_for
from ...errors import InputError
from ...options import Options
from ...seats import Seat, Team, opponent
from ...variants import named_variant
from .variants import MAKE_UP, PLAYERS, VARIANTS, DuetVariant, Identity


@dataclass(frozen=True, slots=True)
class DuetSetup:
    """`key` holds North's side and then South's. With no `starts`, either gives the first clue."""

    words: tuple[str, ...]
    key: tuple[tuple[Identity, ...], tuple[Identity, ...]]
    starts: Team | None = None
    variant: str = "duet"
    options: Options = Options()
    game: Literal["duet"] = "duet"
    about: Notes = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        require_distinct(self.words, self.facts.cards)
        object.__setattr__(self, "about", notes_for(self.words, self.about))
        sizes = [len(side) for side in self.key]
        if sizes != [len(self.words)] * 2 or Counter(zip(*self.key, strict=True)) != MAKE_UP:
            raise InputError(
                "a Duet key has two sides of 9 agents, 13 bystanders and 3 assassins. They share "
                "3 agents and 1 assassin, and 1 assassin of each is an agent of the other"
            )
        if self.starts not in (None, *PLAYERS):
            raise InputError(f"Duet starts with north, south or either, not {self.starts!r}")

    @property
    def facts(self) -> DuetVariant:
        return named_variant(self.game, VARIANTS, self.variant)

    @property
    def tokens(self) -> int:
        return self.options.tokens or self.facts.tokens

    @property
    def teams(self) -> tuple[Team, ...]:
        """The two players, the starting one first."""
        return (self.starts, opponent(self.starts)) if self.starts else PLAYERS

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Each player both gives clues and guesses."""
        return tuple(Seat(team, role) for team in self.teams for role in self.facts.roles)

    def side(self, team: Team) -> tuple[Identity, ...]:
        return self.key[PLAYERS.index(team)]

    def finished(self, found: Collection[str]) -> tuple[Team, ...]:
        """The players whose side has no agent but those that are `found`."""

        def has_none_left(team: Team) -> bool:
            cards = zip(self.words, self.side(team), strict=True)
            return all(word in found for word, identity in cards if identity == "agent")

        return tuple(filter(has_none_left, PLAYERS))
