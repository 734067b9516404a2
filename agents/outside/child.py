"""A child process that answers a line with a line, and is held to limits of time and output."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Condition, Thread
from time import monotonic
from typing import IO, Any

import psutil

from ...engine.text import tidy
from ..roles import AgentFailure

MAX_ANSWER_BYTES = 1_000_000
MAX_LOG_BYTES = 10_000_000  # of standard error, during one answer

_STRAY_BYTES = 4_000  # More than this after a bad line is a flood, not a slip.
_DRAIN_SECONDS = 0.2  # to wait for output that is already on its way
# A shell that kills the child's process group once its own input closes. That happens however
# this process ends, even by SIGKILL.
_WATCHER = ("/bin/sh", "-c", 'read _; kill -s KILL -- "-$0"')


class Child:
    """One running agent. After it has raised an AgentFailure, it must be stopped."""

    def __init__(self, command: Sequence[str], folder: Path, log: Callable[[bytes], None]) -> None:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        try:
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=folder, start_new_session=True
            )
        except OSError as error:
            raise AgentFailure("crash", f"cannot start {command[0]}: {error.strerror}") from None
        self._watcher = None
        if sys.platform != "win32":
            self._watcher = subprocess.Popen(
                [*_WATCHER, str(self._process.pid)],
                stdin=pipe,
                stdout=nowhere,
                stderr=nowhere,
                start_new_session=True,
            )
        self._log = log
        self._changed = Condition()
        self._output = b""  # not yet taken as an answer
        self._logged, self._log_tail = 0, b""
        self._answered = self._stopped = False
        self._lines: SimpleQueue[bytes | None] = SimpleQueue()
        Thread(target=self._write, daemon=True).start()
        self._output_reader = self._reader(self._process.stdout, self._keep_output)
        self._log_reader = self._reader(self._process.stderr, self._keep_log)

    def exchange(self, message: object, seconds: float, option: str) -> dict[str, Any]:
        """Sends one line and reads one. `option` is the one that sets `seconds`."""
        with self._changed:
            if self._output.strip() and self._answered:
                raise AgentFailure("flood", f"it wrote more than its answer: {_show(self._output)}")
            self._logged = 0
        self._lines.put(json.dumps(message).encode() + b"\n")
        line = self._next_line(seconds, option)
        self._answered = True
        with suppress(ValueError, RecursionError):
            if isinstance(answer := json.loads(line.decode("utf-8-sig")), dict):
                if self._output.strip():
                    raise AgentFailure("flood", "it wrote more than one line for one request")
                return answer
        with self._changed:
            if self._changed.wait_for(lambda: len(self._output) > _STRAY_BYTES, _DRAIN_SECONDS):
                raise AgentFailure("flood", f"it floods standard output with {_show(line)}")
        raise AgentFailure("malformed", f"its answer is not one JSON object: {_show(line)}")

    def stop(self, grace: float = 0) -> None:
        """Ends it and whatever it started. It has `grace` seconds to leave by itself."""
        with self._changed:
            if self._stopped:
                return
            self._stopped = True
        self._lines.put(None)
        try:
            if grace:
                self._output_reader.join(grace)
                self._log_reader.join(grace)
        finally:
            self._kill()
        self._log_reader.join(_DRAIN_SECONDS)

    def _kill(self) -> None:
        family = []  # Some may have left its process group.
        with suppress(psutil.Error):
            if self._process.returncode is None:
                family = psutil.Process(self._process.pid).children(recursive=True)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        if self._watcher:
            self._watcher.kill()
            self._watcher.communicate()
        self._process.kill()
        self._process.wait()

    def _next_line(self, seconds: float, option: str) -> bytes:
        deadline, ended = monotonic() + seconds, False
        while True:
            with self._changed:
                line, newline, rest = self._output.lstrip().partition(b"\n")
                if len(self._output) > MAX_ANSWER_BYTES:
                    raise AgentFailure("flood", f"it wrote over {MAX_ANSWER_BYTES:,} bytes")
                if self._logged > MAX_LOG_BYTES:
                    raise AgentFailure("flood", f"it printed over {MAX_LOG_BYTES:,} bytes")
                if newline or (ended and line):
                    self._output = rest
                    return line
                if ended:
                    raise AgentFailure("crash", self._ending())
                if not (ended := self._process.poll() is not None):
                    if (left := deadline - monotonic()) <= 0:
                        late = f"no answer in {seconds:g} s ({option}=SECONDS sets the limit)"
                        raise AgentFailure("timeout", late)
                    self._changed.wait(min(left, 0.05))
            if ended:  # Its last output may still be in the pipes.
                self._output_reader.join(_DRAIN_SECONDS)
                self._log_reader.join(_DRAIN_SECONDS)

    def _ending(self) -> str:
        status = self._process.returncode
        how = (
            f"signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"status {status}"
        )
        said = self._log_tail.strip().rpartition(b"\n")[2]
        return f"it ended with {how} before it answered" + (f": {_show(said)}" if said else "")

    def _write(self) -> None:
        """On a thread, since a child that never reads would block it for good."""
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as sink:
            for line in iter(self._lines.get, None):
                sink.write(line)
                sink.flush()

    def _reader(self, source: IO[bytes] | None, keep: Callable[[bytes], bool]) -> Thread:
        def read() -> None:
            assert source
            with source:
                while chunk := os.read(source.fileno(), 1 << 16):
                    with self._changed:
                        wanted = keep(chunk)
                        self._changed.notify_all()
                    if not wanted:
                        return

        thread = Thread(target=read, daemon=True)
        thread.start()
        return thread

    def _keep_output(self, chunk: bytes) -> bool:
        self._output += chunk
        return len(self._output) <= MAX_ANSWER_BYTES

    def _keep_log(self, chunk: bytes) -> bool:
        self._logged += len(chunk)
        self._log_tail = (self._log_tail + chunk)[-2000:]
        self._log(chunk)
        return self._logged <= MAX_LOG_BYTES


def _show(data: bytes) -> str:
    return repr(tidy(data[:400].decode(errors="replace"))[:160])
