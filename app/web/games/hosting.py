"""How a room hosts a game. A game's module overrides what differs, and names it `HOSTING`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, Literal

from ....engine.seats import Seat
from ....engine.variants import PlaceRole
from ..rooms.room import Chair, Room

# Seconds from a bot's turn to its move, at the normal pace.
READING = 5.0  # a new clue: time to read it, and to challenge it
THINKING = 3.0
FOLLOWING = 2.0


class Patience(Enum):
    """What a bot does while the game waits both for it and for a person in another seat."""

    GOES_AHEAD = auto()
    WAITS_IF_UNSURE = auto()  # until the person moves, or asks it to
    WAITS_UNTIL_ASKED = auto()
    MOVES_LAST = auto()


@dataclass(frozen=True)
class Chapter:
    """A heading in a game's story."""

    kind: Literal["turn", "round", "tiebreak", "sudden-death"]
    number: int | None = None


class Hosting:
    """`Any` stands for the game's own state or view."""

    secrets: ClassVar[Mapping[PlaceRole, str]]  # what each place sees, to follow "now sees"

    def seats_of(self, room: Room, chair: Chair) -> tuple[Seat, ...]:
        """The engine's seats that a chair plays. It gets the view of the first."""
        raise NotImplementedError

    def follow(self, room: Room, before: Any) -> None:
        """Keeps the room in step with its game: after a move, or with None after the deal."""

    def cards_in(self, view: Any) -> Sequence[str]:
        """The board, in order."""
        return ()

    def clued_words(self, view: Any) -> Sequence[str]:
        """The words that a clue-giver's clues are heard against."""
        return self.cards_in(view)

    def reader_of(self, giver: Seat) -> Seat:
        """The seat that a clue-giver's clues are meant for."""
        raise NotImplementedError

    def chapter(self, state: Any) -> Chapter:
        """Where the next move belongs in the story."""
        raise NotImplementedError

    def findings(self, state: Any) -> dict[str, Any]:
        """The fields that this game adds to its story."""
        return {}

    def pause(self, view: Any) -> float:
        """The seconds that a bot leaves before its move."""
        raise NotImplementedError

    def patience(self, view: Any) -> Patience:
        return Patience.GOES_AHEAD

    def timer_stage(self, view: Any) -> str:
        """The timer starts again whenever this changes."""
        return f"{len(view.history)} {view.phase}"
