import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from cluesmith.agents import DecodeRequest, InterceptRequest, advance, ask
from cluesmith.app.practice import (
    Coach,
    debrief,
    describe_leak,
    note_sheet,
    player_seat,
    player_view,
    refusal_of,
    round_reports,
    start_practice,
)
from cluesmith.app.practice.measure import measure_levels
from cluesmith.app.practice.results import keep_result, progress, read_results
from cluesmith.engine import (
    CluesmithError,
    IllegalClue,
    default_deck,
    dump_record,
    judge_decrypto_clue,
    load_record,
)

SAMPLES = Path(__file__).parents[1] / "samples"
COACH = Coach()


def played(level="normal", seed=0, reverse=False):
    game = start_practice(level, reverse=reverse, seed=seed)
    return advance(game, COACH.bots(game) | {player_seat(game): COACH.agent("cosine")}, seed=seed)


@pytest.fixture(scope="module")
def debriefs():
    return [(game, debrief(game, COACH)) for game in (played(seed=seed) for seed in range(3))]


class Listener:
    def __init__(self):
        self.heard = []

    def intercept(self, request, rng):
        self.heard.append(request)
        return {"code": [1, 2, 3]}

    def decode(self, request, rng):
        return {"code": [1, 2, 3]}


def test_an_illegal_clue_is_refused_and_costs_nothing():
    game = start_practice(seed=1)
    keyword = player_view(game).keywords["white"][0]
    assert "your keyword" in refusal_of(game, keyword)
    assert "already" in refusal_of(game, "Mona Lisa", ["mona lisa"])
    with pytest.raises(IllegalClue):
        COACH.send(game, [keyword, "b", "c"])
    game = COACH.send(game, ["Mona Lisa", "a rainy Tuesday", "Zeus"])
    (report,) = round_reports(load_record(dump_record(game)))
    assert report.interceptor is None
    assert note_sheet([report])[0][report.code[1] - 1] == "a rainy Tuesday"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_interceptor_hears_only_what_is_public(level):
    listener = Listener()

    class ListeningCoach(Coach):
        def agent(self, spec="default"):
            return listener

    coach = ListeningCoach()
    game = start_practice(level, "benchmark", seed=1)
    game = coach.send(coach.send(game, ["aa", "bb", "cc"]), ["dd", "ee", "ff"])
    request = listener.heard[-1]
    assert request.deck == (default_deck() if level == "hard" else None)
    wire = request.model_dump_json(exclude={"deck"})
    assert len(request.history) == 1
    assert not any(f'"{word}"' in wire for word in game.setup.keywords[0])


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_debrief_names_only_ties_that_the_interceptor_made_in_play(level):
    named = 0
    for seed in range(3):
        report = debrief(played(level, seed), COACH)
        for other in report.leak.linked:
            later = [r for r in report.rounds if {other, report.leak.clue} & {*r.clues}][-1]
            assert later.interceptor.guess[later.code.index(report.leak.slot)] == report.leak.slot
            named += 1
    assert named


def test_expert_is_another_name_for_hard():
    assert start_practice("Expert", seed=1) == start_practice("hard", seed=1)


def test_the_easy_level_intercepts_least():
    easy, normal, hard = (rate.value for rate in measure_levels(8, "cosine"))
    assert easy < min(normal, hard)


def test_in_reverse_the_player_gets_clues_and_no_keywords():
    game = COACH.advance(start_practice(reverse=True, seed=4))
    view = player_view(game)
    assert (view.round, view.keywords, view.current.code) == (2, {}, None)
    with pytest.raises(CluesmithError, match="when the game is over"):
        debrief(game, COACH)
    while not game.outcome:
        game = COACH.intercept(game, game.setup.codes[0][player_view(game).round - 1])
    report = debrief(game, COACH)
    assert report.won
    assert [bot is None for bot in report.bot_in_your_seat][:2] == [True, False]


def test_a_debrief_is_json_with_a_belief_for_each_slot_and_round(debriefs):
    for game, report in debriefs:
        data = json.loads(json.dumps(asdict(report)))
        assert [slot["keyword"] for slot in data["slots"]] == list(game.setup.keywords[0])
        for slot in report.slots:
            assert len(slot.beliefs) == len(report.rounds)
            assert bool(slot.beliefs[0].likeliest) == (slot.slot in report.rounds[0].code)
        assert describe_leak(report)


def replayed(report, clue):
    """Each round's history and clues, with `clue` in the place of the one that leaked."""
    history = []
    for past in report.rounds:
        clues = [clue if given == report.leak.clue else given for given in past.clues]
        yield past, {"variant": report.variant, "history": list(history), "clues": clues}
        history.append({"code": past.code, "clues": clues})


def summed_chance(game, report, clue):
    total = 0
    for past, fields in list(replayed(report, clue))[1:]:
        answer = ask(COACH.interceptor(game), InterceptRequest(**fields))
        chances = {scored.code: scored.p for scored in answer.ranking or ()} or {answer.code: 1}
        total += chances.get(past.code, 0)
    return total


def test_the_safer_clue_is_legal_decoded_and_safer_when_asked_afresh(debriefs):
    with_safer = [(game, report) for game, report in debriefs if report.safer]
    assert with_safer
    for game, report in with_safer:
        keywords, safer = [slot.keyword for slot in report.slots], report.safer.clue
        given = [clue for past in report.rounds for clue in past.clues]
        assert judge_decrypto_clue(safer, keywords, used=given).legal
        past, fields = list(replayed(report, safer))[report.leak.round - 1]
        assert ask(COACH.agent(), DecodeRequest(keywords=keywords, **fields)).code == past.code
        as_played = summed_chance(game, report, report.leak.clue)
        assert summed_chance(game, report, safer) < as_played
        assert summed_chance(game, report, "") < as_played


def test_results_count_once_and_a_damaged_one_loses_no_other(tmp_path, debriefs):
    shutil.copy(SAMPLES / "practice-result-v1.json", tmp_path)
    for game, _ in debriefs * 2:
        keep_result(game, tmp_path)
    (tmp_path / "torn.json").write_text('{"version": 1, "fini')
    results, unread = read_results(tmp_path)
    assert unread == [tmp_path / "torn.json"]
    old, new = progress(results)
    assert (old.level, old.total.intercepted, old.total.open_rounds) == ("hard", 2, 3)
    assert new.total.won == sum(report.won for _, report in debriefs)
    assert [stretch.last for stretch in new.stretches] == [1, 2, 3]
    assert [s.last for s in progress(results[:1] * 17)[0].stretches] == [3, 6, 9, 12, 15, 17]
