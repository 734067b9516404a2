"""Run folders that the first release wrote."""

import json
import shutil
from pathlib import Path

import pytest

from cluesmith.engine import InputError
from cluesmith.eval import Tournament, read_experiment, run_tournaments

SAMPLES = Path(__file__).parents[2] / "samples"
LEXICON = SAMPLES / "lexicon-v1"
OWN = {"lexicon": LEXICON, "words": (LEXICON / "words.txt").read_text().splitlines()[::3]}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name != ".lock"}


def as_released(folder, games):
    """Keeps that many games, under a manifest such as the release wrote."""
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["benchmark_version"]
    (folder / "manifest.json").write_text(json.dumps(manifest | {"cluesmith": "0.1.0"}))
    lines = (folder / "games.jsonl").read_bytes().splitlines(keepends=True)
    (folder / "games.jsonl").write_bytes(b"".join(lines[:games]))


def test_a_finished_run_gives_its_results_and_takes_no_game_on_another_lexicon(tmp_path):
    folder = shutil.copytree(SAMPLES / "run-v1", tmp_path / "run")
    tournaments, stored = read_experiment(folder / "run.toml"), contents(folder)
    assert [each.games for each in run_tournaments(tournaments, out=folder).values()] == [2, 2]
    longer = [Tournament(**vars(each) | {"games": 4}) for each in tournaments]
    with pytest.raises(InputError, match=r"0\.1\.0 began.*the shipped lexicon has changed"):
        run_tournaments(longer, out=folder)
    with pytest.raises(InputError, match="other settings: lexicons"):
        run_tournaments(
            [Tournament(**vars(t) | {"lexicon": LEXICON}) for t in tournaments], out=folder
        )
    assert contents(folder) == stored
    (folder / "games.jsonl").write_bytes(stored["games.jsonl"][:-50])
    with pytest.raises(InputError, match="the shipped lexicon has changed"):
        run_tournaments(tournaments, out=folder)


@pytest.mark.parametrize("baselines", [False, True])
def test_a_stopped_run_resumes_if_its_players_are_unchanged(tmp_path, cipher, baselines):
    run = Tournament("decrypto", ["cosine", "random"] if baselines else cipher(), games=4, **OWN)
    run.run(out=tmp_path)
    unbroken = contents(tmp_path)
    as_released(tmp_path, 2)
    assert run.run(out=tmp_path).timing["games_played"] == 2
    now = contents(tmp_path)
    manifest = json.loads(now.pop("manifest.json"))
    assert (manifest["cluesmith"], len(manifest["resumed_by"])) == ("0.1.0", 1)
    assert now.items() < unbroken.items()


def test_two_versions_of_default_are_not_mixed(tmp_path):
    run = Tournament("codenames", "default", games=2, **OWN)
    run.run(out=tmp_path)
    as_released(tmp_path, 1)
    with pytest.raises(InputError, match="'default' has changed"):
        run.run(out=tmp_path)


def test_a_baseline_that_now_moves_otherwise_is_not_mixed(tmp_path):
    Tournament("decrypto", "cosine,k=1", games=2, **OWN).run(out=tmp_path)
    as_released(tmp_path, 1)
    for file in (tmp_path / "manifest.json", tmp_path / "games.jsonl"):
        file.write_text(file.read_text().replace("cosine,k=1", "cosine,k=9"))
    with pytest.raises(InputError, match="'cosine,k=9' now plays game 1 differently"):
        Tournament("decrypto", "cosine,k=9", games=2, **OWN).run(out=tmp_path)
