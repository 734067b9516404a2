"""Worker processes that send each game back as it ends, and are replaced if they die.

joblib's pools return whole batches and fail as a whole, so only its way of starting a process is
used: that needs no `if __name__ == "__main__"` in the user's script.
"""

import logging
import signal
from collections import Counter, deque
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from threading import Lock
from typing import Any

from ...engine.errors import CluesmithError
from ..schedule import Schedule
from .arena import Arena, Job, Result
from .call_log import Budget, CallLog
from .shipping import pack, unpack

DEATHS_ALLOWED = 3  # on one game
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class _Worker:
    def __init__(self, parcel: bytes, budget: Budget) -> None:
        from joblib.externals.loky.backend import get_context

        context = get_context("loky")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(
            target=_serve, args=(theirs, parcel, budget), env=_ONE_THREAD
        )
        self.process.start()
        theirs.close()
        self.jobs: list[Job] = []  # sent and not yet answered, oldest first

    def send(self, job: Job) -> None:
        self.jobs.append(job)
        with suppress(OSError):  # Its death shows when the pipe is read.
            self.pipe.send(job)

    def stop(self) -> None:
        with suppress(OSError):
            self.pipe.send(None)
        self.pipe.close()
        if self.jobs and self.process.is_alive():
            self.process.terminate()
        self.process.join(10)


def play_in_processes(
    schedules: Sequence[Schedule], budget: Budget, jobs: Iterable[Job], count: int, threads: int
) -> Generator[Result, None, None]:
    parcel, fresh = pack(schedules), iter(jobs)
    again: deque[Job] = deque()
    deaths: Counter[Job] = Counter()
    workers: list[_Worker] = []
    room = max(threads, 2)  # With a job waiting, a worker never idles for an answer.
    try:
        workers += (_Worker(parcel, budget) for _ in range(count))
        while True:
            for worker in workers * room:
                if len(worker.jobs) < room and (
                    job := again.popleft() if again else next(fresh, None)
                ):
                    worker.send(job)
            if not (busy := {worker.pipe: worker for worker in workers if worker.jobs}):
                return
            for worker in (busy[pipe] for pipe in wait(list(busy))):
                try:
                    result = worker.pipe.recv()
                except (EOFError, OSError):
                    worker.stop()
                    _note_death(worker, worker.jobs[:threads], deaths)
                    again += worker.jobs
                    workers[workers.index(worker)] = _Worker(parcel, budget)
                    continue
                if isinstance(result, BaseException):
                    raise result
                if result.ends:
                    worker.jobs.remove(result.ends)
                yield result
    finally:
        for worker in workers:
            worker.stop()


def _note_death(worker: _Worker, playing: list[Job], deaths: Counter[Job]) -> None:
    status = worker.process.exitcode
    deaths.update(playing)
    if deaths[playing[0]] >= DEATHS_ALLOWED:
        raise CluesmithError(
            f"a worker died {DEATHS_ALLOWED} times (status {status}) in game {playing[0][1] + 1}. "
            "Memory may be short: try fewer workers."
        )
    logging.getLogger("cluesmith").warning(
        "A worker died (status %s). A new one plays its games again.", status
    )


def _serve(pipe: Connection, parcel: bytes, budget: Budget) -> None:
    """A worker's main loop. It ends when the pipe closes, as it does if the run is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The run stops its own workers.
    signal.signal(signal.SIGTERM, _leave)
    sending = Lock()

    def deliver(result: Any) -> None:
        with sending, suppress(OSError):
            pipe.send(result)

    try:
        with Arena(unpack(parcel), CallLog(budget)) as arena, suppress(EOFError, ConnectionError):
            for job in iter(pipe.recv, None):
                if arena.concurrency == 1:
                    for result in arena.play(job):
                        pipe.send(result)
                else:
                    arena.start(job, deliver)
    except CluesmithError as error:
        deliver(CluesmithError(str(error)))


def _leave(number: int, _: object) -> None:
    raise SystemExit(128 + number)  # Unwinds, so that the agents are closed.
