"""The commands as programs, with their input and output on pipes."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cluesmith.agents import make_agent, respond
from cluesmith.engine import deal, load_record

SAMPLES = Path(__file__).parents[1] / "samples"
KEY = {
    "own": ["whale", "ship", "ice cream"],
    "opponent": ["piano", "moon"],
    "bystander": ["fork", "tower"],
    "assassin": ["shark"],
}
BOARD = "".join(f"{side}: {', '.join(words)}\n" for side, words in KEY.items())
CLUES = [f"{a} {b}" for a in ("old", "new", "odd", "wet") for b in ("hat", "owl", "mud", "jam")]


@pytest.fixture
def run(tmp_path):
    def run(command, typed=(), status=0, **env):
        data = typed if isinstance(typed, bytes) else "".join(f"{s}\n" for s in typed).encode()
        done = subprocess.run(
            [sys.executable, "-m", "cluesmith.app", *command.split()],
            input=data,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | {"CLUESMITH_DATA": str(tmp_path / "data"), "COLUMNS": "80"} | env,
            timeout=120,
        )
        out, errors = done.stdout.decode(), done.stderr.decode()
        assert done.returncode == status, errors
        assert "Traceback" not in errors
        assert "\x1b" not in out
        return " ".join((out + errors).split())

    return run


def test_practice_is_saved_resumed_debriefed_and_counted(run, tmp_path):
    keyword = deal("decrypto", "three-player", seed=1).keywords[0][0]
    marked = "[red]x[/red] :cat: \x1b[2J"
    first = run("practice --seed 1", [keyword, "314", "oops", "/undo", marked, "undo", "Zeus"])
    assert f"is your keyword {keyword.upper()}" in first
    assert "shaped like a code" in first
    assert "Your teammate guessed" in first
    assert first.endswith("cluesmith practice --resume")
    saved = tmp_path / "data/saved/practice"
    (file,) = saved.iterdir()
    sent = load_record(file.read_text()).state.history[0]
    assert sent.clues == ("[red]x[/red] :cat: [2J", "undo", "Zeus")

    (saved / "torn.json").write_text('{"version": 1, "se')
    second = run("practice --resume", CLUES, PYTHONIOENCODING="ascii")
    assert "Skipped:" in second
    assert "[red]x[/red]" in second
    assert second.index("Your teammate misread round") < second.index("took each keyword for")
    assert "Stay at normal" in second
    assert [file.name for file in saved.iterdir()] == ["torn.json"]
    assert "Encrypting, normal, three-player" in run("practice --stats")


def test_the_daily_deal_in_german_ends_in_a_result_to_share(run):
    clues = "Wolke Gabel Tiger Geige Sessel Honig Pinsel Rakete Socke Nebel Kamel Oper Zelt Reis"
    out = run("practice --daily --language de", ["Qualle", *clues.split(), "Dattel"])
    assert "· Deutsch · normal" in out


def test_reverse_practice_takes_codes_in_every_form(run):
    forms = ("{}{}{}", "{}-{}-{}", "{}.{}.{}", "{} {} {}")
    codes = deal("decrypto", "benchmark", seed=2).codes[0]
    typed = ["112", *(form.format(*code) for form, code in zip(forms, codes, strict=False))]
    out = run("practice --reverse --level easy --variant benchmark --seed 2", typed)
    assert "three different digits" in out
    assert out.count("INTERCEPTED") == 2
    assert "You win" in out


def test_play_undoes_saves_and_loads(run, tmp_path):
    setup = deal("codenames", "single-team", seed=3)
    own = [word for word, was in zip(setup.words, setup.key, strict=True) if was == setup.starts]
    typed = [own[0] + "x", own[0], "undo", own[1], "/save game.json", "quit"]
    out = run("play codenames --variant single-team --seed 3", typed)
    assert f"Did you mean {own[0].upper()}?" in out
    assert out.endswith("--load game.json")
    assert len(load_record((tmp_path / "game.json").read_text()).state.covered) == 1
    assert "exists already" in run("play codenames --save game.json", status=2)
    out = run("play codenames --load game.json", own)
    assert f"{own[1].upper()} is already covered" in out
    assert "What the bots meant" in out
    assert load_record((tmp_path / "game.json").read_text()).outcome.winner == setup.starts


def test_play_goes_on_when_it_cannot_save(run, tmp_path):
    (tmp_path / "data").write_text("a file, where the folder should be")
    out = run("play decrypto --variant three-player --seat encryptor --seed 1", CLUES)
    assert out.count("could not be saved") == 1
    assert " wins: " in out


def test_a_saved_game_never_names_a_program_to_start(run, tmp_path):
    record = json.loads((SAMPLES / "saved-play-v1.json").read_text())
    record["info"]["terminal"]["agent"] = "exec:my-bot"
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert "name them again with --agent" in run("play codenames --load game.json", status=2)


@pytest.mark.parametrize(
    ("command", "sample", "shown"),
    [
        ("play codenames", "saved-play-v1.json", "[B stamp]"),
        ("practice", "saved-practice-v1.json", "Round 2 of 5"),
        ("hint", "saved-table-v1.json", "Left: ours 2, theirs 1"),
        ("play duet", "saved-play-v2.json", "Bots: South normal"),
        ("hint", "saved-table-v2.json", "Agents to find: 14. Tokens: 9 of 10"),
    ],
)
def test_stored_samples_still_load(run, tmp_path, command, sample, shown):
    shutil.copy(SAMPLES / sample, tmp_path)
    assert shown in run(f"{command} --load {sample}")


def test_hint_gives_the_protocols_answer(run, tmp_path):
    answer = respond(make_agent("default"), {"ask": "clue", **KEY})
    assert json.loads(run("hint - --json", BOARD.upper().encode("utf-16"))) == answer
    (tmp_path / "board.txt").write_text(BOARD)
    out = run("hint board.txt")
    assert f"{answer['clue']} {answer['number']}" in out
    assert all(word.upper() in out for word in answer["targets"])
    assert "'whale' is under both" in run("hint -", [BOARD, "theirs: whale"], status=2)


def test_a_spymaster_for_real_cards_shows_only_the_clue(run):
    typed = ["spymaster", *BOARD.splitlines(), "", "whale", "pass", "shark", "/undo", "piano", ""]
    out = run("hint", typed)
    assert out.count("Clue: ") == 2
    assert "Left: ours 2, theirs 1" in out
    untouched = ("ship", "ice cream", "moon", "fork", "tower")
    assert not any(f" {word} " in out.lower() for word in untouched)
    out = run("hint --resume", ["ship, ice cream", ""])
    assert "your team wins" in out
    assert "What the bot meant" in out


def test_a_guesser_for_real_cards(run):
    typed = ["whale, piano", "moon; fork", "", "dolphin 1", "ours", "pinao", "piano", "a", ""]
    out = run("hint --as guesser --agent cosine", typed)
    assert "The bot touches WHALE" in out
    assert "Did you mean PIANO?" in out
    assert "That was the assassin" in out


def test_a_second_enter_repeats_the_clue_and_gives_no_other(run):
    out = run("hint --as spymaster", [*BOARD.splitlines(), "", "", "pass", ""])
    first, repeated, after_pass = re.findall(r"Clue: (\S+)", out)
    assert first == repeated != after_pass


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        (["red, dog, rain", "y"], "1 dog red rain"),
        (["a, b, c", "n", "dog", "rain"], "1 dog a, b, c rain"),
    ],
)
def test_three_clues_may_share_a_line(run, typed, row):
    assert row in run("hint --as decrypto", ["", "intercept", *typed, "213", "", "notes"])
