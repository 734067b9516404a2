"""Slips at the keyboard, and what a terminal keeps of a move that was not finished."""

import json
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest

from cluesmith.app.terminal import shell
from cluesmith.engine import InputError, default_deck
from cluesmith.engine.languages import OWN_PACKS

SAMPLES = Path(__file__).parents[1] / "samples"
KEY = ["whale, ship", "piano, moon", "fork", "shark"]
KEYWORDS = "whale, piano, moon, fork"


def test_practice_keeps_the_clues_of_an_unfinished_round(terminal, tmp_path):
    terminal.run("practice --seed 1", ["old hat", "oops", "/undo", "wet owl"])
    assert "wet owl" in terminal.run("practice", ["odd jam"], resume=True)
    assert terminal.game.state.history[0].clues == ("old hat", "wet owl", "odd jam")
    assert not list(tmp_path.glob("*.draft"))


def test_the_bot_keeps_its_secret_code_and_its_clues_over_a_break(terminal):
    first = terminal.run("hint --as decrypto", [KEYWORDS, "encrypt", ""])
    (clues,) = (line for line in first.splitlines() if line.startswith("Clues:"))
    assert "The code was" not in first
    again = terminal.run("hint", ["/undo", "encrypt", "123"], resume=True)
    assert again.count(clues) == 2
    assert "Their code is next" in again


def test_a_stored_draft_goes_on_and_undo_takes_back_one_clue(terminal):
    shutil.copy(SAMPLES / "saved-table-drafted-v2.json", terminal.file)
    shutil.copy(SAMPLES / "draft-v1.json", f"{terminal.file}.draft")
    terminal.run("hint", ["rain", "/undo", "snow", "213", ""], resume=True)
    (sent,) = json.loads(terminal.file.read_text())["decrypto"]["theirs"]
    assert sent["clues"] == ["cat", "red", "snow"]


def test_an_odd_key_is_questioned_and_its_cards_can_be_corrected(terminal):
    typed = [*KEY, "/correct ship = sheep", "sheep", "/correct fork = assassin", "fork"]
    out = " ".join(terminal.run("hint --as spymaster", typed).split())
    assert "This key has 2 and 2 agents" in out
    assert "SHEEP: ours" in out
    assert "That was the assassin, in their turn: your team wins." in out


def test_a_guesser_refuses_a_board_word_and_plays_in_the_cards_language(terminal):
    typed = ["oops", "/undo", "katze, klavier, mond", "", "Katze 1", "miauen 1"]
    out = terminal.run("hint --as guesser --language de", typed)
    assert "is the word KATZE itself" in out
    assert "The bot touches KATZE" in out
    assert "oops" not in terminal.file.read_text()


@pytest.mark.parametrize(
    ("path", "shown"),
    [(r"C:\games\a.json", r"C:\games\a.json"), (r"C:\R&D\Ada's", '"C:\\R&D\\Ada\'s"')],
)
def test_a_path_is_quoted_as_cmd_reads_it(monkeypatch, path, shown):
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell.quoted_path(PureWindowsPath(path)) == shown


def test_the_classic_console_is_cleared_without_escape_codes(monkeypatch, capsys):
    commands = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command))
    shell.clear_screen(understands_escapes=False)
    assert (commands, capsys.readouterr().out) == (["cls"], "")


def test_cards_in_another_language_are_offered_it(terminal):
    offer = "look German. Add --language de"
    assert offer in terminal.run("hint --as guesser", ["Katze, Klavier, Apfel", ""])
    assert "--language" not in terminal.run("hint --as decrypto", [KEYWORDS])


def test_duet_takes_only_its_own_options(terminal):
    typed = [", ".join(default_deck()[:25]), "exact-keywords", "tokens=10", "deal"]
    out = " ".join(terminal.run("hint --as duet", typed).split())
    assert "'exact-keywords': choose multi-word, hyphens, no-repeats, tokens=N, mistakes=N" in out
    assert "10 of 10" in out


@pytest.mark.parametrize("command", [["play", "duet"], ["practice"]], ids=" ".join)
def test_a_game_in_a_pack_of_ones_own_goes_on_with_that_pack(terminal, monkeypatch, command):
    own = ["--language", str(SAMPLES / "pack-v1" / "it")]
    monkeypatch.setenv(OWN_PACKS, "")
    assert f"--language {shell.quoted_path(Path(own[1]))}" in terminal.run([*command, *own])
    monkeypatch.setenv(OWN_PACKS, "")
    with pytest.raises(InputError, match="in 'it': name its pack's folder"):
        terminal.run(command, resume=True)
    assert "Saved." in terminal.run([*command, *own], resume=True)
