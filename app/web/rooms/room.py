"""Everything about a room that is stored."""

import secrets
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal

from pydantic import BaseModel

from ....engine.game import Game
from ....engine.seats import Team
from ..story import tell
from .settings import Settings, Style

ChairRole = Literal["spymaster", "guesser", "agent", "interceptor"]
_NOTICES_KEPT = 30
_COMMANDS_KEPT = 32


def new_secret() -> str:
    """128 random bits, for a link or a token."""
    return secrets.token_urlsafe(16)


def fingerprint(token: str) -> str:
    """Tokens are stored as hashes, so a copy of the database seats nobody."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Member(BaseModel):
    id: int
    name: str
    fingerprint: str
    bound_to: int | None = None  # the chair whose secrets they have seen in this game
    applied: tuple[str, ...] = ()  # the ids of their latest commands

    def remember(self, command: str) -> None:
        self.applied = (*self.applied, command)[-_COMMANDS_KEPT:]


class Chair(BaseModel):
    """With both a person and a bot, the bot stands in until the person takes the chair back."""

    id: int
    team: Team
    role: ChairRole
    person: int | None = None
    bot: Style | None = None

    @property
    def player(self) -> int | None:
        """The person who plays this chair now."""
        return None if self.bot else self.person


class Notice(BaseModel, frozen=True):
    id: int
    game: int
    text: str
    secret_seat: bool = False


class Table(BaseModel):
    """The room apart from its game. The first member is its host."""

    settings: Settings
    own_words: tuple[str, ...] = ()
    members: list[Member] = []
    chairs: list[Chair] = []
    encryptors: dict[Team, int] = {}  # this round's, by chair
    notices: tuple[Notice, ...] = ()
    games: int = 0  # how many have been dealt
    last_id: int = 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def announce(self, text: str, secret_seat: bool = False) -> None:
        notice = Notice(id=self.new_id(), game=self.games, text=text, secret_seat=secret_seat)
        self.notices = (*self.notices, notice)[-_NOTICES_KEPT:]

    def member(self, member: int | None) -> Member | None:
        return next((m for m in self.members if m.id == member), None)

    def holder(self, token: str) -> Member | None:
        wanted = fingerprint(token)
        return next((m for m in self.members if m.fingerprint == wanted), None)

    def chair_of(self, member: int | None) -> Chair | None:
        return next((c for c in self.chairs if member is not None and c.person == member), None)

    def host(self, present: frozenset[int]) -> int | None:
        """While the host is away, whoever joined next stands in, so no ruling waits for ever."""
        return next((m.id for m in self.members if m.id in present), None)


@dataclass
class Room:
    """Changes are made to a `draft`, which takes the room's place once it is stored."""

    id: str
    table: Table
    game: Game | None = None

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.outcome is None

    def draft(self) -> "Room":
        table = self.table
        parts = {
            "members": [member.model_copy() for member in table.members],
            "chairs": [chair.model_copy() for chair in table.chairs],
            "encryptors": dict(table.encryptors),
        }
        return Room(self.id, table.model_copy(update=parts), self.game)

    @cached_property
    def story(self) -> dict[str, Any] | None:
        """The secrets and the bots' reasons, once the game has ended."""
        return tell(self.game) if self.game and self.game.outcome else None
