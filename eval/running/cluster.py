"""Plays on a Dask cluster. Its scheduler gives a lost worker's games to another."""

import logging
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from threading import Lock
from typing import Any
from uuid import uuid4

from threadpoolctl import threadpool_limits

from ...engine.errors import CluesmithError, InputError, MissingExtra
from ..lineups import label_of
from ..schedule import Schedule
from .arena import Arena, Job, Result
from .manifest import fingerprint
from .shipping import pack, unpack

CONNECT_SECONDS = 10
_BATCH_SECONDS = 0.25  # long enough to hide the scheduler's delay
_LARGEST_BATCH = 64
# These print tracebacks when the scheduler is lost, which the run reports in one line.
_NOISY_LOGGERS = (
    *("distributed.client", "distributed.core", "distributed.batched", "distributed.comm.tcp"),
    *("tornado.application", "asyncio"),
)

_arenas: dict[str, Arena] = {}  # on a worker, by run
_building = Lock()


@contextmanager
def connect(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise MissingExtra("cluster", "Playing on a cluster") from None
    with ExitStack() as stack:
        for logger in map(logging.getLogger, _NOISY_LOGGERS):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"no Dask scheduler answers at {label_of(address)}: {error}") from None
        with client:
            yield client


def play_on_cluster(
    client: Any, schedules: Sequence[Schedule], jobs: Iterable[Job], threads: int
) -> Generator[Result, None, None]:
    from distributed import KilledWorker, as_completed

    run, parcel, expected = uuid4().hex, pack(schedules), fingerprint(schedules)
    fresh, size, running = iter(jobs), threads, as_completed(loop=client.loop)
    try:
        if not (slots := sum(client.nthreads().values())):
            logging.getLogger("cluesmith").warning("The cluster has no workers yet. Waiting.")
        while True:
            while running.count() < 2 * max(slots, 1) and (batch := list(islice(fresh, size))):
                running.add(client.submit(_play_batch, run, parcel, expected, batch, pure=False))
            if running.is_empty():
                return
            played: list[Result] = next(running).result()
            yield from played
            pace = sum(game.seconds for game in played) / sum(bool(game.ends) for game in played)
            size = max(threads, min(int(_BATCH_SECONDS / pace), 2 * size, _LARGEST_BATCH))
            slots = sum(client.nthreads().values())
    except Exception as error:
        lost = client.status != "running"  # Then any call may fail, in any way.
        if not (lost or isinstance(error, KilledWorker | CancelledError | OSError)):
            raise
        raise CluesmithError(f"the cluster failed: {error}") from None
    finally:
        with suppress(Exception):  # The cluster may be gone.
            if client.status == "running":
                client.cancel(list(running.futures))
                client.run(_release, run, on_error="ignore")


def _play_batch(run: str, parcel: bytes, expected: dict[str, Any], jobs: list[Job]) -> list[Result]:
    with _building:
        if run not in _arenas:
            schedules = unpack(parcel)
            if (found := fingerprint(schedules)) != expected:
                raise InputError(f"a worker has {found}, but this run has {expected}")
            _arenas[run] = Arena(schedules)
            threadpool_limits(1)
    return list(_arenas[run].play_all(jobs))


def _release(run: str) -> None:
    if arena := _arenas.pop(run, None):
        arena.close()
