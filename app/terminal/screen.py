"""Prompts and output that behave the same on a terminal and through a pipe."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from ...engine import ActionError, InputError
from ...engine.decoding import decode_text
from ...engine.text import text_key, tidy
from .drafts import Drafts
from .shell import clear_screen

T = TypeVar("T")
MAX_LINE = 10_000
_WIDEST = 100
_ALIASES = {"exit": "quit", "?": "help"}


class Undo(Exception):
    """The player asked to take something back."""


def plain(text: str, style: str = "") -> Text:
    """Text from anywhere, with no control characters, and never read as markup."""
    return Text(tidy(text), style=style)


class Screen:
    """Leaving is an exception: EOFError for /quit or the end of input, or KeyboardInterrupt."""

    def __init__(self, console: Console | None = None) -> None:
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(errors="replace")  # A clue may hold letters that this terminal lacks.
        self.console = console or Console(markup=False, emoji=False, highlight=False)
        self.console.width = min(self.console.width, _WIDEST)
        self.interactive = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
        self.help: Sequence[str] = ()
        self.commands: dict[str, Callable[[str], None]] = {}  # each gets the rest of its line
        self.drafts = Drafts()
        self.holds_secrets = False  # that the next person to look may not see

    def say(self, text: str = "", style: str = "", indent: int = 0) -> None:
        line = plain(text, style)
        self.console.print(Padding(line, (0, 0, 0, indent), expand=False) if indent else line)

    def show(self, *parts: RenderableType) -> None:
        for part in parts:
            self.console.print(part)

    def heading(self, text: str) -> None:
        self.say()
        self.console.rule(plain(text, "bold"), align="left", style="dim")

    def hide_secrets(self) -> None:
        if not self.holds_secrets:
            return
        self.holds_secrets = False
        if not sys.stdout.isatty():
            self.say("(The screen is cleared here.)")
        else:
            clear_screen(not (self.console.is_dumb_terminal or self.console.legacy_windows))

    @contextmanager
    def busy(self, text: str) -> Iterator[None]:
        if not self.interactive:
            yield
            return
        with self.console.status(plain(text, "dim"), spinner="line"):
            yield

    def ask(
        self,
        prompt: str,
        parse: Callable[[str], T],
        *,
        words: Sequence[str] = (),
        free_text: bool = False,
        secret: bool = False,
        extra: Mapping[str, Callable[[], T]] | None = None,
    ) -> T:
        """Asks until `parse` accepts the answer. Tab completes `words`.

        A command needs its slash only where it could be an answer: in `free_text`, or if it is
        one of `words`. The `extra` commands answer this prompt alone.
        """
        extra = extra or {}
        names = ["help", "undo", "quit", *self.commands, *extra]
        while True:
            try:
                line = self._read(f"{tidy(prompt)} ", words, names, secret).strip()
                name, _, rest = line.removeprefix("/").partition(" ")
                name = _ALIASES.get(name.lower(), name.lower())
                could_answer = free_text or rest or text_key(line) in map(text_key, words)
                if not line.startswith("/") and (could_answer or name not in names):
                    return parse(line)
                if name in extra:
                    return extra[name]()
                self._run(name, rest.strip(), names)
            except (ActionError, InputError) as error:
                self.say(_sentence(str(error)), "yellow", indent=2)

    def choose(self, prompt: str, choices: Sequence[str]) -> str:
        """One of the choices, by its name or the start of it. The first that fits is taken."""

        def parse(line: str) -> str:
            found = [choice for choice in choices if line and choice.startswith(line.lower())]
            if not found:
                raise InputError(f"Answer {', '.join(choices[:-1])} or {choices[-1]}.")
            return found[0]

        return self.ask(prompt, parse, words=choices)

    def confirm(self, prompt: str) -> bool:
        return self.choose(f"{prompt} (y/n)", ("yes", "no")) == "yes"

    def _run(self, name: str, rest: str, names: Sequence[str]) -> None:
        if name == "quit":
            raise EOFError
        if name == "undo":
            raise Undo
        if name in self.commands:
            self.commands[name](rest)
            return
        listed = f"Commands: {', '.join(f'/{name}' for name in names)}."
        if name != "help":
            raise InputError(f"There is no command /{name[:40]} here. {listed}")
        for line in (*self.help, listed):
            self.say(line, indent=2)

    def _read(self, prompt: str, words: Sequence[str], names: Sequence[str], secret: bool) -> str:
        if self.interactive:
            from .line_editor import edit_line

            line = edit_line(prompt, words, [f"/{name}" for name in names])
        else:
            line = self._read_piped(prompt, secret)
        if len(line) > MAX_LINE:
            raise InputError(f"A line is at most {MAX_LINE:,} characters long.")
        return line

    def _read_piped(self, prompt: str, secret: bool) -> str:
        print(prompt, end="", flush=True)
        line = ""
        try:
            data = tail = sys.stdin.buffer.readline(MAX_LINE + 1) if sys.stdin else b""
            if not data:
                raise EOFError
            while tail and not tail.endswith(b"\n"):
                tail = sys.stdin.buffer.readline(MAX_LINE)
            try:
                line = data.decode("utf-8-sig")
            except UnicodeDecodeError:
                line = decode_text(data)
            return line
        finally:
            print("" if secret else tidy(line)[:200], flush=True)


def _sentence(message: str) -> str:
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")
