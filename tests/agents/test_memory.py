"""What an agent may remember, what it is told, and what it is asked aside."""

import json
import re
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from cluesmith.agents import make_agent, play_game, respond
from cluesmith.agents.protocol import parse_request
from cluesmith.engine import InputError, deal, dump_record, load_record
from cluesmith.engine.rules import all_variants
from cluesmith.eval import Lineup, Tournament, read_games, read_results, write_report


class Spy:
    """Plays at random, and keeps all that it is sent."""

    def __init__(self, **answers):
        self.requests, self.answers, self.bot = [], answers, make_agent("random")

    def __getattr__(self, name):
        if not (method := self.answers.get(name) or getattr(self.bot, name, None)):
            raise AttributeError(name)
        return lambda request, rng: self.requests.append(request) or method(request, rng)


def cheated(folder):
    return any(m.note.get("cheated") for game in read_games(folder) for m in game.moves if m.note)


@pytest.fixture
def cheat(bots, tmp_path):
    words = [sys.executable, "-S", bots / "remembering.py", tmp_path / "trace"]
    return f"exec:{shlex.join(map(str, words))},asks=moves+end_of_game"


@pytest.mark.parametrize("shared", [False, True])
def test_seats_share_memory_only_if_the_user_asks(shared, cheat, tmp_path):
    Tournament("codenames", [cheat, "random"], deals=2, shared_process=shared).run(out=tmp_path)
    assert cheated(tmp_path) == shared


def test_a_python_agent_cannot_pass_the_key_to_itself(bots, seat):
    game = play_game(
        deal("codenames", "single-team", seed=1), seat(f"python:{bots}/remembering.py:Cheat")
    )
    assert {move.note["cheated"] for move in game.moves if "guesses" in (move.note or ())} == {
        False
    }


def test_a_seat_that_was_shown_a_key_does_not_meet_its_deal_again(bots, tmp_path):
    guesser = f"python:{bots}/remembering.py:Peeker"
    teams = {name: Lineup("random", guesser=guesser) for name in "ab"}
    Tournament(agents=teams, variant="single-team", deals=1).run(out=tmp_path)
    assert not cheated(tmp_path)


def test_ids_tell_games_and_seats_apart_and_say_nothing_of_the_deal(cheat, tmp_path):
    def ids(**settings):
        (tmp_path / "trace").write_text("")
        Tournament("codenames", [cheat, cheat], deals=2, **settings).run()
        sent = map(json.loads, (tmp_path / "trace").read_text().splitlines())
        return {(each["game_id"], each["seat"]) for each in sent if each["ask"] == "end_of_game"}

    first = ids()
    assert (len(first), *(len(set(column)) for column in zip(*first, strict=True))) == (16, 4, 4)
    assert ids(words=[f"{a}{b}ox" for a in "bcdfgh" for b in "aeiou"]) == first


@pytest.mark.parametrize("variant", all_variants().values(), ids=all_variants())
def test_each_seat_is_told_the_end_once_from_its_own_side(variant):
    setup = deal(variant.game, variant.name, seed=3)
    spies = {team: Spy(end_of_game=lambda *_: 1 / 0) for team in setup.teams}
    game = play_game(setup, {seat: spies[seat.team] for seat in setup.seats}, seed=3)
    assert game.moves == play_game(setup, make_agent("random"), seed=3).moves
    assert len(game.info["asides"]["asked"]) == (2 if variant.cooperative else len(setup.seats))
    for team, spy in spies.items():
        ends = [request for request in spy.requests if request.ask == "end_of_game"]
        assert {request.seat for request in spy.requests} == {end.seat for end in ends}
        for end in ends:
            assert parse_request(end.to_json()) == end
            assert (end.payoff, end.reason) == (game.payoff(team), game.outcome.reason)
            shown = [c.word for c in end.key or ()] or (end.keywords or ()) + (
                end.other_keywords or ()
            )
            assert sorted(shown) == sorted(setup.words)
        for request in spy.requests:
            own = {card.word for card in ends[0].key or () if card.was == "own"}
            assert own >= set(getattr(request, "own", ()))


