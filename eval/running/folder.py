"""A run's folder. Whenever the run stops, the folder holds its finished games."""

import json
import logging
import os
from array import array
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from itertools import chain, pairwise
from pathlib import Path
from time import monotonic
from typing import Any

from ...engine.errors import CluesmithError, InputError, RecordError
from ...engine.files import write_whole
from ...engine.records import load_record
from ..logged_calls import CALLS_FILE, parsed
from ..record_files import GAMES_FILE, MANIFEST_FILE, is_cut_short
from ..schedule import Schedule
from ..stats.summary import Summary, summarise
from ..tags import Tag, tag_of
from .arena import Job, Played
from .manifest import (
    changes,
    grows,
    is_upgrade,
    make_manifest,
    read_manifest,
    resumed,
    write_json,
)
from .upgrades import require_same_players

RESULTS_FILE = "results.json"
_SYNC_SECONDS = 1.0  # what a power cut can lose


log = logging.getLogger("cluesmith")


class RunFolder:
    def __init__(
        self, path: Path, schedules: Sequence[Schedule], games: FileIO, *, archived: bool
    ) -> None:
        """An `archived` run was finished by another version, whose results stay as they are."""
        self.path, self._schedules, self._games, self._archived = path, schedules, games, archived
        self._starts = [array("q", [0]) * schedule.games for schedule in schedules]
        self._size, self._kept, self._synced = 0, 0, monotonic()

    def recover(self, add: Callable[[Summary], None]) -> None:
        """Adds the games already played, and drops a last line that was cut short."""
        file, text = self.path / GAMES_FILE, b"\n"
        with file.open("rb") as stream:
            for line, text in enumerate(stream, 1):
                if is_cut_short(text):
                    self._games.truncate(self._size)
                    return
                if text.strip():
                    try:
                        self._recover_one(text, add)
                    except RecordError as error:
                        raise RecordError(
                            f"{file}, line {line}: {error}. Delete that line, and run again."
                        ) from None
                self._size += len(text)
        if not text.endswith(b"\n"):
            self._append(b"\n")

    def keep(self, played: Played) -> None:
        self._note(played.game)
        self._append(played.record.encode() + b"\n")

    def finish(self, results: dict[str, Any], counted: Sequence[int]) -> None:
        """Puts the games in order, so that the file is the same however it was played.

        Only the `counted` first games of each tournament stay.
        """
        os.fsync(self._games.fileno())
        self._games.close()
        if self._archived and (self.path / RESULTS_FILE).exists():
            return
        file = self.path / GAMES_FILE
        starts = array("q", chain(*(s[:n] for s, n in zip(self._starts, counted, strict=True))))
        if len(starts) < self._kept or any(a > b for a, b in pairwise(starts)):
            with suppress(OSError):  # With no room for a second copy, the order stays as it is.
                write_whole(file, _lines_at(file, starts))
        write_json(self.path / RESULTS_FILE, results)

    def _recover_one(self, text: bytes, add: Callable[[Summary], None]) -> None:
        game = load_record(text)
        tag = tag_of(game)
        at = next((at for at, s in enumerate(self._schedules) if tag and s.name == tag.name), None)
        if tag is None or at is None or game.outcome is None:
            raise RecordError("this game is not from this run")
        fixture = self._schedules[at].fixture(tag.game)
        if (fixture.setup, fixture.tag) != (game.setup, tag):
            raise RecordError("this game is not from this run")
        add(summarise(game, tag))
        self._note((at, tag.game))

    def _note(self, job: Job) -> None:
        self._starts[job[0]][job[1]] = self._size
        self._kept += 1

    def _append(self, data: bytes) -> None:
        try:
            left = memoryview(data)
            while left:
                left = left[self._games.write(left) :]
            if monotonic() - self._synced > _SYNC_SECONDS:
                os.fsync(self._games.fileno())
                self._synced = monotonic()
        except OSError as error:
            with suppress(OSError):
                self._games.truncate(self._size)
            raise CluesmithError(
                f"cannot write to {self.path / GAMES_FILE}: {error.strerror}. "
                "The finished games are kept: free some space, and run the same command again."
            ) from None
        self._size += len(data)


