"""Loads the bots in the background, while the player reads and types."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from threading import Thread
from threading import enumerate as threads
from typing import Generic, TypeVar

from ...engine import judge_decrypto_clue

T = TypeVar("T")
_NAME = "cluesmith-loading"
_GRACE = 0.5  # seconds: long enough for a wrong spec or folder to fail before the game starts


class Loading(Generic[T]):
    def __init__(self, load: Callable[[], T], lexicon: Path | None) -> None:
        self._loaded: Future[T] = Future()
        Thread(target=self._run, args=(load, lexicon), name=_NAME, daemon=True).start()
        if wait([self._loaded], _GRACE).done:
            self.get()

    def get(self) -> T:
        return self._loaded.result()

    def _run(self, load: Callable[[], T], lexicon: Path | None) -> None:
        try:
            self._loaded.set_result(load())
        except Exception as error:
            self._loaded.set_exception(error)
            return
        with suppress(Exception):  # Whoever needs these later gets the error, where it can be told.
            from ...embeddings import load_lexicon

            judge_decrypto_clue("warming", ["referee"])
            load_lexicon(lexicon).warm_up()


def still_loading() -> bool:
    return any(thread.name == _NAME for thread in threads())
