"""Rooms and practice games in SQLite. A save returns once it is on disk."""

import asyncio
import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from filelock import FileLock, Timeout

from ...engine.errors import InputError
from ...engine.game import Game
from ...engine.records import dump_record, load_record
from .limits import Refused

STORE_VERSION = 2  # Version 1 lacks only fields that have defaults, so it is read as it is.
FILE_NAME = "rooms.sqlite"
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,     -- 'room' or 'practice'
    touched REAL NOT NULL,  -- seconds since 1970
    state TEXT NOT NULL,    -- JSON
    record TEXT             -- the game, as `cluesmith replay` reads it
);
CREATE INDEX rooms_by_age ON rooms (touched);
PRAGMA user_version = {STORE_VERSION};
COMMIT;
"""

Kind = Literal["room", "practice"]
T = TypeVar("T")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Save:
    key: str
    state: str
    game: Game | None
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
            if self._db.execute("SELECT count(*) FROM rooms").fetchone()[0] >= most:
                raise Refused(f"This server is full: it keeps {most:,} rooms. Try later.", 503)
            row = (key, kind, time.time(), state, game and dump_record(game))
            self._db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", row)

        await self._run(add)

    async def save(self, key: str, state: str, game: Game | None) -> None:
        save = _Save(key, state, game)
        self._unsaved.append(save)
        self._thread.submit(self._commit_unsaved)
        if not await _awaited(save.found):
            raise Refused("This game has expired.", 404)

    async def load(self, kind: Kind, key: str) -> tuple[str, Game | None] | None:
        def load() -> tuple[str, Game | None] | None:
            sql = "SELECT state, record FROM rooms WHERE id = ? AND kind = ?"
            row = self._db.execute(sql, (key, kind)).fetchone()
            return (row[0], load_record(row[1]) if row[1] else None) if row else None

        return await self._run(load)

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

    async def _run(self, work: Callable[[], T]) -> T:
        return await _awaited(self._thread.submit(work))

    def _commit_unsaved(self) -> None:
        """Writes every waiting save in one transaction, so a slow disk builds up no queue."""
        waiting = [self._unsaved.popleft() for _ in range(len(self._unsaved))]
        saves = [save for save in waiting if save.found.set_running_or_notify_cancel()]
        if not saves:
            return
        sql = "UPDATE rooms SET touched = ?, state = ?, record = ? WHERE id = ?"
        try:
            rows = [(time.time(), s.state, s.game and dump_record(s.game), s.key) for s in saves]
            with self._db:
                self._db.execute("BEGIN")
                counts = [self._db.execute(sql, row).rowcount for row in rows]
        except Exception as error:
            for save in saves:
                save.found.set_exception(error)
        else:
            for save, count in zip(saves, counts, strict=True):
                save.found.set_result(count > 0)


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
        if version == 0:
            db.executescript(_SCHEMA)
        elif version < STORE_VERSION:
            db.execute(f"PRAGMA user_version = {STORE_VERSION}")
    except (sqlite3.Error, InputError) as error:
        db.close()
        if isinstance(error, InputError):
            raise
        raise InputError(f"{path} cannot be opened: {error}.") from None
    return db
