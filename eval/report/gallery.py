"""The games that a report lets its reader step through. They are few, so the page opens quickly."""

from collections import Counter
from pathlib import Path
from typing import Any

from ...agents.narration import describe_outcome, narrate
from ...engine.game import Game
from ...engine.text import tidy
from ..logged_calls import GameName, calls_of
from ..stats.summary import Summary
from ..tags import describe_players
from .games import reporting_of

EARLIEST = 100  # of each tournament
TROUBLED = 20  # more of each, with a failure or an illegal clue
MOST = 600
CALL_CHARACTERS = 10_000_000  # of prompts and replies. Later calls are shown without them.


class Gallery:
    def __init__(self) -> None:
        self.games: list[dict[str, Any]] = []
        self._names: list[GameName] = []
        self._taken: Counter[tuple[str, bool]] = Counter()

    def offer(self, game: Game, summary: Summary) -> None:
        name = summary.tag.name
        late = self._taken[name, False] >= EARLIEST
        if late and not (summary.incidents and self._taken[name, True] < TROUBLED):
            return
        if len(self.games) < MOST:
            self._taken[name, late] += 1
            self.games.append(_exhibit(game, summary))
            self._names.append((name, summary.tag.game + 1))

    def add_calls(self, games_file: Path) -> None:
        """Puts the calls to language models under their moves, from the log beside the games."""
        calls, room = calls_of(games_file, self._names, messages=1), CALL_CHARACTERS
        for exhibit, name in zip(self.games, self._names, strict=True):
            for call in calls[name]:
                texts = list(call.texts(1))
                room -= sum(len(text) for _, text in texts)
                for step in exhibit["steps"][call.move - 1 : call.move]:
                    step.setdefault("calls", []).append([call.heading(), texts * (room >= 0)])


def _exhibit(game: Game, summary: Summary) -> dict[str, Any]:
    tag, reporting = summary.tag, reporting_of(game.variant)
    assert game.outcome
    teams = (" with " if game.variant.cooperative else " against ").join(tag.teams.values())
    flag = " ⚠" if summary.incidents else ""
    return reporting.viewer_deal(game.state) | {
        "tournament": tidy(tag.name),
        "title": tidy(f"Game {tag.game + 1}: {teams} ({game.outcome.reason}){flag}"),
        "players": describe_players(game),
        "outcome": describe_outcome(game),
        "steps": [
            {
                "team": step.seat.team,
                "text": step.text,
                "events": step.events,
                "reasons": step.reasons,
                "shown": reporting.viewer_position(step.state),
            }
            for step in narrate(game)
        ],
    }
