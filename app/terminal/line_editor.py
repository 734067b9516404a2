"""One line from a real terminal, with completion."""

import re
import sys
from collections.abc import Iterator, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from ...engine.text import fold, tidy


class _Words(Completer):
    """Completes what follows the last comma, so that a card may hold spaces."""

    def __init__(self, words: Sequence[str], commands: Sequence[str]) -> None:
        # Sorted, since the order in which the words came could give away a key.
        self._words, self._commands = sorted(map(tidy, words)), commands

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = re.split("[,;]", document.text_before_cursor)[-1].lstrip()
        for word in self._commands if typed.startswith("/") else self._words:
            if fold(word).startswith(fold(typed)):
                yield Completion(word, -len(typed))


def edit_line(prompt: str, words: Sequence[str], commands: Sequence[str]) -> str:
    """A new session each time: a shared history would show one seat's text to the next."""
    output = create_output(sys.stdout)
    if isinstance(output, Vt100_Output):
        output.enable_cpr = False  # Only menus need it, and some terminals never answer.
    session: PromptSession[str] = PromptSession(
        [("bold", prompt)],
        completer=_Words(words, commands),
        complete_style=CompleteStyle.READLINE_LIKE,
        complete_while_typing=False,
        output=output,
    )
    return session.prompt()
