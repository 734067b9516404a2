import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cluesmith.app.cli import app
from cluesmith.engine import InputError
from cluesmith.eval import read_experiment

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests" / "samples" / "run-v1"


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def shell(arguments, folder, **environment):
    command = [sys.executable, "-m", "cluesmith.app", *arguments]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_with_no_game_all_are_played_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    output = invoke("tournament", "--games", 2)
    for words in (
        "starting team",
        "Assassin",
        "Own words a clue",
        "Interception by round",
        "Sudden deaths",
    ):
        assert words in output
    assert list(tmp_path.iterdir()) == []
    every = json.loads(invoke("tournament", "--agent", "random", "--games", 3, "--json"))
    assert (every["games"], list(every["tournaments"])) == (9, ["codenames", "decrypto", "duet"])


def test_json_is_the_same_whatever_the_workers_or_hash_seed(tmp_path):
    run = "tournament --agent default --agent random --games 3 --seed 5 --json"
    here = json.loads(invoke(*run.split()))
    there = json.loads(shell([*run.split(), "--workers", "2"], tmp_path, PYTHONHASHSEED="3"))
    for results in (*here["tournaments"].values(), *there["tournaments"].values()):
        assert results.pop("timing")["games_played"] == 3
    assert here == there


def test_a_role_option_fills_that_role_in_every_team():
    run = "tournament --variant co-op --agent cosine --agent random --guesser random --deals 1"
    results = json.loads(invoke(*run.split(), "--json"))
    assert list(results["agents"]) == ["cosine + random", "random"]


def test_an_experiment_takes_no_other_settings():
    with pytest.raises(InputError, match="with an experiment file"):
        invoke("tournament", SAMPLE / "run.toml", "--seed", 0)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 2])
def test_replay_reads_a_folder_a_list_or_one_record(tmp_path, encoding, indent):
    shown = invoke("replay", SAMPLE)
    assert "Meant " in shown and "spymaster gives" in shown
    assert invoke("replay", SAMPLE / "games.jsonl") == shown
    records = [json.loads(line) for line in (SAMPLE / "games.jsonl").read_text().splitlines()]
    for saved in (records, records[0]):
        text = json.dumps(saved, indent=indent)
        (tmp_path / "game.json").write_text(text, encoding, newline="\r\n")
        assert invoke("replay", tmp_path / "game.json") == shown


def test_replay_finds_a_game_by_its_place_or_in_its_tournament(tmp_path):
    by_name = invoke("replay", SAMPLE, "--tournament", "decrypto", "--game", 1)
    assert by_name.replace("Game 1", "Game 3") == invoke("replay", SAMPLE, "--game", 3)
    assert "code was" in by_name
    (tmp_path / "notes.txt").write_text("not a game")
    for arguments, message in [
        ((SAMPLE, "--game", 9), "holds 4"),
        ((SAMPLE, "--tournament", "chess"), "it has codenames, decrypto"),
        ((tmp_path,), "holds no games.jsonl"),
        ((tmp_path / "notes.txt",), "line 1: not a game record"),
    ]:
        with pytest.raises(InputError, match=message):
            invoke("replay", *arguments)


def test_report_writes_its_files_and_prints_tables(tmp_path):
    assert "### Leaderboard" in invoke("report", SAMPLE, "--out", tmp_path, "--markdown")
    assert {file.name for file in tmp_path.iterdir()} == {"report.html", "games.csv", "turns.csv"}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


def test_the_tutorial_runs_as_written(tmp_path):
    (agent,) = blocks("tutorial.md", "python")
    assert len(agent.splitlines()) <= 20
    (tmp_path / "my_agent.py").write_text(agent)
    for line in "".join(blocks("tutorial.md", "sh")).replace("\\\n", " ").splitlines():
        shell(shlex.split(re.sub(r"--deals \d+", "--deals 1", line))[1:], tmp_path)
    results = json.loads((tmp_path / "runs" / "first" / "results.json").read_text())
    assert results["failures"] == [] and results["first_agent"] == "python:my_agent:Pairs"
    assert "python:my_agent:Pairs" in (tmp_path / "runs" / "first" / "report.html").read_text()


def test_the_python_examples_run_as_written(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    source = re.sub(r"(games|deals)=\d+", r"\1=2", "".join(blocks("tournaments.md", "python")))
    exec(source, {})
    assert "Estimate(" in capsys.readouterr().out
    (tmp_path / "e.toml").write_text(blocks("experiments.md", "toml")[0])
    assert len(read_experiment(tmp_path / "e.toml")) == 3
