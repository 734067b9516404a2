import io
import sys

import pytest

from cluesmith.app.cli import app
from cluesmith.app.terminal import saves
from cluesmith.engine import load_record


class ScriptedTerminal:
    """Runs a command in this process, with scripted typing. Errors are raised, not printed."""

    def __init__(self, folder, monkeypatch, capsys):
        self._monkeypatch, self._capsys, self.file = monkeypatch, capsys, folder / "game.json"
        monkeypatch.setenv("COLUMNS", "80")
        monkeypatch.setenv("CLUESMITH_DATA", str(folder))
        monkeypatch.setattr(saves, "still_loading", lambda: False)  # or it ends the process

    def run(self, command, typed=(), resume=False):
        words = command.split() if isinstance(command, str) else command
        lines = io.BytesIO("".join(f"{line}\n" for line in typed).encode())
        self._monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(lines))
        if not resume:
            self.file.unlink(missing_ok=True)
        with pytest.raises(SystemExit, match="0"):
            app([*words, "--load" if resume else "--save", str(self.file)])
        return self._capsys.readouterr().out

    @property
    def game(self):
        return load_record(self.file.read_text())


@pytest.fixture
def terminal(tmp_path, monkeypatch, capsys):
    return ScriptedTerminal(tmp_path, monkeypatch, capsys)
