"""Saved games: one file a game, rewritten whole after every move."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import TypeVar

from platformdirs import user_data_path

from ...engine import InputError
from ...engine.decoding import read_text_file
from ...engine.files import write_whole
from ...engine.languages import languages
from ...engine.text import tidy
from .loading import still_loading
from .screen import Screen
from .shell import quoted_path

T = TypeVar("T")
MAX_SAVE_BYTES = 10_000_000


def data_folder() -> Path:
    chosen = os.environ.get("CLUESMITH_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("cluesmith", appauthor=False)


@dataclass(frozen=True)
class SaveOptions:
    save: Path | None = None
    resume: bool = False
    load: Path | None = None
    language: str | None = None  # as typed. A pack's folder must be named again to go on.


class SaveFile:
    """Where one game is kept. `command` is the command that plays it, such as "play decrypto"."""

    def __init__(self, screen: Screen, command: str, options: SaveOptions) -> None:
        self._screen, self._command, self._options = screen, command, options
        self._folder = data_folder() / "saved" / command.replace(" ", "-")
        fresh = self._folder / f"{datetime.now():%Y%m%d-%H%M%S}-{token_hex(2)}.json"
        self._path = options.save or options.load or fresh
        if options.save and options.save != options.load:
            _require_free(options.save)
        self._text: str | None = None
        self._failed = False
        screen.commands["save"] = self._save_as

    def restore(self, read: Callable[[str], T]) -> T | None:
        """The game that --load or --resume asks for, if either does."""
        if self._options.load:
            self._screen.drafts.restore(self._options.load)
            return _read(self._options.load, read)
        if not self._options.resume:
            return None
        for file in sorted(self._folder.glob("*.json"), key=os.path.getmtime, reverse=True):
            try:
                game = _read(file, read)
            except InputError as error:
                self._screen.say(f"Skipped: {error}", "yellow")
                continue
            self._screen.say("Going on with your latest unfinished game.", "dim")
            self._screen.drafts.restore(file)
            self._path = self._options.save or file
            return game
        raise InputError(f"There is no saved game of 'cluesmith {self._command}' to resume.")

    def keep(self, text: str) -> None:
        """A full disk must not end the game, so a failure is told once, and play goes on."""
        self._text = text
        self._screen.drafts.follow(self._path, text)
        try:
            self._write(self._path)
            self._failed = False
        except InputError as error:
            if not self._failed:
                self._screen.say(f"{error} Try /save FILE.", "yellow")
            self._failed = True

    def finish(self, archive: bool) -> Path | None:
        """Takes a finished game off the list to resume. Gives the file that still holds it."""
        self._text = None
        self._screen.drafts.discard()
        if self._failed or self._path.parent != self._folder:
            return None if self._failed else self._path
        with suppress(OSError):
            if archive:
                (folder := data_folder() / "finished").mkdir(exist_ok=True)
                return self._path.replace(folder / self._path.name)
            self._path.unlink()
        return None

    @contextmanager
    def leaving_cleanly(self) -> Iterator[None]:
        """Ends with status 0 at the end of input or /quit, and 130 at Ctrl-C."""
        status = 0
        try:
            yield
        except (EOFError, KeyboardInterrupt) as leaving:
            status = 130 if isinstance(leaving, KeyboardInterrupt) else 0
            self._screen.hide_secrets()
            self._say_saved()
        finally:
            self._screen.hide_secrets()
        if still_loading():  # Native code that is loading a model can crash a normal exit.
            sys.stdout.flush()
            os._exit(status)
        sys.exit(status)

    def _say_saved(self) -> None:
        if self._text is None:
            return
        try:
            self._write(self._path)
        except InputError as error:
            self._screen.say(str(error), "yellow")
            return
        own = self._path.parent == self._folder
        how = "--resume" if own else f"--load {quoted_path(self._path)}"
        if (pack := self._options.language) and Path(pack).is_dir():
            how += f" --language {quoted_path(Path(pack))}"
        print(f"Saved. To go on: cluesmith {self._command} {tidy(how)}")

    def _save_as(self, name: str) -> None:
        if self._text is None:
            raise InputError("There is no game to save yet.")
        path = Path(name.strip("\"'")) if name else self._path
        with suppress(RuntimeError):  # ~name, for a user who does not exist
            path = path.expanduser()
        if path != self._path:
            _require_free(path)
            self._write(path)
            if self._path.parent == self._folder:
                with suppress(OSError):
                    self._path.unlink()
            self._path, self._failed = path, False
            self._screen.drafts.follow(path, self._text)
        self._say_saved()

    def _write(self, path: Path) -> None:
        assert self._text is not None
        try:
            if path.parent == self._folder:
                self._folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, [self._text.encode(), b"\n"])
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise InputError(f"The game could not be saved in {path}: {cause}.") from None


def require_pack(language: str) -> None:
    """A record opens without its pack, but cannot be played on."""
    if language not in (each.code for each in languages()):
        raise InputError(f"this game is in {language!r}: name its pack's folder with --language")


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(f"{path} exists already. Choose another name, or go on with --load.")


def _read(file: Path, read: Callable[[str], T]) -> T:
    text = read_text_file(file, limit=MAX_SAVE_BYTES)
    try:
        return read(text)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
