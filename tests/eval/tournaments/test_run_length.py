"""Extending a run, and stopping one once it is decided."""

import json
from dataclasses import replace

import numpy as np
import pytest

from cluesmith.engine import InputError
from cluesmith.eval import Tournament, read_results
from cluesmith.eval.stats.sequential import SequentialTest


def files(folder):
    return [(folder / name).read_bytes() for name in ("games.jsonl", "results.json")]


@pytest.mark.parametrize("series", [None, 2])
def test_more_deals_extend_a_folder_to_the_same_files_as_one_longer_run(series, tmp_path):
    run = Tournament("decrypto", ["random", "random"], deals=6, series=series)
    run.run(out=tmp_path / "whole")
    replace(run, deals=2).run(out=tmp_path / "grown")
    with pytest.raises(InputError, match="seed is 0, not 1"):
        replace(run, seed=1).run(out=tmp_path / "grown")
    assert read_results(tmp_path / "grown")["decrypto"].planned == 4
    assert run.run(out=tmp_path / "grown").timing["games_played"] == 8
    assert files(tmp_path / "grown") == files(tmp_path / "whole")
    manifest = json.loads((tmp_path / "grown" / "manifest.json").read_text())
    assert manifest["tournaments"][0]["games"] == 12


@pytest.mark.parametrize("variant", ["classic", "single-team"])
def test_a_run_stops_at_the_same_deal_however_it_is_played(variant, cipher, tmp_path, caplog):
    fast = cipher(pace=3)
    run = Tournament(agents={"random": "random", "fast": fast}, variant=variant, until_decided=True)
    results = run.run(out=tmp_path / "alone")
    (verdict,) = results.verdicts
    assert verdict.better == "fast" and 6 < verdict.deals == results.deals < 20
    assert "B is better" in str(results).partition("Sequential test")[2]
    fast.concurrency = 8
    replace(run, deals=3).run(out=tmp_path / "at once")
    run.run(out=tmp_path / "at once")
    assert files(tmp_path / "at once") == files(tmp_path / "alone")
    assert run.run(out=tmp_path / "at once").timing["games_played"] == 0
    assert caplog.messages[-1] == f"Found {results.games} of {results.games} games played."


def test_level_agents_stay_undecided_and_one_agent_is_refused():
    run = Tournament("decrypto", ["random", "random"], games=21, until_decided=True)
    results = run.run()
    assert (results.games, results.verdicts[0].better) == (21, None)
    with pytest.raises(InputError, match="two or more agents"):
        replace(run, agents="random").run()


@pytest.mark.parametrize(
    ("values", "chances", "least", "most"),
    [
        ([-1, 0, 1], [0.25, 0.5, 0.25], 0.005, 0.05),
        ([-0.9, 0.1], [0.1, 0.9], 0, 0.05),
        ([-1, 0, 1], [0.1, 0.5, 0.4], 0.99, 1),
    ],
)
def test_the_share_of_verdicts_in_simulated_runs(values, chances, least, most):
    rng, runs = np.random.default_rng(0), 2000
    test = SequentialTest(runs, error_rate=0.05 * runs)  # Each pair is a run, with its own 5%.
    for _ in range(300):
        test.add(rng.choice(values, runs, p=chances))
    assert least <= np.mean(test.leads != 0) <= most
