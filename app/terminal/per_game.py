"""What each game gives the terminal: `Play` for `cluesmith play`, `RealCards` for `hint`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from ...agents import Agent
from ...agents.narration import Step, describe_reasons
from ...engine import Game, GiveClue, Move, Seat
from ...engine.rules import Setup, game_module, rules_of
from ...engine.seats import Team
from ...engine.variants import Variant
from ..companion import Companion
from . import games
from .loading import Loading
from .screen import Screen

Line = tuple[str, str]  # text and style
Position = Seat | Team  # what a person takes: one seat, or a part in all of a team's seats

_Setup = TypeVar("_Setup", bound=Setup)
_State = TypeVar("_State")
_View = TypeVar("_View")
_Companion = TypeVar("_Companion", bound=Companion)


class Play(ABC, Generic[_Setup, _State, _View]):
    help: tuple[str, ...]
    default_position: str
    roles_rotate = False  # among a team's players, so that several people may join one team

    def prepare(self, setup: _Setup, positions: Sequence[str]) -> Setup:
        """The deal as it suits the people, given the positions that they named."""
        return rules_of(setup.game).for_people(setup)

    @abstractmethod
    def positions(self, setup: _Setup) -> tuple[Position, ...]:
        """All that a person may choose from."""

    def everyone(self, setup: _Setup) -> tuple[Position, ...]:
        """A position for each person, where no bot plays."""
        return self.positions(setup)

    def mover(self, people: Sequence[int], seat: Seat, state: _State) -> int | None:
        """Which of a team's people moves for this seat now. None is for a bot."""
        return people[0]

    def sees_secrets(self, seat: Seat) -> bool:
        return True

    @abstractmethod
    def take_turn(self, screen: Screen, game: Game, view: _View) -> Game | None:
        """The game after a person's move. None lets another seat that may move go first."""

    @abstractmethod
    def news(self, before: _State, move: Move, after: _State) -> Iterator[Line]:
        """What everyone may hear of a move."""

    @abstractmethod
    def show_secrets(self, screen: Screen, setup: _Setup, view: _View) -> None:
        """From a spectator's view of the finished game."""

    def explain(self, move: Move, step: Step) -> Iterable[str] | None:
        """What to say of a move once the game is over. None leaves the move out."""
        if move.note and isinstance(move.action, GiveClue):
            return (*step.events, *describe_reasons(move, alternatives=False))
        return None


class RealCards(ABC, Generic[_Companion]):
    jobs: tuple[str, ...]  # for `--as`
    ends_with_secrets = True

    @abstractmethod
    def set_up(self, screen: Screen, job: str, variant: Variant) -> _Companion: ...

    @abstractmethod
    def cards(self, companion: _Companion) -> Sequence[str]: ...

    @abstractmethod
    def help(self, companion: _Companion) -> tuple[str, ...]: ...

    @abstractmethod
    def step(self, screen: Screen, companion: _Companion, bot: Loading[Agent]) -> _Companion: ...

    def correct(self, screen: Screen, companion: _Companion, card: str, right: str) -> _Companion:
        return companion.correct(card, right)

    @abstractmethod
    def say_result(self, screen: Screen, companion: _Companion) -> None:
        """With no secret, since the move that ended the game may have been a slip."""

    @abstractmethod
    def show_secrets(self, screen: Screen, companion: _Companion, bot: Loading[Agent]) -> None: ...


def play_of(game: str) -> Play[Any, Any, Any]:
    found: Play[Any, Any, Any] = game_module(games.__name__, game).PLAY
    return found


def real_cards_of(game: str) -> RealCards[Any]:
    found: RealCards[Any] = game_module(games.__name__, game).REAL_CARDS
    return found
