"""A game in progress or finished: its deal, its moves, and the state that they lead to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Discriminator

from .actions import Action, Call
from .rules import Rules, Setup, State, View, rules_of
from .seats import Outcome, Seat, Team
from .variants import Variant

FaultKind = Literal["crash", "timeout", "flood", "malformed", "illegal", "unavailable"]


@dataclass(frozen=True, slots=True)
class Fault:
    """A failed try at a move."""

    kind: FaultKind
    detail: str


@dataclass(frozen=True, slots=True)
class Move:
    """`note` is a bot's whole answer, reasons included. It is a secret until the game ends."""

    seat: Seat
    action: Annotated[Action, Discriminator("kind")]
    note: dict[str, Any] | None = None
    faults: tuple[Fault, ...] = ()
    call: Call | None = None  # filled in by the game


@dataclass(frozen=True, slots=True)
class Game:
    """Frozen: each move gives a new game. `info` is free-form JSON that travels in the record."""

    state: State
    moves: tuple[Move, ...] = ()
    info: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def start(cls, setup: Setup, info: Mapping[str, Any] | None = None) -> "Game":
        return cls(rules_of(setup.game).start(setup), info=info or {})

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def rules(self) -> Rules:
        return rules_of(self.setup.game)

    @property
    def variant(self) -> Variant:
        return self.setup.facts

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.state.waiting

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def payoff(self, team: Team) -> float | None:
        """1 for a win, 0 for a loss, a half for a draw, and None until the game ends."""
        return None if self.outcome is None else self.rules.payoff(self.outcome, team)

    def view(self, seat: Seat) -> View:
        return self.state.view(seat)

    def play(self, seat: Seat, action: Action) -> "Game":
        """The game after an action. Raises an ActionError if it is refused."""
        return self.apply(Move(seat, action))

    def apply(self, move: Move) -> "Game":
        if move.call is None and (call := self.state.call(move.seat, move.action)):
            move = replace(move, call=call)
        state = self.state.step(move.seat, move.action, move.call)
        return Game(state, (*self.moves, move), self.info)

    def with_info(self, **info: Any) -> "Game":
        return replace(self, info={**self.info, **info})

    def rewind(self, moves: int) -> "Game":
        """The game as it stood after that many moves."""
        game = Game.start(self.setup, self.info)
        for move in self.moves[:moves]:
            game = game.apply(move)
        return game

    def steps(self) -> Iterator[tuple[Move, State]]:
        """Each move, with the state after it."""
        state = Game.start(self.setup).state
        for move in self.moves:
            state = state.step(move.seat, move.action, move.call)
            yield move, state
