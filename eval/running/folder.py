"""A run's folder. Whenever the run stops, the folder holds its finished games."""

import json
import os
from array import array
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from itertools import chain, pairwise
from pathlib import Path
from time import monotonic
from typing import Any

from ...engine.errors import CluesmithError, InputError, RecordError
from ...engine.files import write_whole
from ...engine.records import load_record
from ..record_files import GAMES_FILE, is_cut_short
from ..schedule import Schedule
from ..stats.ledger import Ledgers
from ..stats.summary import summarise
from ..tags import tag_of
from .arena import Job, Played
from .manifest import MANIFEST_FILE, changes, make_manifest, read_manifest

RESULTS_FILE = "results.json"
_SYNC_SECONDS = 1.0  # what a power cut can lose


class RunFolder:
    def __init__(self, path: Path, schedules: Sequence[Schedule], games: FileIO) -> None:
        self.path, self._schedules, self._games = path, schedules, games
        self._starts = [array("q", [0]) * schedule.games for schedule in schedules]
        self._size, self._synced = 0, monotonic()

    def recover(self, ledgers: Ledgers) -> None:
        """Adds the games already played, and drops a last line that was cut short."""
        file, text = self.path / GAMES_FILE, b"\n"
        with file.open("rb") as stream:
            for line, text in enumerate(stream, 1):
                if is_cut_short(text):
                    self._games.truncate(self._size)
                    return
                if text.strip():
                    try:
                        self._recover_one(text, ledgers)
                    except RecordError as error:
                        raise RecordError(
                            f"{file}, line {line}: {error}. Delete that line, and run again."
                        ) from None
                self._size += len(text)
        if not text.endswith(b"\n"):
            self._append(b"\n")

    def keep(self, played: Played) -> None:
        self._note(played.job)
        self._append(played.record.encode() + b"\n")

    def finish(self, results: dict[str, Any]) -> None:
        """Puts the games in order, so that the file is the same however it was played."""
        os.fsync(self._games.fileno())
        self._games.close()
        file = self.path / GAMES_FILE
        starts = array("q", chain(*self._starts))
        if any(a > b for a, b in pairwise(starts)):
            with suppress(OSError):  # With no room for a second copy, the order stays as it is.
                write_whole(file, _lines_at(file, starts))
        write_whole(self.path / RESULTS_FILE, [_json(results)])

    def _recover_one(self, text: bytes, ledgers: Ledgers) -> None:
        game = load_record(text)
        tag = tag_of(game)
        at = next((at for at, s in enumerate(self._schedules) if tag and s.name == tag.name), None)
        if tag is None or at is None or game.outcome is None:
            raise RecordError("this game is not from this run")
        fixture = self._schedules[at].fixture(tag.game)
        if (fixture.setup, fixture.tag) != (game.setup, tag):
            raise RecordError("this game is not from this run")
        ledgers.add(summarise(game, tag))
        self._note((at, tag.game))

    def _note(self, job: Job) -> None:
        self._starts[job[0]][job[1]] = self._size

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
        _claim(path, make_manifest(schedules))
        yield RunFolder(path, schedules, stack.enter_context(FileIO(path / GAMES_FILE, "a")))


def _claim(path: Path, manifest: dict[str, Any]) -> None:
    file, games = path / MANIFEST_FILE, path / GAMES_FILE
    if file.exists():
        if differing := changes(read_manifest(file), manifest):
            raise InputError(
                f"{path} holds a run with other settings: {'; '.join(differing[:3])}. "
                "Resume it with the settings, lexicon and Cluesmith that began it, or use another "
                "folder. 'cluesmith report' reads the games that it has."
            )
    elif (games.exists() and games.stat().st_size) or (path / RESULTS_FILE).exists():
        raise InputError(
            f"{path} holds games or results but no {MANIFEST_FILE}: use another folder"
        )
    else:
        write_whole(file, [_json(manifest)])


def _json(data: dict[str, Any]) -> bytes:
    return json.dumps(data, indent=2).encode() + b"\n"


def _lines_at(file: Path, starts: Iterable[int]) -> Iterator[bytes]:
    with file.open("rb") as stream:
        for start in starts:
            stream.seek(start)
            yield stream.readline().removeprefix(BOM_UTF8)
