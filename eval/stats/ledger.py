"""A tournament's summaries, kept as rows of integers: about 100 bytes a side."""

from array import array
from collections import Counter, defaultdict

import numpy as np

from ...engine.errors import RecordError
from ...engine.seats import Team, opponent
from ..pairings import joint_name
from ..tags import Tag
from .rows import Rows
from .summary import Incident, Summary

# Agents and teams stand in the rows as their place in `Ledger.names`. `giver` and `receiver` are
# the side's two partners, and `interceptor` is the opposing one. `deal` is the unit of every
# interval: with series it numbers those, and `place` is the game's place in its own.
_WHO = ("game", "deal", "place", "home", "team", "rival", "giver", "receiver", "interceptor")
NOBODY = -1


class Ledger:
    """Collects one tournament's games. The order in which they come makes no difference."""

    def __init__(self, first: Summary) -> None:
        self.tag, self.variant, self.language = first.tag, first.variant, first.language
        self.names = {name: at for at, name in enumerate(first.tag.agents)}
        self.games = 0
        self.incidents: Counter[Incident] = Counter()
        self.examples: dict[Incident, tuple[int, str]] = {}  # the earliest game, and its detail
        self.usage: Counter[tuple[str, str]] = Counter()
        self.probes: defaultdict[tuple[str, str], list[tuple[int, float]]] = defaultdict(list)
        counted = next(iter(first.sides.values()))
        self._columns = {name: at for at, name in enumerate((*_WHO, *counted))}
        self._seen = bytearray()
        self._cells = array("i")

    def has(self, game: int) -> bool:
        return game < len(self._seen) and bool(self._seen[game])

    def add(self, summary: Summary) -> None:
        tag = summary.tag
        same = (tag.agents, tag.format, tag.games, tag.series, summary.variant, summary.language)
        if same != (
            self.tag.agents,
            self.tag.format,
            self.tag.games,
            self.tag.series,
            self.variant,
            self.language,
        ):
            raise RecordError(f"this game is from another run of the tournament '{tag.name}'")
        if self.has(tag.game):
            raise RecordError(f"game {tag.game + 1} of the tournament '{tag.name}' comes twice")
        self._seen.extend(bytes(max(0, tag.game + 1 - len(self._seen))))
        self._seen[tag.game] = 1
        self.games += 1
        deal, place = divmod(tag.deal, tag.series or 1)
        for agent, measure, share in summary.probes:
            self.probes[agent, measure].append((deal, share))
        for team, counts in summary.sides.items():
            self._cells.extend((tag.game, deal, place, team == tag.home, *self._who(tag, team)))
            self._cells.extend(counts.values())
        self.incidents.update(summary.incidents)
        self.usage.update(summary.usage)
        for incident, detail in summary.details.items():
            example = (tag.game, detail)
            self.examples[incident] = min(example, self.examples.get(incident, example))

    def rows(self) -> Rows:
        cells = np.frombuffer(self._cells, np.int32).reshape(-1, len(self._columns))
        return Rows(self._columns, cells[np.argsort(cells[:, 0], kind="stable")])

    def _who(self, tag: Tag, team: Team) -> list[int]:
        names: tuple[str | None, ...]
        if self.variant.cooperative:
            pair = tag.teams[team], tag.teams[opponent(team)]
            names = (joint_name(*pair), None, *pair, None)
        else:
            names = (
                tag.teams[team],
                tag.teams.get(opponent(team)),
                *(tag.seats.get(f"{team} {role}") for role in self.variant.roles[:2]),
                tag.seats.get(f"{opponent(team)} interceptor"),
            )
        return [NOBODY if n is None else self.names.setdefault(n, len(self.names)) for n in names]


class Ledgers(dict[str, Ledger]):
    """A ledger for each tournament, by its name."""

    def add(self, summary: Summary) -> None:
        if summary.tag.name not in self:
            self[summary.tag.name] = Ledger(summary)
        self[summary.tag.name].add(summary)
