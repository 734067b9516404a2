import numpy as np
import pytest
from scipy import stats

from cluesmith.engine.rules import all_variants
from cluesmith.eval import Tournament
from cluesmith.eval.report.figures import Figure
from cluesmith.eval.report.tables import tables_of
from cluesmith.eval.stats.bootstrap import bradley_terry, paired_differences
from cluesmith.eval.stats.coverage import NAIVE, SCENARIOS, coverage
from cluesmith.eval.stats.intervals import mean, rate


@pytest.mark.parametrize("name", SCENARIOS)
def test_intervals_cover_as_they_claim(name):
    trials = 100 if name.startswith("Ratings") else 300
    ceiling = 1 if name.startswith("Single-team") else 0.99  # With few losses it errs wide.
    assert 0.91 <= coverage(SCENARIOS[name], 80, trials) <= ceiling


def test_the_simulation_catches_an_interval_that_counts_turns():
    assert coverage(NAIVE, 80, 300) < 0.85


@pytest.mark.parametrize("wins", [0, 3, 100, 200])
def test_independent_games_get_wilsons_interval(wins):
    found = rate(np.arange(200), np.arange(200) < wins)
    wilson = stats.binomtest(wins, 200).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(wilson, abs=0.001)


def test_copies_of_a_game_on_one_deal_add_no_certainty():
    deals, hits = np.arange(50), np.arange(50) < 20
    assert rate(deals.repeat(6), hits.repeat(6)) == rate(deals, hits)


def test_a_mean_gets_students_interval_which_is_never_a_point():
    turns = np.array([7, 9, 8, 12, 10, 9])
    found = mean(np.arange(6), turns, 1, (1, 50))
    assert (found.low, found.high) == pytest.approx(
        stats.ttest_1samp(turns, 0).confidence_interval()
    )
    level = mean(np.arange(6), 9, 1, (1, 50))
    assert level.low < 9 < level.high


def test_a_short_clean_sweep_proves_nothing():
    short, longer = (paired_differences(np.ones((deals, 1)), 1)[0] for deals in (2, 10))
    assert short.low < 0 < longer.low


def test_ratings_recover_the_odds_and_leave_out_an_agent_with_no_games():
    won = np.column_stack([np.arange(1100) < 1000, np.arange(1100) < 550, np.zeros(1100)])
    met = np.ones_like(won) * [1, 1, 0]
    a, b, c, absent = bradley_terry([(0, 1), (1, 2), (2, 3)], won, met, 4).estimates
    assert (a.value - b.value, b.value - c.value) == pytest.approx((400, 0), abs=1)
    assert absent is None


def test_an_agent_that_never_wins_does_not_blur_the_others():
    won = np.column_stack([np.arange(400) % 2, np.ones(400), np.ones(400)])
    a, _, hopeless = bradley_terry([(0, 1), (0, 2), (1, 2)], won, np.ones_like(won), 3).estimates
    assert a.high - a.low < 50
    assert hopeless.high < -500


# From the rulebooks: the least and the most of each mean.
LIMITS = {
    "classic": {"turns": (1, 50), "words_per_clue": (0, 9)},
    "co-op": {"turns": (1, 8), "words_per_clue": (0, 9), "score": (0, 8)},
    "single-team": {"turns": (1, 25), "words_per_clue": (0, 9), "score": (1, 25)},
    "pictures": {"turns": (1, 50), "words_per_clue": (0, 8)},
    "family": {"turns": (1, 50), "words_per_clue": (0, 6)},
    "standard": {"rounds": (2, 8)},
    "three-player": {"rounds": (2, 5)},
    "benchmark": {"rounds": (2, 8)},
    "duet": {"turns": (0, 9), "words_per_clue": (0, 9), "score": (-1, 26), "agents_found": (0, 15)},
}


@pytest.mark.parametrize("variant", all_variants())
def test_no_interval_of_a_short_run_passes_its_measures_limits(variant, cipher):
    pair = {"a": cipher(pace=3), "b": "random"}
    runs = [{"agents": pair, "deals": deals} for deals in (1, 2, 3)]
    runs.append({"agents": pair, "deals": 2, "format": "cross-play"})
    runs.append({"agents": cipher(), "deals": 2, "series": 2})
    for settings in runs:
        results = Tournament(variant=variant, **settings).run()
        tables = tables_of(results)
        figures = [c for table in tables for row in table.rows for c in row if type(c) is Figure]
        figures += [Figure(c.measure, c.change, True) for c in results.learning_curves.values()]
        for figure in (each for each in figures if each.measure != "rating"):
            low, high = (0, 1) if figure.is_share else LIMITS[variant][figure.measure]
            low, high = (low - high, high - low) if figure.signed else (low, high)
            found = figure.estimate
            assert low <= found.low <= found.value <= found.high <= high, figure
