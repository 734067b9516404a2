"""The games that a report lets its reader step through. They are few, so the page opens quickly."""

from collections import Counter
from typing import Any

from ...agents.narration import describe_outcome, narrate
from ...engine.game import Game
from ...engine.games.codenames.setup import CodenamesSetup
from ...engine.games.codenames.state import CodenamesState
from ...engine.games.decrypto.state import DecryptoState
from ...engine.rules import State
from ...engine.text import tidy
from ..stats.summary import Summary
from ..tags import describe_players

EARLIEST = 100  # of each tournament
TROUBLED = 20  # more of each, with a failure or an illegal clue
MOST = 600


class Gallery:
    def __init__(self) -> None:
        self.games: list[dict[str, Any]] = []
        self._taken: Counter[tuple[str, bool]] = Counter()

    def offer(self, game: Game, summary: Summary) -> None:
        name = summary.tag.name
        late = self._taken[name, False] >= EARLIEST
        if late and not (summary.incidents and self._taken[name, True] < TROUBLED):
            return
        if len(self.games) < MOST:
            self._taken[name, late] += 1
            self.games.append(_exhibit(game, summary))


def _exhibit(game: Game, summary: Summary) -> dict[str, Any]:
    setup, tag = game.setup, summary.tag
    assert game.outcome
    teams = " against ".join(tag.teams.values())
    flag = " ⚠" if summary.incidents else ""
    exhibit: dict[str, Any] = {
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
                "shown": _shown(step.state),
            }
            for step in narrate(game)
        ],
    }
    if isinstance(setup, CodenamesSetup):
        return exhibit | {"cards": list(zip(map(tidy, setup.words), setup.key, strict=True))}
    assert isinstance(game.state, DecryptoState)
    return exhibit | {
        "keywords": dict(zip(setup.senders, setup.keywords, strict=True)),
        "sent": [(sent.team, sent.code, sent.clues) for sent in game.state.history],
    }


def _shown(state: State) -> list[int] | int:
    """The covered cards, or the number of transmissions revealed."""
    return sorted(state.covered) if isinstance(state, CodenamesState) else len(state.history)
