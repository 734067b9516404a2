from collections import Counter
from random import Random

import pytest

from cluesmith.engine import InputError, Options, default_deck
from cluesmith.engine.rules import all_variants
from cluesmith.eval import Lineup, Tournament, read_games

VARIANTS = list(all_variants())


def play(folder, *arguments, **settings):
    results = Tournament(*arguments, **settings).run(out=folder)
    return results, [(game, game.info["tournament"]) for game in read_games(folder)]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("agents", "games"), [(1, 1), (2, 1), (2, 5)])
def test_simple_tournaments_play_exactly_the_games_asked(variant, agents, games):
    results = Tournament(None, ["random"] * agents, variant=variant, games=games).run()
    assert results.games == games
    named = {"interception", "miscommunication"} if results.game == "decrypto" else {"assassin"}
    assert named | {"win"} <= results.rates.keys()
    for name, rate in results.to_json()["rates"].items():
        assert list(rate) == ["value", "low", "high"]
        assert 0 <= rate["low"] <= rate["value"] <= rate["high"] <= 1
        assert rate["low"] < rate["high"] or (variant, name) == ("family", "assassin")


@pytest.mark.parametrize(
    ("format", "pairs"), [("round-robin", ["ab", "ac", "bc"]), ("gauntlet", ["ab", "ac"])]
)
def test_every_pairing_plays_the_same_deals_from_both_sides(tmp_path, format, pairs):
    agents = dict.fromkeys("abc", "random")
    results, games = play(tmp_path, "decrypto", agents, format=format, games=7)
    tables = Counter((g.setup, tag["teams"]["white"] + tag["teams"]["black"]) for g, tag in games)
    deals = {game.setup for game, _ in games}
    assert len(deals) == results.deals == 2
    assert tables == {(d, order): 1 for d in deals for p in pairs for order in (p, p[::-1])}
    assert [pair.first + pair.second for pair in results.differences] == ["ab", "ac", "bc"]


def test_a_seed_gives_its_own_deals_and_more_agents_change_no_game(tmp_path):
    _, two = play(tmp_path / "two", "decrypto", ["random"] * 2, deals=2)
    _, three = play(tmp_path / "three", "decrypto", ["random"] * 3, deals=2)
    _, other = play(tmp_path / "other", "decrypto", ["random"] * 2, deals=2, seed=1)
    assert [g.moves for g, _ in two] == [g.moves for g, t in three if t["game"] % 6 < 2]
    assert not {g.setup for g, _ in two} & {g.setup for g, _ in other}


def test_a_role_can_have_its_own_agent(tmp_path, cipher):
    team = Lineup(cipher(), interceptor="random")
    results, games = play(tmp_path, "decrypto", team, variant="benchmark", games=4)
    seats = {"white encryptor": "Cipher", "white decoder": "Cipher", "black interceptor": "random"}
    assert games[0][1]["seats"] == seats
    assert results.rates["miscommunication"].value == 0


def test_win_is_the_first_agents_and_the_better_agent_is_named(cipher):
    agents = {"slow": cipher(pace=1), "fast": cipher(pace=3), "twin": cipher("b", pace=3)}
    results = Tournament("codenames", agents, deals=12).run()
    assert results.rates["win"].value == 0
    assert results.agents["fast"].rates["win"].value == 0.75
    assert results.agents["fast"].rates["win_starting"].value == 1
    assert results.agents["slow"].means["words_per_clue"].value == 1
    assert [pair.better for pair in results.differences] == ["fast", "twin", None]
    assert [pair.difference.value for pair in results.differences] == [-0.75, -0.75, 0]
    assert results.agents["slow"].rating.high < results.agents["fast"].rating.low
    assert "Cannot be told apart" in str(results)


@pytest.mark.parametrize(("variant", "gap"), [("single-team", -6), ("co-op", 6)])
def test_one_team_variants_compare_scores(cipher, variant, gap):
    agents = {
        "fast": cipher(pace=3),
        "slow": cipher(pace=1),
        "lost": Lineup(cipher(), guesser="random"),
    }
    results = Tournament(None, agents, variant=variant, deals=30).run()
    assert results.rates["win"].value == 1
    first = results.differences[0]
    assert (first.measure, first.difference.value, first.better) == ("score", gap, "fast")
    assert results.agents["fast"].rating.value > results.agents["lost"].rating.value


@pytest.mark.parametrize("variant", ["classic", "single-team", "standard", "benchmark"])
def test_cross_play_shows_a_private_code(cipher, variant):
    agents = {"a": cipher("a", pace=3), "b": cipher("b", pace=3)}
    cross = (
        Tournament(None, agents, variant=variant, format="cross-play", deals=12).run().cross_play
    )
    assert [each.better_with_itself for each in cross.partnering] == [True, True]
    assert len(cross.cells) == (4 if variant in ("classic", "single-team") else 12)
    assert all(cell.figures["win"].deals == 12 for cell in cross.cells)


def test_cross_play_sees_no_private_code_in_a_shared_one_and_tells_interceptors_apart(cipher):
    agents = {"deaf": cipher(), "spy": cipher(spies=True)}
    cross = Tournament(None, agents, preset="decrypto-benchmark", deals=8).run().cross_play
    assert not any(each.better_with_itself for each in cross.partnering)
    caught = {c.interceptor: c.figures["intercepted"].value for c in cross.cells[:3]}
    assert caught["deaf"] < 0.2 < 0.5 < caught["spy"]


def test_the_competition_preset_deals_its_boards(tmp_path, caplog):
    pool = default_deck()[:60]
    _, games = play(tmp_path, None, "random", preset="competition", words=pool, games=3, seed=9)
    for number, (game, _) in enumerate(games):
        rng, words = Random(number), list(pool)
        key = ["red"] * 9 + ["blue"] * 8 + ["bystander"] * 7 + ["assassin"]
        rng.shuffle(words)
        rng.shuffle(key)
        assert (game.setup.words, game.setup.key) == (tuple(words[:25]), tuple(key))
        assert game.setup.variant == "single-team"
    assert "not the published ones" in caplog.text


def test_house_options_and_words_reach_the_game(tmp_path):
    words = default_deck()[:8]
    options = Options(exact_keywords=True)
    _, ((game, _),) = play(tmp_path, "decrypto", "random", games=1, words=words, options=options)
    assert game.setup.options == Options("penalise", exact_keywords=True)
    assert {word for team in game.setup.keywords for word in team} == set(words)


class OnlyGuesses:
    def guess(self, request, rng):
        return {"guesses": request.board[:1]}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"agents": ["random", "nobody"]}, "unknown agent 'nobody'"),
        ({"agents": OnlyGuesses()}, "cannot play the spymaster"),
        ({"agents": []}, "at least one agent"),
        ({"variant": "benchmark"}, "no variant 'benchmark'"),
        ({"format": "swiss"}, "unknown format"),
        ({"format": "gauntlet"}, "at least two agents"),
        ({"games": 0}, "from 1 to 10,000,000"),
        ({"games": 4, "deals": 2}, "not both"),
        ({"preset": "competition"}, "word pool"),
        ({"words": ["fox", "Fox ", "owl"]}, "has 2 different words"),
    ],
)
def test_bad_settings_stop_the_run_before_it_leaves_a_trace(tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        Tournament("codenames", **{"agents": "random"} | settings).run(out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
