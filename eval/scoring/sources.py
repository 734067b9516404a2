"""Reads any file or folder that `score` takes, as sets of rows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from ...engine.errors import InputError, RecordError
from ...engine.game import Game
from ...engine.languages import ENGLISH, language_of
from ..pairings import has_interceptors
from ..record_files import games_file, load_line, read_records
from ..tags import Tag, stand_in_tag, tag_of
from .decrypto_benchmark import benchmark_sheets, is_benchmark_game
from .decrypto_sheets import ONE_TEAM_VARIANTS, Sheet, played_sheets, sheet_of
from .played_turns import PlayedTurn, played_turns
from .recorded import RecordedGame, RecordedTurn, checked_rows, is_record, json_rows

Row = RecordedTurn | RecordedGame | PlayedTurn | Sheet


def read_sets(
    path: Path,
    *,
    language: str = ENGLISH,
    variant: str | None = None,
    giver: str | None = None,
    receiver: str | None = None,
) -> dict[str, Sequence[Row]]:
    """By the path, or where it holds several tournaments, by the path and each one's name."""
    if variant not in (None, *ONE_TEAM_VARIANTS):
        raise InputError(f"one team's games are replayed as {' or '.join(ONE_TEAM_VARIANTS)}")
    file = games_file(path) if path.is_dir() else path
    rest = json_rows(file)  # Read once, since it may be a pipe.
    if not (head := next(rest, None)):
        raise InputError(f"{file} has no rows")
    first, lines = head[1], chain([head], rest)
    sets: dict[str, Sequence[Row]]
    if is_record(first):
        sets = {name: rows for name, rows in _played(file, giver, receiver).items() if rows}
    elif giver or receiver:
        raise InputError(f"{path} does not say who played, so it takes no --giver or --receiver")
    elif is_benchmark_game(first):
        sets = {"": benchmark_sheets(file, lines, language, variant)}
    else:
        rows = checked_rows(file, lines, language)
        sets = {"": [sheet_of(r, variant) if isinstance(r, RecordedGame) else r for r in rows]}
    if not any(sets.values()):
        raise InputError(f"{path} holds no clue that was guessed at")
    return {f"{path}: {name}" if len(sets) > 1 else str(path): sets[name] for name in sets}


def _played(file: Path, giver: str | None, receiver: str | None) -> dict[str, list[Row]]:
    sets: dict[str, list[Row]] = defaultdict(list)
    variants: dict[str, str] = {}
    players: dict[str, None] = {}
    for place, (line, text) in enumerate(read_records(file)):
        game = load_line(file, line, text)
        try:
            tag = tag_of(game) or stand_in_tag(game, place)
            if variants.setdefault(tag.name, game.variant.name) != game.variant.name:
                raise RecordError(f"this game is from another run of the tournament '{tag.name}'")
            language_of(game.setup.options.language)
        except InputError as error:
            raise RecordError(f"{file}, line {line}: {error}") from None
        players |= dict.fromkeys(tag.seats.values())
        sets[tag.name] += _rows(game, tag, giver, receiver)
    if (giver or receiver) and not any(sets.values()):
        raise InputError(f"{file} has no such giver and receiver: it has {', '.join(players)}")
    return sets


def _rows(game: Game, tag: Tag, giver: str | None, receiver: str | None) -> Iterator[Row]:
    where = _group(game, tag), f"game {tag.game + 1}"
    if not has_interceptors(game.variant):
        for turn in played_turns(game, tag, *where):
            if giver in (None, turn.giver) and receiver in (None, turn.receiver):
                yield turn
        return
    for sheet in played_sheets(game, tag, *where):
        readers = {role: name for role, name in sheet.readers.items() if receiver in (None, name)}
        if readers and giver in (None, sheet.giver):
            yield replace(sheet, readers=readers)


def _group(game: Game, tag: Tag) -> str:
    """Games are not independent if they share a participant, a series or a deal."""
    if isinstance(study := game.info.get("study"), dict) and "participant" in study:
        return str(study["participant"])
    return f"series {tag.deal // tag.series + 1}" if tag.series else f"deal {tag.deal + 1}"
