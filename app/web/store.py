"""Rooms and practice games in SQLite. A save returns once it is on disk."""

import asyncio
import json
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout

from ...engine.errors import InputError
from ...engine.game import Game
from ...engine.messages import say
from ...engine.records import dump_record, load_record
from .limits import Refused

STORE_VERSION = 2  # Version 1 lacks only a table, and fields that have defaults.
FILE_NAME = "rooms.sqlite"
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,     -- 'room' or 'practice'
    touched REAL NOT NULL,  -- seconds since 1970
    state TEXT NOT NULL,    -- JSON
    record TEXT             -- the game, as `cluesmith replay` reads it
);
CREATE INDEX IF NOT EXISTS rooms_by_age ON rooms (touched);
CREATE TABLE IF NOT EXISTS past_games (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,    -- the room as the game ended
    record TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
PRAGMA user_version = {STORE_VERSION};
COMMIT;
"""

Kind = Literal["room", "practice"]
T = TypeVar("T")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Finished:
    """Goes with the save of a game that has ended, which then outlasts its room's next."""

    number: int
    state: str
    oldest_kept: int  # The room's games before this one are deleted.


@dataclass(frozen=True)
class _Save:
    key: str
    state: str
    game: Game | None
    finished: Finished | None
    found: Future[bool] = field(default_factory=Future)


class Store:
    """One thread does all the work, so writes keep their order and never stall the server."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(folder / "rooms.lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InputError(
                f"Another server is using {folder}: give this one its own --data."
            ) from None
        try:
            self._db = _open(folder / FILE_NAME)
        except BaseException:
            self._lock.release()
            raise
        self._thread = ThreadPoolExecutor(1, "store")
        self._unsaved: deque[_Save] = deque()

    async def add(self, kind: Kind, key: str, state: str, game: Game | None, most: int) -> None:
        def add() -> None:
            sql = "SELECT count(*) FROM rooms WHERE kind = ?"
            if self._db.execute(sql, (kind,)).fetchone()[0] >= most:
                raise Refused(
                    say("This server is full: it keeps {most#} games. Try later.", most=most), 503
                )
            row = (key, kind, time.time(), state, game and dump_record(game))
            self._db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", row)

        await self._run(add)

    async def save(
        self, key: str, state: str, game: Game | None, finished: Finished | None = None
    ) -> None:
        save = _Save(key, state, game, finished)
        self._unsaved.append(save)
        self._thread.submit(self._commit_unsaved)
        if not await _awaited(save.found):
            raise Refused("This game has expired.", 404)

    async def load(self, kind: Kind, key: str) -> tuple[str, Game | None] | None:
        sql = "SELECT state, record FROM rooms WHERE id = ? AND kind = ?"
        return await self._load(sql, key, kind)

    async def load_past(self, key: str, number: int) -> tuple[str, Game | None] | None:
        sql = "SELECT state, record FROM past_games WHERE room = ? AND number = ?"
        return await self._load(sql, key, number)

    async def keys(self, kind: Kind) -> list[str]:
        sql = "SELECT id FROM rooms WHERE kind = ?"
        return await self._run(lambda: [key for (key,) in self._db.execute(sql, (kind,))])

    async def past_records(self, key: str) -> list[str]:
        sql = "SELECT record FROM past_games WHERE room = ? ORDER BY number"
        return await self._run(lambda: [record for (record,) in self._db.execute(sql, (key,))])

    async def erase_past(self, key: str) -> None:
        """Deletes a room's past games, and leaves nothing deleted in the file or its log."""

        def erase() -> None:
            self._db.execute("DELETE FROM past_games WHERE room = ?", (key,))
            self._db.execute("VACUUM")
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

        await self._run(erase)

    async def latest(self, keys: Collection[str], most: int) -> list[str]:
        """Those of these rooms that exist, with the last to change first."""
        sql = """SELECT id FROM rooms WHERE id IN (SELECT value FROM json_each(?))
            ORDER BY touched DESC LIMIT ?"""
        wanted = (json.dumps(list(keys)), most)
        return await self._run(lambda: [key for (key,) in self._db.execute(sql, wanted)])

    async def expire(self, idle_seconds: float) -> Collection[str]:
        """Deletes what has not changed for that long, and says which."""

        def expire() -> set[str]:
            before = (time.time() - idle_seconds,)
            gone = {
                key for (key,) in self._db.execute("SELECT id FROM rooms WHERE touched < ?", before)
            }
            self._db.execute("DELETE FROM rooms WHERE touched < ?", before)
            return gone

        return await self._run(expire)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
        self._lock.release()

    async def _load(self, sql: str, *keys: str | int) -> tuple[str, Game | None] | None:
        def load() -> tuple[str, Game | None] | None:
            row = self._db.execute(sql, keys).fetchone()
            with refusing_damage():
                return (row[0], load_record(row[1]) if row[1] else None) if row else None

        return await self._run(load)

    async def _run(self, work: Callable[[], T]) -> T:
        return await _awaited(self._thread.submit(work))

    def _commit_unsaved(self) -> None:
        """Writes every waiting save in one transaction, so a slow disk builds up no queue."""
        waiting = [self._unsaved.popleft() for _ in range(len(self._unsaved))]
        saves = [save for save in waiting if save.found.set_running_or_notify_cancel()]
        if not saves:
            return
        try:
            with self._db:
                self._db.execute("BEGIN")
                found = [self._write(save) for save in saves]
        except Exception as error:
            for save in saves:
                save.found.set_exception(error)
        else:
            for save, exists in zip(saves, found, strict=True):
                save.found.set_result(exists)

    def _write(self, save: _Save) -> bool:
        record = save.game and dump_record(save.game)
        sql = "UPDATE rooms SET touched = ?, state = ?, record = ? WHERE id = ?"
        if not self._db.execute(sql, (time.time(), save.state, record, save.key)).rowcount:
            return False
        if finished := save.finished:
            row = (save.key, finished.number, finished.state, record)
            self._db.execute("REPLACE INTO past_games VALUES (?, ?, ?, ?)", row)
            sql = "DELETE FROM past_games WHERE room = ? AND number < ?"
            self._db.execute(sql, (save.key, finished.oldest_kept))
        return True


@contextmanager
def refusing_damage() -> Iterator[None]:
    """For reading a stored row, which may be damaged in any way. The row is left as it is."""
    try:
        yield
    except Exception as error:
        _log.error("A stored game is damaged (%s).", type(error).__name__)  # Its text is secret.
        raise Refused(
            "This game is damaged on the server's disk, and cannot be opened.", 410
        ) from None


async def _awaited(work: Future[T]) -> T:
    try:
        return await asyncio.wrap_future(work)
    except sqlite3.Error as error:
        _log.error("The database failed: %s", error)
        raise Refused("The server's storage failed, so nothing changed. Try again.", 503) from None


def _open(path: Path) -> sqlite3.Connection:
    path.touch(mode=0o600)  # It holds the secrets of games in play.
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > STORE_VERSION:
            raise InputError(f"{path} has version {version}: update Cluesmith to open it.")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # A Mac's plain fsync stops at the drive's cache.
        db.execute("PRAGMA foreign_keys = ON")
        db.executescript(_SCHEMA)
    except (sqlite3.Error, InputError) as error:
        db.close()
        if isinstance(error, InputError):
            raise
        raise InputError(f"{path} cannot be opened: {error}.") from None
    return db
