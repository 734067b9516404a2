"""What has been typed towards a move. It lies beside the save, so that leaving loses none of it."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from ...engine.files import write_whole


class _Stored(BaseModel):
    version: Literal[1] = 1
    position: str = ""  # the digest of the save that it belongs to
    typed: dict[str, list[str]] = {}


class Drafts:
    """A draft is a convenience, so a file that cannot be read or written is no error."""

    def __init__(self) -> None:
        self._stored, self._file = _Stored(), Path()

    def get(self, name: str) -> list[str]:
        return list(self._stored.typed.get(name, ()))

    def put(self, name: str, lines: list[str]) -> None:
        typed = self._stored.typed | {name: list(lines)}
        self._stored.typed = {name: lines for name, lines in typed.items() if lines}
        self._write()

    def clear(self) -> None:
        self._stored.typed = {}
        self._write()

    def restore(self, save: Path) -> None:
        with suppress(OSError, ValidationError):
            self._stored = _Stored.model_validate_json(_beside(save).read_bytes())

    def follow(self, save: Path, text: str) -> None:
        """Moves with the save, and is emptied once the game has gone on."""
        position = sha256(text.encode()).hexdigest()
        if position != self._stored.position:
            self._stored = _Stored(position=position)
        if self._file != _beside(save):
            self.discard()
            self._file = _beside(save)
        self._write()

    def discard(self) -> None:
        with suppress(OSError, ValueError):
            self._file.unlink()

    def _write(self) -> None:
        if not self._stored.typed:
            self.discard()
        elif self._file.name:
            with suppress(OSError, ValueError):
                write_whole(self._file, [self._stored.model_dump_json().encode()])


def _beside(save: Path) -> Path:
    return Path(f"{save}.draft")
