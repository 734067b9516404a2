"""What a browser may send on a room's WebSocket. No message names a seat to act for."""

from typing import Annotated, Literal

from pydantic import BaseModel, Discriminator, Field, InstanceOf, TypeAdapter

from ....agents.requests import Text
from ....engine import actions as act
from ....engine.decks import Deck
from ....engine.seats import Team
from ....engine.variants import PlaceRole
from .room import UnreadWords
from .settings import Level, Settings, Style

# Timeout is missing on purpose: only the server acts as the clock.
PersonsAction = Annotated[
    act.GiveClue
    | act.Allow
    | act.Guess
    | act.EndTurn
    | act.Pass
    | act.Cover
    | act.Transmit
    | act.GuessCode
    | act.GuessKeywords
    | act.Challenge
    | act.Ruling
    | act.Forfeit,
    Discriminator("kind"),
]


class _Message(BaseModel, frozen=True, extra="forbid"):
    pass


class Hello(_Message, frozen=True):
    """The first message. Without a token the connection sees only what is public."""

    type: Literal["hello"]
    token: str = Field("", max_length=100)


class Ping(_Message, frozen=True):
    type: Literal["ping"]


class Draft(_Message, frozen=True):
    """Clues as they are being typed: judged now, and sent as they stand if time runs out."""

    type: Literal["draft"]
    at: str
    clues: tuple[Text, ...] = Field(min_length=1, max_length=3)


class Point(_Message, frozen=True):
    """The card that a guesser has selected, but not confirmed."""

    type: Literal["point"]
    at: str
    card: int | None = Field(ge=0)


class AskBot(_Message, frozen=True):
    """Lets a bot that is waiting for the sender move first."""

    type: Literal["ask-bot"]
    at: str


class _Command(_Message, frozen=True):
    """A change to the room. A second command with the same `id` is acknowledged and not applied."""

    id: str = Field(min_length=1, max_length=40)
    game: int  # which of the room's games the sender was looking at


class Play(_Command, frozen=True):
    type: Literal["play"]
    at: str
    action: PersonsAction
    accepts_penalty: bool = True  # If not, a clue that would be penalised is refused.


class Sit(_Command, frozen=True):
    type: Literal["sit"]
    team: Team
    role: PlaceRole


class AddBot(_Command, frozen=True):
    type: Literal["add-bot"]
    team: Team
    role: PlaceRole
    style: Style = "balanced"


class OnChair(_Command, frozen=True):
    type: Literal["take-over", "stand-in", "clear"]
    chair: int
    style: Style = "balanced"


class SetLevel(_Command, frozen=True):
    type: Literal["level"]
    chair: int
    level: Level


class SetAgent(_Command, frozen=True):
    type: Literal["agent"]
    chair: int
    name: Text


class Fill(_Command, frozen=True):
    type: Literal["fill"]
    style: Style = "balanced"


class Configure(_Command, frozen=True):
    type: Literal["configure"]
    settings: Settings


class SetWords(_Command, frozen=True):
    type: Literal["words"]
    text: str


class ReadWords(_Command, frozen=True):
    """The server's own command, once it has read a paste or a file."""

    words: InstanceOf[Deck] | UnreadWords


class SetNote(_Command, frozen=True):
    type: Literal["note"]
    card: Text
    text: str


class Plain(_Command, frozen=True):
    type: Literal["stand", "start", "rematch", "lobby", "keep-words"]


Command = (
    Play
    | Sit
    | AddBot
    | OnChair
    | SetLevel
    | SetAgent
    | Fill
    | Configure
    | SetWords
    | SetNote
    | Plain
)
Message = Ping | Draft | Point | AskBot | Command
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Discriminator("type")])
