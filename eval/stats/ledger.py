"""A tournament's summaries, kept as rows of integers: about 100 bytes a side."""

from array import array
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...engine.errors import RecordError
from ...engine.seats import Team, opponent
from ..lineups import ROLES
from ..tags import Tag
from .summary import ENDINGS, Counts, Incident, Summary

Column = NDArray[np.int64]
Mask = NDArray[np.bool_]

# Agents and teams stand in the rows as their place in `Ledger.names`.
_WHO = ("game", "deal", "home", "team", "rival", "giver", "receiver", "listener")
_COLUMNS = {name: at for at, name in enumerate((*_WHO, *Counts._fields))}
NOBODY = -1


@dataclass(frozen=True)
class Rows:
    """One row for each side of each game. `listener` is the opposing interceptor."""

    table: NDArray[np.int32]

    def __getitem__(self, column: str) -> Column:
        return self.table[:, _COLUMNS[column]].astype(np.int64)

    def __len__(self) -> int:
        return len(self.table)

    def where(self, keep: Mask) -> "Rows":
        return self if keep.all() else Rows(self.table[keep])

    def having(self, **values: int) -> "Rows":
        keep = np.ones(len(self), bool)
        for column, value in values.items():
            keep &= self.table[:, _COLUMNS[column]] == value
        return self.where(keep)

    @property
    def played(self) -> "Rows":
        """Without the games that ended in a forfeit."""
        return self.where(self["ending"] != ENDINGS.index("forfeit"))


class Ledger:
    """Nothing that it yields depends on the order in which games were added."""

    def __init__(self, first: Summary) -> None:
        self.tag, self.game, self.variant = first.tag, first.game, first.variant
        self.names = {name: at for at, name in enumerate(first.tag.agents)}
        self.games = 0
        self.incidents: Counter[Incident] = Counter()
        self.examples: dict[Incident, tuple[int, str]] = {}  # the earliest game, and its detail
        self.usage: Counter[tuple[str, str]] = Counter()
        self._seen = bytearray()
        self._cells = array("i")

    def has(self, game: int) -> bool:
        return game < len(self._seen) and bool(self._seen[game])

    def add(self, summary: Summary) -> None:
        tag = summary.tag
        same = (tag.agents, tag.format, tag.games, summary.variant)
        if same != (self.tag.agents, self.tag.format, self.tag.games, self.variant):
            raise RecordError(f"this game is from another run of the tournament '{tag.name}'")
        if self.has(tag.game):
            raise RecordError(f"game {tag.game + 1} of the tournament '{tag.name}' comes twice")
        self._seen.extend(bytes(max(0, tag.game + 1 - len(self._seen))))
        self._seen[tag.game] = 1
        self.games += 1
        for team, counts in summary.sides.items():
            self._cells.extend((tag.game, tag.deal, team == tag.home, *self._who(tag, team)))
            self._cells.extend(counts)
        self.incidents.update(summary.incidents)
        self.usage.update(summary.usage)
        for incident, detail in summary.details.items():
            example = (tag.game, detail)
            self.examples[incident] = min(example, self.examples.get(incident, example))

    def rows(self) -> Rows:
        table = np.frombuffer(self._cells, np.int32).reshape(-1, len(_COLUMNS))
        return Rows(table[np.argsort(table[:, 0], kind="stable")])

    def _who(self, tag: Tag, team: Team) -> list[int]:
        giver, receiver = ROLES[self.game][:2]
        names = (
            tag.teams[team],
            tag.teams.get(opponent(team)),
            tag.seats.get(f"{team} {giver}"),
            tag.seats.get(f"{team} {receiver}"),
            tag.seats.get(f"{opponent(team)} interceptor"),
        )
        return [NOBODY if n is None else self.names.setdefault(n, len(self.names)) for n in names]


class Ledgers(dict[str, Ledger]):
    """By tournament."""

    def add(self, summary: Summary) -> None:
        if summary.tag.name not in self:
            self[summary.tag.name] = Ledger(summary)
        self[summary.tag.name].add(summary)
