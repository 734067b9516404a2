import csv
import json

import pytest
from typer.testing import CliRunner

from cluesmith.app.cli import app
from cluesmith.engine import InputError, Options, default_deck
from cluesmith.engine.cards import shipped_deck
from cluesmith.eval import (
    Lineup,
    Tournament,
    read_experiment,
    read_games,
    read_results,
    run_tournaments,
    write_report,
)
from cluesmith.eval.report.tables import tables_of


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory, cipher):
    """One agent wins, one runs out of time, and one guesses at random."""
    folder = tmp_path_factory.mktemp("duet")
    agents = {"fast": cipher(pace=3), "slow": cipher(pace=1), "dice": "random"}
    Tournament("duet", agents, deals=12).run(out=folder)
    return folder, write_report(folder)["duet"], list(read_games(folder))


def test_each_agent_plays_the_same_deals_with_itself(mixed):
    _, results, games = mixed
    pairs = [tuple(game.info["tournament"]["teams"].values()) for game in games]
    assert pairs == [("fast", "fast"), ("slow", "slow"), ("dice", "dice")] * 12
    assert len({game.setup for game in games}) == results.deals == 12
    assert [standing.games for standing in results.agents.values()] == [12] * 3
    assert results.rates["win"].value == 1
    assert results.agents["slow"].rates["sudden_death"].value == 1
    first = results.differences[0]
    assert (first.measure, first.difference.value, first.better) == ("win", 1, "fast")


def test_the_figures_match_a_count_of_the_records(mixed):
    folder, results, games = mixed
    totals = {
        "assassin": sum(game.outcome.reason == "assassin" for game in games),
        "lost_on_time": sum(game.outcome.reason == "time" for game in games),
        "sudden_death": sum(game.state.progress.sudden_death for game in games),
        "score": sum(game.outcome.score for game in games),
        "agents_found": sum(len(game.state.progress.found) for game in games),
        "turns": sum(len(game.state.history) for game in games),
    }
    figures = results.rates | results.means
    assert {name: round(figures[name].value * 36) for name in totals} == totals
    assert all(totals.values())
    assert read_results(folder) == {"duet": results}
    for label in ("Wins", "Assassin", "Lost on time", "Sudden deaths", "Score", "Agents found"):
        assert label in str(results)


def test_csv_holds_every_guess_and_how_each_game_ended(mixed):
    folder, _, games = mixed
    turns = rows(folder / "turns.csv")
    for row, game in zip(rows(folder / "games.csv"), games, strict=True):
        progress, own = game.state.progress, [t for t in turns if t["number"] == row["number"]]
        assert float(row["first_win"]) == float(row["second_win"]) == (row["winner"] == "both")
        assert (row["first_team"], row["ending"]) == (game.setup.starts, game.outcome.reason)
        assert int(row["first_found"]) + int(row["second_found"]) == int(row["agents_found"])
        assert sum(int(turn["found"]) for turn in own) == int(row["agents_found"])
        assert "; ".join(t["guesses"] for t in own) == "; ".join(t.word for t in progress.touches)
        assert row["sudden_death"] == own[-1]["sudden_death"] == str(int(progress.sudden_death))


def test_replay_tells_a_game_of_duet(mixed):
    told = invoke("replay", mixed[0], "--game", 2)
    for words in ("Game 2: Codenames Duet\n", "North's agents:", "Sudden death", "Both lose"):
        assert words in told
    assert "North gives" in told and "South guesses" in told


def test_cross_play_seats_every_north_with_every_south(tmp_path, cipher):
    agents = {"a": cipher("a", pace=3), "b": cipher("b", pace=3)}
    results = Tournament("duet", agents, format="cross-play", deals=8).run(out=tmp_path)
    games = list(read_games(tmp_path))
    assert {game.setup.starts for game in games} == {"north", "south"}
    seats = [game.info["tournament"]["seats"] for game in games]
    order = ("north spymaster", "north guesser", "south spymaster", "south guesser")
    assert ["".join(map(each.get, order)) for each in seats] == ["aaaa", "aabb", "bbaa", "bbbb"] * 8
    wins = {c.giver + c.receiver: c.figures["win"].value for c in results.cross_play.cells}
    assert wins == {"aa": 1, "ab": 0, "ba": 0, "bb": 1}
    assert results.rates["win"].value == 1
    assert all(each.better_with_itself for each in results.cross_play.partnering)
    assert "North (rows) by South" in str(results)
    write_report(tmp_path)
    mixed_pair = [turn for turn in rows(tmp_path / "turns.csv") if turn["number"] == "2"]
    assert {turn["giver"] + turn["receiver"] for turn in mixed_pair} <= {"ab", "ba"}