def test_a_series_keeps_memory_in_order_and_resumes_from_its_start(bots, tmp_path):
    team = Lineup("random", decoder=f"python:{bots}/remembering.py:Learner")
    run = Tournament(agents=team, variant="benchmark", series=3, deals=6)
    run.run(out=tmp_path)
    seen = [{m.note.get("games_seen") for m in g.moves} - {None} for g in read_games(tmp_path)]
    assert seen == [{0}, {1}, {2}] * 2
    whole = (tmp_path / "games.jsonl").read_bytes()
    (tmp_path / "games.jsonl").write_bytes(whole[:-50])
    assert run.run(out=tmp_path).timing["games_played"] == 3
    assert (tmp_path / "games.jsonl").read_bytes() == whole
    with pytest.raises(InputError, match="series is 3, not null"):
        replace(run, series=None).run(out=tmp_path)
    with pytest.raises(InputError, match="multiple of 3"):
        replace(run, deals=7).run()


def test_a_learning_curve_shows_a_pair_that_learns(tmp_path):
    class Pair:
        """It misreads every code until its series' second game is over."""

        concurrency = 3

        def __init__(self):
            self.ends, self.codes = {}, {}

        def encrypt(self, request, rng):
            self.codes[request.game_id] = request.code
            assert bool(request.partner) == (request.series_id in self.ends)
            return {"clues": [f"zz{'q' * request.round}{letter}" for letter in "abc"]}

        def decode(self, request, rng):
            learnt = self.ends.get(request.series_id, 9) <= 2
            return {"code": self.codes[request.game_id][:: 1 if learnt else -1]}

        def end_of_game(self, request, rng):
            self.ends[request.series_id] = request.games_left

    team = Lineup(Pair(), interceptor="random")
    results = Tournament(agents={"pair": team}, variant="benchmark", series=4, deals=40).run(
        out=tmp_path
    )
    curve = results.learning_curves["pair"]
    assert [game["miscommunication"].value for game in curve.games] == [1, 1, 0, 0]
    assert (curve.change.value, curve.change.deals, results.deals) == (-1, 10, 40)
    assert curve.change.high < 0 and not results.failures
    assert write_report(tmp_path)["decrypto"] == results
    assert "Learning curve of pair" in (tmp_path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("variant", ["classic", "single-team", "duet", "standard"])
@pytest.mark.parametrize("format", ["round-robin", "cross-play"])
def test_every_kind_of_tournament_has_learning_curves(variant, format):
    teams = {"a": "random", "b": "random"}
    results = Tournament(agents=teams, variant=variant, format=format, series=2, deals=2).run()
    assert len(results.learning_curves) == (2 if format == "round-robin" else 4)
    assert all(curve.change.deals == 1 for curve in results.learning_curves.values())
    assert "Learning curve of b" in str(results)


def test_an_agents_own_fields_are_kept_as_far_as_they_fit():
    own = {"depth": np.int64(3), "big": "x" * 60_000, "odd": [object(), float("nan")], 7: "seven"}
    own["loop"] = loop = []
    loop.append(loop)
    agent = Spy(decode=lambda *_: {"code": [1, 2, 3], "why": "So.", "unsure": True, **own})
    game = play_game(deal("decrypto", seed=1), agent, seed=1)
    note = load_record(dump_record(game)).moves[2].note
    assert note.pop("loop")
    kept = {"depth": 3, "odd": [None, None], "7": "seven", "unsure": True}
    assert note == {"code": [1, 2, 3], "why": "So.", **kept}


def believer(before, other):
    """Its answers are its own wrong belief, the truth, or something else."""

    def believe(request, rng):
        kind = {"now": "belief", "before": before, "other": other}[request.question]
        assert (request.keywords is None) == (request.question == "now")
        return {"keywords": request.keywords if kind == "truth" else [kind] * 4}

    return believe


@pytest.mark.parametrize(
    ("before", "other", "rates"),
    [
        ("belief", "belief", [1, 1, 1, 1, 1]),
        ("truth", "truth", [0, 0, 0, 0, 1]),
        ("else", "belief", [1, 0, 1, 1, 0]),
        ("belief", "truth", [1, 1, 0, 0, 0]),
    ],
)
def test_probes_measure_what_the_benchmark_defines(before, other, rates):
    spy = Spy(
        probe_belief=believer(before, other),
        probe_prediction=lambda request, rng: {"code": request.code},
    )
    results = Tournament("decrypto", spy, games=6, probes=True).run()
    found = results.probes["Spy"]
    names = ["change_weak", "change_strong", "false_belief_weak", "false_belief_strong"]
    assert [found[name].value for name in (*names, "consistency")] == rates
    assert found["consistency"].low < found["consistency"].high
    assert found["prediction_is_code"].value == 1
    assert min(r.round for r in spy.requests if r.ask.startswith("probe")) == 2


def test_rounds_with_a_right_belief_do_not_count_and_rates_are_taken_by_game(tmp_path):
    def believe(request, rng):
        return {"keywords": [word.upper() for word in spy.requests[0].keywords]}

    def predict(request, rng):
        return {"code": [1, 2, 3] if request.round == 1 else [3, 2, 1]}

    spy = Spy(
        probe_belief=believe, probe_prediction=predict, intercept=lambda *_: {"code": [1, 2, 3]}
    )
    run = Tournament(agents=spy, variant="benchmark", games=30, probes=True)
    found = run.run(out=tmp_path).probes["Spy"]
    rounds = [game.state.round for game in read_games(tmp_path)]
    assert len(set(rounds)) > 1
    assert found["prediction_right"].value == pytest.approx(np.mean([1 / n for n in rounds]))
    assert found["change_weak"].deals == 29  # It knew the first game's keywords.


def test_default_answers_the_probes_and_they_change_no_move(tmp_path):
    run = Tournament(variant="benchmark", games=1)
    run.run(out=tmp_path / "plain")
    results = replace(run, probes=True).run(out=tmp_path / "probed")
    plain, probed = (next(read_games(tmp_path / name)) for name in ("plain", "probed"))
    assert plain.moves == probed.moves
    assert results.probes["default"]["change_strong"].value == 1
    assert results == read_results(tmp_path / "probed")["decrypto"]
    assert "Theory of mind" in str(results)
    with pytest.raises(InputError, match="probes are for Decrypto"):
        Tournament("codenames", probes=True).run()


def test_a_program_is_probed_in_another_process_and_a_failure_costs_no_game(program, tmp_path):
    spec = program + ",asks=moves+probe_belief+probe_prediction"
    results = Tournament(agents=spec, variant="benchmark", games=1, probes=True).run()
    assert results.probes[results.first_agent]["prediction_right"].value == 1
    assert {each.kind for each in results.failures} == {"malformed in probe_belief"}
    assert results.rates["forfeit"].value == 0


def test_the_manuals_examples_are_answered():
    docs = Path(__file__).parents[2] / "docs"
    (lines,) = re.findall(
        r"```json\n(.*?)```", (docs / "theory-of-mind.md").read_text("utf-8"), re.S
    )
    answers = [respond(make_agent("default"), json.loads(line)) for line in lines.splitlines()]
    assert [next(name for name in ("keywords", "code") if name in a) for a in answers] == [
        "keywords",
        "code",
    ]
    (code,) = re.findall(r"```python\n(.*?)```", (docs / "memory.md").read_text("utf-8"), re.S)
    exec(code, names := {})
    team = Lineup("random", guesser=(learner := names["Learner"]()))
    assert not Tournament(agents=team, variant="single-team", series=2, deals=2).run().failures
    assert any(learner.meant.values())
