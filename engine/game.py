"""A game in progress or finished: its deal, its moves, and the state that they lead to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import Discriminator

from .actions import Action, Call
from .codenames import CodenamesState, CodenamesView
from .decrypto import DecryptoState, DecryptoView
from .seats import Outcome, Seat
from .setups import CodenamesSetup, Setup

State = CodenamesState | DecryptoState
View = CodenamesView | DecryptoView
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
        if isinstance(setup, CodenamesSetup):
            return cls(CodenamesState(setup, setup.starts), info=info or {})
        return cls(DecryptoState(setup), info=info or {})

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.state.waiting

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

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