def test_illegal_clues_stand_beside_the_score_that_they_buy(cipher):
    class Wordy(cipher):
        def clue(self, request, rng):
            answer = super().clue(request, rng)
            return answer | {"clue": f"{answer['clue']} zq"}

    agents = {"wordy": Wordy(pace=9), "fair": cipher(pace=3)}
    results = Tournament("duet", agents, deals=2).run()
    leaderboard = next(tables_of(results))
    assert leaderboard.header[-2:] == ("Score", "Illegal clues")
    assert {row[0]: row[-1].value for row in leaderboard.rows} == {
        "wordy": "100.0%",
        "fair": "0.0%",
    }
    cells = Tournament("duet", agents, format="cross-play", deals=2).run().cross_play.cells
    assert [cells[at].figures["illegal"].value for at in (0, -1)] == [1, 0]


def test_a_role_option_fills_that_role_for_both_players(tmp_path):
    run = "tournament --game duet --spymaster cosine --guesser random --games 1 --json"
    printed = invoke(
        *run.split(), "--option", "tokens=10", "--option", "mistakes=5", "--out", tmp_path
    )
    assert "win" in json.loads(printed)["rates"]
    (game,) = read_games(tmp_path)
    assert game.setup.options == Options("penalise", tokens=10, mistakes=5)
    assert game.info["tournament"]["seats"] == {
        f"{team} {role}": agent
        for team in ("north", "south")
        for role, agent in (("spymaster", "cosine"), ("guesser", "random"))
    }


@pytest.mark.parametrize(
    ("variant", "options", "limits"),
    [
        ("duet", Options(), {"score": (-1, 26), "agents_found": (0, 15), "turns": (0, 9)}),
        ("duet", Options(tokens=6), {"score": (-1, 17), "turns": (0, 6)}),
        ("single-team", Options(), {"turns": (1, 25)}),
        ("co-op", Options(), {"turns": (1, 8)}),
        ("family", Options(), {"words_per_clue": (0, 6)}),
        ("three-player", Options(), {"rounds": (2, 5)}),
    ],
)
def test_one_game_leaves_each_interval_at_its_true_limits(variant, options, limits):
    means = Tournament(None, "random", variant=variant, games=1, options=options).run().means
    assert {name: (means[name].low, means[name].high) for name in limits} == limits


def test_the_editions_use_their_own_decks_and_keys(tmp_path):
    runs = [
        Tournament(None, "random", variant="pictures", games=1),
        Tournament(None, "random", variant="pictures", games=1, words=default_deck()[:20]),
        Tournament(None, Lineup("random"), variant="family", games=1),
    ]
    *_, family = run_tournaments(runs, out=tmp_path).values()
    shipped, own, _ = (set(game.setup.words) for game in read_games(tmp_path))
    assert shipped < set(shipped_deck("pictures")) and own == set(default_deck()[:20])
    assert family.rates["assassin"].high == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('game = "duet"\noptions = ["tokens=40"]', "tokens is a whole number from 6 to 12, not 40"),
        ('game = "duet"\noptions = ["mistakes=-1"]', "from 0 to 12"),
        ('game = "duet"\noptions = ["tokens"]', "from 6 to 12"),
        ('game = "duet"\noptions = ["token=9"]', "did you mean 'tokens'"),
        ('game = "duet"\ntokens = 10', r'write options = \["tokens=10"\]'),
        ('variant = "family"\noptions = ["tokens=10"]', "an option of duet, not of family"),
        ('variant = "pictures"\nwords = "few.txt"', "19 different words.*20"),
    ],
)
def test_a_bad_option_gives_the_range_or_the_count(tmp_path, text, message):
    (tmp_path / "e.toml").write_text(text)
    (tmp_path / "few.txt").write_text("\n".join(default_deck()[:19]))
    with pytest.raises(InputError, match=message):
        run_tournaments(read_experiment(tmp_path / "e.toml"))


@pytest.mark.parametrize(("first", "then"), [(10, None), (None, 10)])
def test_a_run_does_not_resume_with_other_tokens(tmp_path, first, then):
    Tournament("duet", "random", games=1, options=Options(tokens=first)).run(out=tmp_path)
    with pytest.raises(InputError, match="other settings: options tokens"):
        Tournament("duet", "random", games=1, options=Options(tokens=then)).run(out=tmp_path)


def test_a_run_of_every_game_begun_before_duet_resumes(tmp_path):
    two = [Tournament(game, "random", games=2) for game in ("codenames", "decrypto")]
    run_tournaments(two, out=tmp_path)
    whole = (tmp_path / "games.jsonl").read_text()
    (tmp_path / "games.jsonl").write_text(whole.splitlines(keepends=True)[0])
    invoke("tournament", "--agent", "random", "--games", 2, "--out", tmp_path)
    assert (tmp_path / "games.jsonl").read_text() == whole
