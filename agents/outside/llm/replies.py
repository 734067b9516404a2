"""Replies kept on disk, a file each, so that no call is paid for twice."""

import json
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Literal
from uuid import uuid4
from weakref import WeakValueDictionary

from pydantic import BaseModel


class Reply(BaseModel):
    version: Literal[1] = 1
    text: str
    cut_off: bool = False  # by the limit on tokens
    prompt_tokens: int = 0
    completion_tokens: int = 0  # thinking included
    cached_prompt_tokens: int = 0
    reasoning_tokens: int = 0
    reasoning: str | None = None
    served_by: str | None = None


class ReplyCache:
    """A damaged or missing file costs one more call, and a failed write costs only a warning."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._asking: WeakValueDictionary[str, Lock] = WeakValueDictionary()
        self._lock = Lock()
        self._warned = False

    def get(self, question: object, call: Callable[[], Reply]) -> Reply:
        name = sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()
        file = self._folder / name[:2] / f"{name}.json"
        with self._lock:
            turn = self._asking.setdefault(name, Lock())
        with turn:  # Two games that ask the same at once share one call.
            with suppress(OSError, ValueError):
                return Reply.model_validate_json(file.read_bytes())
            reply = call()
            self._keep(file, reply)
            return reply

    def _keep(self, file: Path, reply: Reply) -> None:
        draft = file.with_suffix(f".{uuid4().hex}.tmp")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as sink:
                sink.write(reply.model_dump_json().encode())
                sink.flush()
                os.fsync(sink.fileno())
            draft.replace(file)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            if not self._warned:
                self._warned = True
                logging.getLogger("cluesmith").warning("Replies are not being cached: %s", error)
