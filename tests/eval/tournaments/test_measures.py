import threading

import pytest

from cluesmith.eval import Lineup, Tournament, read_games, read_results


def test_decrypto_rates_match_a_count_of_the_records(tmp_path, cipher):
    agents = {"spy": cipher(spies=True), "dice": "random"}
    results = Tournament("decrypto", agents, games=31).run(out=tmp_path)
    games = list(read_games(tmp_path))
    sent = [each for game in games for each in game.state.history]
    exposed = [each for each in sent if each.round > 1]
    winners = [g.info["tournament"]["teams"].get(g.outcome.winner) for g in games]
    assert results.rates["win"].value == (winners.count("spy") + winners.count(None) / 2) / 31
    assert results.rates["interception"].value == sum(s.caught for s in exposed) / len(exposed)
    assert results.rates["miscommunication"].value == (
        sum(s.decoded != s.code for s in sent) / len(sent)
    )
    second = [each.caught for each in sent if each.round == 2]
    assert min(results.interception_by_round) == 2
    assert results.interception_by_round[2].value == sum(second) / len(second)
    assert results.means["rounds"].value == sum(game.state.round for game in games) / 31
    assert read_results(tmp_path) == {"decrypto": results}


def test_a_shared_win_counts_half(tmp_path, cipher):
    results = Tournament("decrypto", cipher(), games=20).run(out=tmp_path)
    winners = [game.outcome.winner for game in read_games(tmp_path)]
    assert results.rates["shared"].value == winners.count(None) / 20 > 0
    assert results.rates["win"].value == (winners.count("white") + winners.count(None) / 2) / 20


def test_codenames_self_play_counts_the_starting_teams_wins(tmp_path):
    results = Tournament("codenames", "random", games=25).run(out=tmp_path)
    games = list(read_games(tmp_path))
    counts = {
        "win": sum(game.outcome.winner == game.setup.starts for game in games),
        "win_red": sum(game.outcome.winner == "red" for game in games),
        "assassin": sum(game.outcome.reason == "assassin" for game in games),
    }
    assert {name: round(results.rates[name].value * 25) for name in counts} == counts
    assert results.means["turns"].value == sum(len(game.state.turns) for game in games) / 25


def test_forfeits_are_losses_but_no_part_of_skill(cipher, caplog):
    class Flaky(cipher):
        def clue(self, request, rng):
            if not request.history:  # only when it starts
                raise RuntimeError("no network")
            return super().clue(request, rng)

    agents = {"flaky": Flaky(pace=3), "slow": cipher(), "slow too": cipher("b")}
    results = Tournament("codenames", agents, deals=5).run()
    flaky, slow = results.agents["flaky"], results.agents["slow"]
    assert [flaky.rates[name].value for name in ("win", "win_played", "forfeit")] == [0.5, 1, 0.5]
    assert slow.rates["forfeit"].value == 0
    assert flaky.rating is None and slow.rating is not None
    assert results.differences[0].better is None
    assert caplog.messages == ["flaky forfeited a game as spymaster: RuntimeError: no network"]
    assert [(f.agent, f.kind, f.count, f.first_detail) for f in results.failures] == [
        ("flaky", "crash", 30, "RuntimeError: no network"),
        ("flaky", "forfeit", 10, "RuntimeError: no network"),
    ]


@pytest.mark.parametrize("format", ["round-robin", "cross-play"])
@pytest.mark.parametrize("variant", ["classic", "single-team", "standard", "three-player", "duet"])
def test_a_tournament_of_nothing_but_forfeits_still_has_results(variant, format):
    class Mute:
        clue = guess = encrypt = decode = intercept = lambda self, request, rng: "?"

    results = Tournament(None, [Mute(), Mute()], variant=variant, format=format, deals=2).run()
    assert results.rates["forfeit"].value == 1
    assert (results.rates["win_played"].low, results.rates["win_played"].high) == (0, 1)
    assert "no data" in str(results)


def test_illegal_clues_take_the_penalty_and_are_counted_apart(cipher):
    class Rash(cipher):
        def clue(self, request, rng):
            legal = super().clue(request, rng)
            return legal if request.history else legal | {"clue": request.own[0]}

        def encrypt(self, request, rng):
            legal = super().encrypt(request, rng)
            return legal if request.history else {"clues": request.keywords[:3]}

    board = Tournament("codenames", Rash(pace=3), variant="single-team", games=4).run()
    assert board.means["score"].value == 4
    assert board.means["words_per_clue"].value == 3
    assert board.rates["illegal"].value == 0.25
    assert [(each.kind, each.count) for each in board.failures] == [("illegal clue", 4)]
    codes = Tournament("decrypto", Rash(), variant="benchmark", games=4).run()
    assert codes.rates["miscommunication"].value == 0 < codes.rates["illegal"].value


def test_an_agent_that_waits_plays_games_at_once_and_its_usage_is_totalled(cipher):
    together, inside = threading.Barrier(4, timeout=30), threading.Lock()

    class Remote(cipher):
        concurrency = 4

        def clue(self, request, rng):
            together.wait()  # fails unless four games are in play
            return super().clue(request, rng) | {"usage": {"tokens": 7}}

    class Local(cipher):
        def guess(self, request, rng):
            assert inside.acquire(blocking=False), "two threads at once"
            threading.Event().wait(0.01)
            inside.release()
            return super().guess(request, rng)

    team = Lineup(Remote(pace=9), guesser=Local())
    results = Tournament("codenames", team, variant="single-team", games=8).run()
    assert results.failures == []
    assert results.usage == {"Remote": {"tokens": 56}}
