"""Which person holds which seat. Bots take the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...engine import Game, InputError, Seat
from ...engine.rules import Setup
from ...engine.text import tokens
from .per_game import Position, play_of

_SYNONYMS = {"operative": "guesser", "codemaster": "spymaster", "encrypter": "encryptor"}


@dataclass(frozen=True)
class Seating:
    people: tuple[Position, ...]

    @classmethod
    def parse(cls, names: Sequence[str], setup: Setup) -> "Seating":
        play = play_of(setup.game)
        if any(tokens(name) == ["all"] for name in names):
            return cls(play.everyone(setup))
        people: list[Position] = []
        for name in names or [play.default_position]:
            position = _position(name, play.positions(setup), setup)
            # People who share every move count as one.
            if position not in people or (play.roles_rotate and not isinstance(position, Seat)):
                people.append(position)
        return cls(tuple(people))

    @property
    def names(self) -> tuple[str, ...]:
        """As `parse` reads them."""
        return tuple(map(str, self.people))

    def holder(self, game: Game, seat: Seat) -> int | None:
        """The person who makes this seat's move now, or None for a bot."""
        if seat in self.people:
            return self.people.index(seat)
        members = [at for at, position in enumerate(self.people) if position == seat.team]
        return play_of(game.setup.game).mover(members, seat, game.state) if members else None

    def plays_with_people(self, setup: Setup, seat: Seat) -> bool:
        """Whether a bot in this seat wins when some person does."""
        teams = {who.team if isinstance(who, Seat) else who for who in self.people}
        return setup.facts.cooperative or seat.team in teams

    def name_of(self, person: int) -> str:
        position = self.people[person]
        if isinstance(position, Seat):
            return f"the {position}"
        if self.people.count(position) == 1:
            return f"{position.capitalize()}'s player"
        return f"{position.capitalize()}'s player {self.people[: person + 1].count(position)}"


def _position(name: str, positions: Sequence[Position], setup: Setup) -> Position:
    words = {_SYNONYMS.get(word, word) for word in tokens(name)}
    teams = [position for position in positions if not isinstance(position, Seat)]
    seats = [position for position in positions if isinstance(position, Seat)]
    for team in teams:
        if words == {team}:
            return team
    # A role alone means the first team's.
    for seat in sorted(seats, key=lambda seat: seat.team != setup.teams[0]):
        if words in ({seat.role}, {seat.team, seat.role}):
            return seat
    choices = ", ".join([*teams, *sorted(f"{seat.team}-{seat.role}" for seat in seats)])
    raise InputError(f"this game has no seat {name[:40]!r}: choose {choices} or all")
