"""Reads records from a run folder, a games.jsonl or a single record, one game at a time."""

import codecs
import json
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..engine.errors import InputError, RecordError
from ..engine.game import Game
from ..engine.records import load_record
from ..engine.words import read_text_file
from .logged_calls import CALLS_FILE
from .tags import tag_of

GAMES_FILE, MANIFEST_FILE = "games.jsonl", "manifest.json"
MAX_RECORD_BYTES = 50_000_000

log = logging.getLogger("cluesmith")


def games_file(path: Path | str) -> Path:
    path = Path(path)
    file = path / GAMES_FILE if path.is_dir() else path
    if not file.exists():
        raise InputError(
            f"{path} holds no {GAMES_FILE}" if path.is_dir() else f"there is no {path}"
        )
    return file


def require_free_target(target: Path, sources: Iterable[Path]) -> None:
    """An export may not replace what it reads, or a part of the run that cannot be made again."""
    for file in map(games_file, sources):
        for kept in (file, *map(file.with_name, (CALLS_FILE, MANIFEST_FILE))):
            if target.exists() and kept.exists() and target.samefile(kept):
                raise InputError(f"{target} holds the recorded play: export to another file")


def read_games(path: Path | str) -> Iterator[Game]:
    """Each game of a run folder or a file of records, replayed."""
    file = games_file(path)
    for line, text in read_records(file):
        yield load_line(file, line, text)


def find_game(path: Path | str, number: int, tournament: str | None = None) -> Game:
    """The game at that place in the file, from 1, or with that number in a tournament."""
    file, count = games_file(path), 0
    names: dict[str, None] = {}
    for count, (line, text) in enumerate(read_records(file), 1):
        if tournament is None:
            if count == number:
                return load_line(file, line, text)
        elif tag := tag_of(game := load_line(file, line, text)):
            names[tag.name] = None
            if (tag.name, tag.game + 1) == (tournament, number):
                return game
    if tournament is None:
        raise InputError(f"there is no game {number}: {file} holds {count}")
    if tournament not in names:
        raise InputError(
            f"{file} has no tournament '{tournament}': it has {', '.join(names) or 'none'}"
        )
    raise InputError(f"{file} has no game {number} of the tournament '{tournament}'")


def load_line(file: Path, line: int, text: bytes) -> Game:
    try:
        return load_record(text)
    except RecordError as error:
        raise RecordError(f"{file}, line {line}: {error}") from None


def read_records(file: Path) -> Iterator[tuple[int, bytes]]:
    """Each record's line number and text. A last line that a stopped run cut short is left out."""
    if _needs_reading_whole(file):
        yield from _split(read_text_file(file, limit=MAX_RECORD_BYTES))
        return
    with file.open("rb") as stream:
        for line, text in enumerate(iter(lambda: stream.readline(MAX_RECORD_BYTES), b""), 1):
            if len(text) == MAX_RECORD_BYTES:
                raise RecordError(f"{file}, line {line}: a record is at most 50 MB")
            if line > 1 and is_cut_short(text):
                log.warning("The last line of %s is cut short, and was left out.", file)
            elif text.removeprefix(codecs.BOM_UTF8).strip():
                yield line, text


def is_cut_short(text: bytes) -> bool:
    return not text.endswith(b"\n") and bool(text.strip()) and not _is_json(text)


def _is_json(text: bytes) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _needs_reading_whole(file: Path) -> bool:
    """For a pretty-printed record, a JSON list of records, or text that is not UTF-8."""
    with file.open("rb") as stream:
        start = stream.read(1 << 20).removeprefix(codecs.BOM_UTF8).lstrip()
    line = start.split(b"\n")[0].rstrip()
    return not line.startswith(b'{"') or b"\0" in line or b"\r" in line


def _split(text: str) -> Iterator[tuple[int, bytes]]:
    decoder, at, line = json.JSONDecoder(), 0, 1
    while (start := json.decoder.WHITESPACE.match(text, at).end()) < len(text):  # type: ignore
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            value, at = None, len(text)  # load_record says what is wrong with it.
        if isinstance(value, list):
            yield from ((line, json.dumps(record).encode()) for record in value)
        else:
            yield line, text[start:at].encode()
        line += text.count("\n", start, at)
