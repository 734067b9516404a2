"""Which person holds which seat. Bots take the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...engine import CodenamesSetup, Game, InputError, Seat
from ...engine.games.decrypto.state import DecryptoState
from ...engine.rules import Setup
from ...engine.seats import Team, opponent
from ...engine.text import tokens

_ALSO = {"operative": "guesser", "codemaster": "spymaster", "encrypter": "encryptor"}


@dataclass(frozen=True)
class Seating:
    """A person has one seat, or is a member of a Decrypto team, whose roles rotate."""

    people: tuple[Seat | Team, ...]

    @classmethod
    def parse(cls, names: Sequence[str], setup: Setup) -> "Seating":
        if any(tokens(name) == ["all"] for name in names):
            if isinstance(setup, CodenamesSetup) or setup.variant != "standard":
                return cls(setup.seats)
            return cls(("white", "white", "black", "black"))
        default = "guesser" if isinstance(setup, CodenamesSetup) else "white"
        people: list[Seat | Team] = []
        for place in (_place(name, setup) for name in names or [default]):
            if not (isinstance(place, Seat) and place in people):  # Guessers share their seat.
                people.append(place)
        return cls(tuple(people))

    @property
    def names(self) -> tuple[str, ...]:
        """As `parse` reads them."""
        return tuple(map(str, self.people))

    def holder(self, game: Game, seat: Seat) -> int | None:
        """The person who makes this seat's move now, or None for a bot."""
        if seat in self.people:
            return self.people.index(seat)
        members: list[int | None] = [at for at, who in enumerate(self.people) if who == seat.team]
        if not members or not isinstance(game.state, DecryptoState):
            return None
        if seat.role == "interceptor":
            return members[game.state.round % len(members)]
        members += [None] * (len(members) == 1)
        return members[(game.state.round - (seat.role == "encryptor")) % len(members)]

    def name_of(self, person: int) -> str:
        place = self.people[person]
        if isinstance(place, Seat):
            return f"the {place}"
        if self.people.count(place) == 1:
            return f"{place.capitalize()}'s player"
        return f"{place.capitalize()}'s player {self.people[: person + 1].count(place)}"


def with_named_team_playing(setup: Setup, names: Sequence[str]) -> Setup:
    """Where only one colour plays, it is the one that the seats name, whatever the deal gave."""
    if not isinstance(setup, CodenamesSetup) or len(setup.teams) == 2:
        return setup
    named = {word for name in names for word in tokens(name)}
    if opponent(setup.starts) not in named or setup.starts in named:
        return setup
    key = tuple("red" if was == "blue" else "blue" if was == "red" else was for was in setup.key)
    return replace(setup, key=key)  # type: ignore[arg-type]


def _place(name: str, setup: Setup) -> Seat | Team:
    words = {_ALSO.get(word, word) for word in tokens(name)}
    teams = () if isinstance(setup, CodenamesSetup) else setup.teams
    for team in teams:
        if words == {team}:
            return team
    # A role alone means the first team's.
    for seat in sorted(setup.seats, key=lambda seat: seat.team != setup.teams[0]):
        if words in ({seat.role}, {seat.team, seat.role}):
            return seat
    choices = ", ".join([*teams, *sorted(f"{seat.team}-{seat.role}" for seat in setup.seats)])
    raise InputError(f"this game has no seat {name[:40]!r}: choose {choices} or all")