@contextmanager
def open_folder(path: Path, schedules: Sequence[Schedule]) -> Iterator[RunFolder]:
    """Refuses a folder that is in use, or that holds a run with other settings."""
    from filelock import FileLock, Timeout

    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file, and a run needs a folder")
    path.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            # The system frees this lock however its holder dies.
            stack.enter_context(FileLock(path / ".lock", timeout=0))
        except Timeout:
            raise InputError(f"another run is using {path} right now") from None
        archived = _claim(path, schedules)
        games = stack.enter_context(FileIO(path / GAMES_FILE, "a"))
        yield RunFolder(path, schedules, games, archived=archived)


def _claim(path: Path, schedules: Sequence[Schedule]) -> bool:
    """True for a run that another version of Cluesmith finished."""
    file, games, manifest = path / MANIFEST_FILE, path / GAMES_FILE, make_manifest(schedules)
    if file.exists() and not _was_refused_outright(path):
        if differing := changes(kept := read_manifest(file), manifest):
            raise InputError(
                f"{path} holds a run with other settings: {'; '.join(differing[:3])}. "
                "Resume it with those that began it, or use another folder. "
                "'cluesmith report' reads the games that it has."
            )
        longer = grows(kept, manifest)
        if is_upgrade(kept, manifest):
            if not longer and _is_finished(path, schedules):
                log.warning("This run is finished. Cluesmith %s began it.", kept.get("cluesmith"))
                return True
            require_same_players(path, schedules, kept, manifest)
            log.warning("Going on with a run that Cluesmith %s began.", kept.get("cluesmith"))
        if games.exists() and (longer or any(schedule.series for schedule in schedules)):
            _revise(games, schedules)
        if (manifest := resumed(kept, manifest)) != kept:
            (path / RESULTS_FILE).unlink(missing_ok=True)
            write_json(file, manifest)  # Last, so that the same command mends a stop midway.
    elif (games.exists() and games.stat().st_size) or (path / RESULTS_FILE).exists():
        raise InputError(
            f"{path} holds games or results but no {MANIFEST_FILE}: use another folder"
        )
    else:
        write_json(file, manifest)
    return False


def _is_finished(path: Path, schedules: Sequence[Schedule]) -> bool:
    """One that stopped once decided has fewer games than were planned."""
    needed, found = sum(schedule.games for schedule in schedules), 0
    with suppress(OSError, ValueError, LookupError, TypeError):
        needed = min(needed, json.loads((path / RESULTS_FILE).read_bytes())["games"])
    with suppress(FileNotFoundError), (path / GAMES_FILE).open("rb") as stream:
        found = sum(bool(text.strip()) and not is_cut_short(text) for text in stream)
    return found >= needed


def _was_refused_outright(path: Path) -> bool:
    """Whether no game was played and no call answered, so that a mended spec may begin again."""
    games, calls = path / GAMES_FILE, path / CALLS_FILE
    if not (calls.exists() and games.exists()) or games.stat().st_size:
        return False
    with calls.open("rb") as stream:
        return all(call.outcome == "failed" for call in map(parsed, stream) if call)


def _revise(file: Path, schedules: Sequence[Schedule]) -> None:
    """Gives each record its tournament's new length, and drops each series that is not whole."""
    named = {schedule.name: schedule for schedule in schedules}

    def read() -> Iterator[tuple[bytes, Any, tuple[str, range] | None]]:
        with file.open("rb") as stream:
            for text in stream:
                try:
                    record = json.loads(text)
                    tag = Tag.model_validate(record["info"]["tournament"])
                    yield text, record, (tag.name, named[tag.name].series_of(tag.game))
                except (ValueError, LookupError, TypeError, RecursionError):
                    yield text, None, None  # Recovery says what is wrong with it.

    def revised() -> Iterator[bytes]:
        for text, record, series in read():
            if series is None:
                yield text
            elif sizes[series] >= len(series[1]):
                tag = record["info"]["tournament"]
                tag["games"] = max(tag["games"], named[series[0]].games)
                yield json.dumps(record, separators=(",", ":")).encode() + b"\n"

    sizes = Counter(series for *_, series in read())
    write_whole(file, revised())


def _lines_at(file: Path, starts: Iterable[int]) -> Iterator[bytes]:
    with file.open("rb") as stream:
        for start in starts:
            stream.seek(start)
            yield stream.readline().removeprefix(BOM_UTF8)
