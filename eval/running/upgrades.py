"""A run that another version of Cluesmith began may go on only with the same players."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from ...agents.driver import next_move
from ...agents.making import make_agent
from ...agents.specs import builtin_of
from ...engine.errors import InputError, RecordError
from ...engine.game import Game
from ...engine.records import load_record
from ..lineups import Player, label_of
from ..record_files import GAMES_FILE
from ..schedule import Schedule
from ..tags import tag_of
from .manifest import changed_parts, own_lexicons

_CHECKED = 20  # games of each tournament


def require_same_players(
    path: Path, schedules: Sequence[Schedule], kept: dict[str, Any], wanted: dict[str, Any]
) -> None:
    players = (player for schedule in schedules for player, _ in schedule.needs())
    if found := obstacles(kept, wanted, players) or [
        *_changed_baselines(path / GAMES_FILE, schedules)
    ]:
        raise InputError(
            f"Cluesmith {kept.get('cluesmith')} began {path}, and more games would mix two "
            f"versions: {'; '.join(found[:3])}. Go on with that Cluesmith, or use another folder. "
            "'cluesmith report' reads the games that it has."
        )


def obstacles(kept: dict[str, Any], wanted: dict[str, Any], players: Iterable[Player]) -> list[str]:
    """Why new games could not be counted with the old ones, as far as the manifests tell."""
    found = ["'default' has changed"] * ("default" in map(builtin_of, players))
    own = own_lexicons(wanted)
    if wanted["lexicons"].items() - own.items() - kept["lexicons"].items():
        found.append("the shipped lexicon has changed")
    return found + changed_parts(kept, wanted | {"lexicons": own})


def _changed_baselines(games: Path, schedules: Sequence[Schedule]) -> Iterator[str]:
    """Asks them for their stored moves again.

    The benchmark version vouches for the shipped lexicon, and not for how a user's own reads the
    words that it lacks.
    """
    named, seen = {schedule.name: schedule for schedule in schedules}, Counter[str]()

    @cache
    def built(spec: str, name: str) -> Any:
        return make_agent(spec, lexicon=named[name].lexicon, block=named[name].block)

    for stored in _readable(games):
        if not (tag := tag_of(stored)) or tag.name not in named or seen[tag.name] == _CHECKED:
            continue
        seen[tag.name] += 1
        fixture, game = named[tag.name].fixture(tag.game), Game.start(stored.setup)
        for move in stored.moves:
            if builtin_of(spec := fixture.players.get(move.seat)):
                again = next_move(game, move.seat, built(str(spec), tag.name), seed=fixture.seed)
                if again.action != move.action:
                    yield f"'{label_of(str(spec))}' now plays game {tag.game + 1} differently"
                    return
            game = game.apply(move)


def _readable(games: Path) -> Iterator[Game]:
    with suppress(FileNotFoundError), games.open("rb") as stream:
        for text in stream:
            with suppress(RecordError):  # Recovery says what is wrong with it.
                yield load_record(text)
