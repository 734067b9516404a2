"""Whole games through a real pseudo-terminal, 80 columns wide."""

import io
import os
import re
import sys

import pytest
from rich.text import Text

from cluesmith.engine import deal, load_record

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminal")

CLEAR = "\x1b[2J\x1b[3J"
EDITING = "\x1b[?2004h"  # The line editor sends this once it has the terminal.
CLUES = [f"{a} {b}" for a in ("old", "new", "odd", "wet") for b in ("hat", "owl", "mud", "jam")]


class Terminal:
    def __init__(self, command, data, env):
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "NO_COLOR")}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "cluesmith.app", *command.split()],
            env=inherited | {"TERM": "xterm-256color", "CLUESMITH_DATA": str(data)} | env,
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=60,
        )
        self.child.delaybeforesend = None
        self.child.logfile_read = self._log = io.StringIO()

    @property
    def raw(self):
        return self._log.getvalue()

    def prompt(self):
        """The next prompt, or None when the program has ended."""
        if self.child.expect_exact([EDITING, pexpect.EOF]):
            return None
        self.child.expect(r"\x1b\[\?25h")
        return re.sub(r"\x1b\[[?\d;]*[A-Za-z]", "", self.child.before).strip()

    def answer(self, prompt, keys):
        assert prompt in self.prompt()
        self.type(keys)

    def type(self, keys):
        self.child.send(keys + "\r")
        self.child.expect_exact("\x1b[?2004l")

    def status(self):
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.raw
        return self.child.exitstatus


@pytest.fixture
def start(tmp_path):
    started = []

    def start(command, **env):
        started.append(Terminal(command, tmp_path, env))
        return started[-1]

    yield start
    for terminal in started:
        terminal.child.close(force=True)


def test_a_whole_practice_game_without_colour_fits_the_screen(start):
    terminal, clues = start("practice --seed 1", NO_COLOR="1"), iter(CLUES)
    while terminal.prompt():
        terminal.type(next(clues))
    assert terminal.status() == 0
    assert not re.search(r"\x1b\[(\d+;)*(3\d|4\d|9\d|10\d)(;\d+)*m", terminal.raw)
    debrief = terminal.raw[terminal.raw.index("Debrief") :].replace("\r", "")
    assert "took each keyword for" in debrief
    assert max(map(len, Text.from_ansi(debrief).plain.splitlines())) <= 80


def test_two_people_share_a_whole_game_of_codenames(start):
    setup = deal("codenames", "single-team", seed=1)
    key = dict(zip(setup.words, setup.key, strict=True))
    terminal = start("play codenames --variant single-team --seat all --seed 1")
    terminal.answer("spymaster alone", "")
    terminal.answer("Your clue", "everything unlimited")
    for word in (word for word in key if key[word] == setup.starts):
        assert "Your guess" in terminal.prompt()
        before, after = terminal.raw.split(CLEAR)
        assassin = f"X {setup.words[setup.key.index('assassin')].upper()}"
        assert assassin in before
        assert assassin not in after
        if len(word) < 6:
            terminal.type(word)
        else:
            terminal.child.send(word[:-1] + "\t")
            terminal.child.expect_exact(word[:-1])
            terminal.type("")
    assert terminal.status() == 0
    assert "Score: 1." in terminal.raw
    assert "not on the board" not in terminal.raw
    assert re.search(r"\x1b\[(\d+;)*(31|94)m", terminal.raw)


def test_a_whole_game_of_decrypto_with_rotating_roles(start):
    terminal, clues, prompts = start("play decrypto --seed 1"), iter(CLUES), []
    while prompt := terminal.prompt():
        prompts.append(prompt)
        answer = "a, b, c, d" if "keywords" in prompt else "1 2 3"
        terminal.type(next(clues) if prompt.startswith("Clue") else answer)
    assert terminal.status() == 0
    assert prompts[3:5] == ["Your decode:", "Your interception:"]
    during, ending = terminal.raw.split("The secrets")
    for keyword in deal("decrypto", seed=1).keywords[1]:
        assert keyword.upper() not in during
        assert keyword.upper() in ending


@pytest.mark.parametrize(("key", "status"), [("c", 130), ("d", 0)])
def test_leaving_saves_the_game_and_clears_a_shared_screen(start, tmp_path, key, status):
    terminal = start("play decrypto --seat all --seed 1")
    terminal.answer("White's player 1 alone", "")
    for clue in CLUES[:3]:
        terminal.answer("Clue for", clue)
    terminal.answer("Black's player 1 alone", "")
    assert "Clue for" in terminal.prompt()
    terminal.child.sendcontrol(key)
    assert terminal.status() == status
    _, black, last = terminal.raw.split(CLEAR)
    assert CLUES[0] not in black
    assert "--resume" in last
    (file,) = tmp_path.glob("saved/play-decrypto/*.json")
    assert load_record(file.read_text()).moves[0].action.clues == tuple(CLUES[:3])


def test_a_whole_game_of_decrypto_with_real_cards(start):
    terminal = start("hint --as decrypto")
    terminal.answer("Keywords:", "whale, piano, moon, fork")
    for round, theirs in enumerate((("cat", "red", "rain"), ("kitten", "crimson", "storm"))):
        terminal.answer("Intercept, decode", "e" if round else "d")
        if round:
            terminal.answer("code card", "4.2.1")
            terminal.answer("team's guess", "421")
            terminal.answer("interception", "")
        else:
            for clue in ("lunar", "dolphin", "spoon"):
                terminal.answer("Our clue", clue)
            terminal.answer("code was", "314")
            terminal.answer("team's guess", "")
        terminal.answer("Intercept, decode", "i")
        for clue in theirs:
            terminal.answer("Their clue", clue)
        terminal.answer("code was", "1-2-3")
        terminal.answer("own guess", "4 3 2")
    terminal.answer("team's guess", "")
    terminal.answer("Enter to finish", "")
    assert terminal.status() == 0
    for said in ("The bot decodes 3-1-4", "The bot intercepts 1-2-3", "Your team wins"):
        assert said in terminal.raw
    assert "piano" not in terminal.raw.split(CLEAR, 1)[1].lower()
