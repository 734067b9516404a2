import json
import shutil
from pathlib import Path

import pytest

from cluesmith.engine import InputError, default_deck
from cluesmith.eval import Lineup, read_experiment, read_games, read_results, run_tournaments
from cluesmith.eval.lineups import label_of
from cluesmith.eval.running.manifest import read_manifest
from cluesmith.eval.schedule import make_schedule

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests" / "samples" / "run-v1"


def test_tournaments_share_settings_and_find_files_beside_the_experiment(tmp_path):
    (tmp_path / "mine.txt").write_text("\n".join(default_deck()[:30]))
    text = """
        seed = 4
        deals = 2
        words = "mine.txt"
        [agents]
        plain = "random"
        mixed = { agent = "random", guesser = "cosine,threshold=0.4" }
        [[tournaments]]
        game = "codenames"
        options = ["no-repeats"]
        [[tournaments]]
        variant = "co-op"
        games = 3
    """
    (tmp_path / "e.toml").write_text(text, "utf-16")
    tournaments = read_experiment(tmp_path / "e.toml")
    assert tournaments[0].agents["mixed"] == Lineup("random", guesser="cosine,threshold=0.4")
    results = run_tournaments(tournaments, out=tmp_path / "run")
    assert {name: each.games for name, each in results.items()} == {
        "codenames": 4,
        "codenames #2": 3,
    }
    assert read_results(tmp_path / "run") == results
    assert next(read_games(tmp_path / "run")).setup.options.no_repeats
    manifest = read_manifest(tmp_path / "run" / "manifest.json")
    first = manifest["tournaments"][0]
    assert (first["seed"], first["deck"]["words"], first["options"]["no_repeats"]) == (4, 30, True)
    assert manifest["lexicons"] and manifest["cluesmith"] and manifest["versions"]["numpy"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("gmaes = 4", "did you mean 'games'"),
        ('games = "many"', "games: Input should be a valid integer"),
        ("game = codenames", "not valid TOML.*line 1"),
        ("game = “codenames”", "straight quotes"),
        ("version = 2", "version 1, not 2"),
        ('version = "1"', "version 1, not '1'"),
        ('options = ["rhymes"]', "unknown house option"),
        ('options = ["no-repeat"]', "did you mean 'no-repeats'"),
        ('[agents]\na = { spymaser = "random" }', "did you mean 'spymaster'"),
        ('[agents]\na = "random"\ngame = "decrypto"', "move it above"),
        ('[tournaments]\ngame = "decrypto"', "two brackets"),
    ],
)
def test_a_bad_experiment_names_its_fault(tmp_path, text, message):
    (tmp_path / "e.toml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        read_experiment(tmp_path / "e.toml")


def test_the_leaderboards_experiment_is_valid():
    schedules = list(map(make_schedule, read_experiment(ROOT / "experiments" / "leaderboard.toml")))
    assert {schedule.variant.game for schedule in schedules} == {"codenames", "decrypto", "duet"}


def test_labels_hold_no_credentials():
    spec = "llm:m,url=http://me:hunter2@localhost/v1,api_key=hunter2,max_tokens=9"
    assert label_of(spec) == "llm:m,url=http://localhost/v1,api_key=***,max_tokens=9"


def test_a_stored_run_of_version_1_still_opens(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "run")
    stored = json.loads((folder / "results.json").read_text())["tournaments"]
    for name, results in read_results(folder).items():
        for measure, rate in stored[name]["rates"].items():
            assert results.to_json()["rates"][measure] == pytest.approx(rate)
    settings = [make_schedule(each).settings() for each in read_experiment(folder / "run.toml")]
    assert settings == read_manifest(folder / "manifest.json")["tournaments"]
