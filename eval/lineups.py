"""Who enters a tournament: an agent for a whole team, or one for each role."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..agents.roles import Agent
from ..engine.errors import InputError
from ..engine.seats import PlayerRole
from ..engine.text import tidy
from .pairings import joint_name

Player = str | Agent  # a spec, or an agent that is already built

_SECRET_OPTION = re.compile(r"(?i)\b([\w-]*(?:key|token|password|secret)\s*=\s*)[^,&\s]+")
_URL_LOGIN = re.compile(r"(?<=://)[^/@\s]+@")


@dataclass(frozen=True)
class Lineup:
    """A team. `agent` fills every role that is not given its own."""

    agent: Player = "default"
    spymaster: Player | None = None
    guesser: Player | None = None
    encryptor: Player | None = None
    decoder: Player | None = None
    interceptor: Player | None = None

    def player(self, role: PlayerRole) -> Player:
        own: Player | None = getattr(self, role)
        return self.agent if own is None else own

    def labels(self, roles: Sequence[PlayerRole]) -> list[str]:
        return [label_of(self.player(role)) for role in roles]


Entries = Player | Lineup | Sequence[Player | Lineup] | Mapping[str, Player | Lineup]


def label_of(player: Player) -> str:
    """The name that records and reports use. Keys and passwords are left out of it."""
    if not isinstance(player, str):
        return type(player).__name__
    return _URL_LOGIN.sub("", _SECRET_OPTION.sub(r"\1***", tidy(player)))


def named_lineups(entries: Entries, roles: Sequence[PlayerRole]) -> dict[str, Lineup]:
    """The entries by name. One without a name is named for its agents."""
    if isinstance(entries, Mapping):
        pairs = [(tidy(name), _lineup(entry)) for name, entry in entries.items()]
    else:
        several = isinstance(entries, Sequence) and not isinstance(entries, str)
        lineups = [_lineup(entry) for entry in (entries if several else [entries])]  # type: ignore
        pairs = [(joint_name(*lineup.labels(roles)), lineup) for lineup in lineups]
    if not pairs or not all(name for name, _ in pairs):
        raise InputError("a tournament needs at least one agent, and no agent's name can be blank")
    named: dict[str, Lineup] = {}
    for name, lineup in pairs:
        named[unused_name(name, named)] = lineup
    return named


def unused_name(name: str, taken: Mapping[str, object]) -> str:
    candidates = (name, *(f"{name} #{copy}" for copy in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def _lineup(entry: Player | Lineup) -> Lineup:
    return entry if isinstance(entry, Lineup) else Lineup(entry)
