"""Everything about a room that is stored."""

import json
import secrets
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, Self

from pydantic import BaseModel, InstanceOf, TypeAdapter

from ....agents.requests import PartnerRecord
from ....engine.game import Game
from ....engine.seats import Team
from ....engine.variants import Place, PlaceRole, Variant
from .settings import Level, Settings, Style

_NOTICES_KEPT = 30
_COMMANDS_KEPT = 32


def new_secret() -> str:
    """128 random bits, for a link or a token."""
    return secrets.token_urlsafe(16)


def fingerprint(token: str) -> str:
    """The hash that is stored for a token, so that a copy of the database reveals none."""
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
    role: PlaceRole
    person: int | None = None
    bot: Style | None = None
    level: Level | None = None  # the bot's, if the host has chosen one
    agent: str | None = None  # of the server's own, which then plays for the built-in bot

    @property
    def player(self) -> int | None:
        """The person who plays this chair now."""
        return None if self.bot else self.person


class Notice(BaseModel, frozen=True):
    id: int
    game: int
    text: str
    secret_seat: bool = False


class Partnership(BaseModel, frozen=True):
    """How a team's bots have been understood, in the games with just these people."""

    people: tuple[int, ...]
    record: PartnerRecord = PartnerRecord()


class UnreadWords(BaseModel, frozen=True):
    """Why the host's latest words were refused, and the choices that would settle it, if any."""

    reason: str
    option: str | None = None
    choices: tuple[tuple[str, str], ...] = ()


class Result(BaseModel, frozen=True):
    """How one of a room's games ended. People go by their members' ids."""

    number: int
    variant: str
    winner: str | None
    score: int | None
    players: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass
class Room:
    """The first member is its host. Changes go to a `draft`, which replaces it once stored."""

    id: str
    settings: Settings
    game: InstanceOf[Game] | None = None
    games: int = 0  # how many have been dealt
    own_words: tuple[str, ...] = ()
    own_notes: dict[str, str] = field(default_factory=dict)  # replaced whole, never edited
    own_remarks: tuple[str, ...] = ()  # on how the words were read
    own_edits: int = 0  # how often the words or their notes have changed
    unread_words: UnreadWords | None = None
    dealt: tuple[str, ...] = ()  # the cards that wait until their deck is spent
    members: list[Member] = field(default_factory=list)
    chairs: list[Chair] = field(default_factory=list)
    set_aside: tuple[Chair, ...] = ()  # those of variants tried since the last game
    movers: dict[int, str] = field(default_factory=dict)  # who made each of people's moves
    past: tuple[Result, ...] = ()
    encryptors: dict[Team, int] = field(default_factory=dict)  # this round's, by chair
    partnerships: dict[Team, Partnership] = field(default_factory=dict)
    notices: tuple[Notice, ...] = ()
    last_id: int = 0
    keeps_roles: bool = False  # nobody takes turns in a role
    participant: dict[str, Any] | None = None  # in a study; replaced whole, never edited

    @staticmethod
    def from_json(key: str, text: str, game: Game | None) -> "Room":
        stored = json.loads(text)
        for chair in stored.get("chairs", ()):
            if chair.get("bot") and chair.get("person") is None:
                chair.setdefault("level", "expert")  # Version 1 had this level alone.
        return _STORED.validate_python(stored | {"id": key, "game": game})

    def to_json(self) -> str:
        """Without the id and the game, which the store keeps in columns of their own."""
        return _STORED.dump_json(self, exclude={"id", "game"}).decode()

    def draft(self) -> Self:
        return replace(
            self,
            members=[member.model_copy() for member in self.members],
            chairs=[chair.model_copy() for chair in self.chairs],
            movers=dict(self.movers),
            encryptors=dict(self.encryptors),
            partnerships=dict(self.partnerships),
        )

    @property
    def variant(self) -> Variant:
        return self.settings.facts

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.outcome is None

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def announce(self, text: str, secret_seat: bool = False) -> None:
        notice = Notice(id=self.new_id(), game=self.games, text=text, secret_seat=secret_seat)
        self.notices = (*self.notices, notice)[-_NOTICES_KEPT:]

    def member(self, member: int | None) -> Member | None:
        return next((m for m in self.members if m.id == member), None)

    def member_with_token(self, token: str) -> Member | None:
        wanted = fingerprint(token)
        return next((m for m in self.members if m.fingerprint == wanted), None)

    def chair_of(self, member: int | None) -> Chair | None:
        return next((c for c in self.chairs if member is not None and c.person == member), None)

    def chairs_in(self, place: Place) -> list[Chair]:
        return [c for c in self.chairs if (c.team, c.role) == (place.team, place.role)]

    def host(self, present: frozenset[int]) -> int | None:
        """The earliest member who is connected, so that an absent host blocks no ruling."""
        return next((m.id for m in self.members if m.id in present), None)


_STORED = TypeAdapter(Room)
