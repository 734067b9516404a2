import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest

from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.associates import source_lists

SAMPLE = Path(__file__).parents[1] / "samples" / "lexicon-v1"
WORDS = SAMPLE / "words.txt"
MODEL = "Xenova/all-MiniLM-L6-v2"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUESMITH_CACHE", str(tmp_path / "cache"))
    # The model's vectors are in the cache already, so that a build needs no PyTorch or download.
    (tmp_path / "cache").mkdir()
    np.savez(
        tmp_path / "cache" / "all-MiniLM-L6-v2.npz",
        texts=WORDS.read_text().splitlines(),
        vectors=np.load(SAMPLE / "plain.npy"),
    )

    def command(*arguments, status=0):
        line = [sys.executable, "-m", "cluesmith.app", *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr if status else done.stdout

    return command


@pytest.mark.parametrize("rebuilt", [True, False])
def test_a_user_builds_fits_and_plays_with_their_own_lexicon(run, tmp_path, rebuilt):
    shutil.copytree(SAMPLE, tmp_path / "mine")
    if rebuilt:
        run("lexicon", "build", "--model", MODEL, "--vocabulary", WORDS, "--out", "mine")
    words, lists, rng = WORDS.read_text().splitlines(), source_lists(), Random(0)
    turns = [
        {
            "board": [word, *rng.sample(sorted(set(words) - {word, clue}), 9)],
            "clue": clue,
            "targets": [word],
        }
        for word in words
        for clue in [w for w in lists[word][0].words if w in words][:1]
    ]
    (tmp_path / "turns.jsonl").write_text("\n".join(map(json.dumps, turns)))
    before = (tmp_path / "mine" / "lexicon.json").read_text()
    fit = json.loads(run("lexicon", "fit", "turns.jsonl", "--lexicon", "mine", "--write", "--json"))
    assert (
        fit["files"]["turns.jsonl"]["agents"]["cross-validated"]["measures"]["first_guess"]["value"]
        > 0.6
    )
    assert json.loads(before)["weights"] != fit["weights"]
    assert load_lexicon(tmp_path / "mine").contents.weights.cosine == fit["weights"]["cosine"] > 0

    run("tournament", "--games", 2, "--lexicon", "mine", "--out", "run")
    games = [
        json.loads(line) for line in (tmp_path / "run" / "games.jsonl").read_text().splitlines()
    ]
    actions = [move["action"] for game in games for move in game["moves"]]
    clues = {c for a in actions for c in a.get("clues", [a["clue"]] if "clue" in a else [])}
    assert clues
    assert clues <= set(words)
    assert all(game["outcome"]["reason"] != "forfeit" for game in games)


def test_a_build_never_replaces_other_files(run, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds other files" in run("lexicon", "build", "--out", ".", status=2)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_too_small_a_vocabulary_gives_its_count(run, tmp_path):
    (tmp_path / "few.txt").write_text("whale\nship\nthe")
    error = run("lexicon", "build", "--model", MODEL, "--vocabulary", "few.txt", status=2)
    assert "but has 2" in error


def test_near_prints_a_line_a_sense(run):
    lines = run("lexicon", "near", "BAT").splitlines()
    assert any("vampire" in line and "baseball" not in line for line in lines)


def test_bench_times_all_five_roles(run):
    figures = json.loads(run("bench", "--boards", 2, "--games", 0, "--json"))
    assert set(figures["moves"]) == {"spymaster", "guesser", "encryptor", "decoder", "interceptor"}
    assert set(figures["duet_moves"]) >= {"spymaster", "guesser", "spymaster_mid_game"}
    for move in (*figures["moves"].values(), *figures["duet_moves"].values()):
        assert move["ratio"] == pytest.approx(move["ms"] / figures["yardstick_ms"])
