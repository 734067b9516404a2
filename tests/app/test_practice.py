import json
import shutil
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from cluesmith.agents import DecodeRequest, InterceptRequest, advance, ask
from cluesmith.app.practice import (
    Coach,
    advice,
    debrief,
    describe_leak,
    note_sheet,
    player_seat,
    player_view,
    refusal_of,
    round_reports,
    shared_result,
    start_practice,
    turning_points,
)
from cluesmith.app.practice.measure import measure_levels
from cluesmith.app.practice.results import Result, keep_result, progress, read_results, suggestion
from cluesmith.engine import (
    CluesmithError,
    Deck,
    IllegalClue,
    default_deck,
    dump_record,
    judge_decrypto_clue,
    load_record,
)
from cluesmith.engine.languages import language_of

SAMPLES = Path(__file__).parents[1] / "samples"
COACH = Coach()


def played(level="normal", seed=0, reverse=False):
    game = start_practice(level, reverse=reverse, seed=seed)
    return advance(game, COACH.bots(game) | {player_seat(game): COACH.agent("cosine")}, seed=seed)


@pytest.fixture(scope="module")
def debriefs():
    return [(game, debrief(game, COACH)) for game in (played(seed=seed) for seed in range(4))]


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
        for other in report.leak.linked if report.leak else ():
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
    assert [stretch.last for stretch in new.stretches] == [1, 2, 3, 4]
    assert [s.last for s in progress(results[:1] * 17)[0].stretches] == [3, 6, 9, 12, 15, 17]


def test_advice_is_given_only_where_it_would_have_saved_a_code(debriefs):
    for _, report in debriefs:
        if report.leak:
            assert any(s.round in report.caught and s.fall >= 0.2 for s in report.leak.shifts)
        if report.safer:
            saved = [s for s in report.safer.shifts if s.round in report.caught and s.fall >= 0.2]
            assert min(s.changed for s in saved) < 0.5


PLAIN = {
    "whale": ["blubber", "harpoon", "orca", "plankton"],
    "piano": ["Chopin", "keyboard", "recital", "sonata"],
    "moon": ["lunar", "crater", "eclipse", "Apollo"],
    "bridge": ["viaduct", "span", "overpass", "suspension"],
}


def misled(game):
    """Each round's first clue is for the keyword that the code leaves out."""
    unused = {keyword: iter(clues) for keyword, clues in PLAIN.items()}
    while not game.outcome:
        view = player_view(game)
        slots = [*({1, 2, 3, 4} - {*view.code}), *view.code[1:]]
        clues = [next(unused[view.keywords["white"][slot - 1]]) for slot in slots]
        game = COACH.send(game, clues, seed=1)
    return game


def test_a_loss_by_misreads_is_explained_by_them_and_not_by_leaks():
    game = misled(start_practice("easy", "benchmark", words=list(PLAIN), seed=1))
    report = debrief(game, COACH)
    assert (report.ending, report.leak, report.safer) == ("miscommunications", None, None)
    first, keywords = report.rounds[0], game.setup.words
    meant, taken = (keywords[code[0] - 1].upper() for code in (first.code, first.teammate.guess))
    assert turning_points(report)[0].lines == (
        f'"{first.clues[0]}" was meant for {meant}, and was taken for {taken}.',
    )
    assert {finding.title for finding in advice(report)} == {"A clearer clue"}
    clues = (report.clearer[0].clue, *first.clues[1:])
    assert ask(COACH.agent(), DecodeRequest(keywords=keywords, clues=clues)).code == first.code


def test_a_game_with_no_token_gets_no_advice():
    games = (played("easy", seed) for seed in range(40))
    clean = (g for g in games if all(r.teammate.right and not r.caught for r in round_reports(g)))
    report = debrief(next(clean), COACH)
    assert [point.title for point in turning_points(report)] == [
        "No code was misread or intercepted."
    ]
    assert advice(report) == ()


class Overheard:
    def __init__(self, agent, heard):
        self._agent, self._heard = agent, heard

    def __getattr__(self, role):
        def answer(request, rng):
            self._heard.append(request)
            return ask(self._agent, request)

        return answer


def requests_in(game):
    """Every request of a whole game and its debrief."""
    heard = []

    class OverheardCoach(Coach):
        def agent(self, spec="default"):
            return Overheard(COACH.agent(spec), heard)

    coach = OverheardCoach()
    game = advance(game, coach.bots(game) | {player_seat(game): coach.agent("cosine")}, seed=1)
    debrief(game, coach)
    assert {request.ask for request in heard} == {"encrypt", "decode", "intercept", "keywords"}
    return heard


def test_every_request_and_the_referee_are_in_the_games_language():
    heard = requests_in(start_practice("hard", seed=1, language="de"))
    assert {request.language for request in heard} == {"de"}
    decks = {request.deck for request in heard if request.ask in ("intercept", "keywords")}
    assert decks == {language_of("de").deck()}
    game = start_practice(words=["Haus", "Mond", "Wal", "Brücke"], language="de")
    assert "HAUS" in refusal_of(game, "Häuser")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_notes_reach_the_team_and_single_out_no_keyword_to_the_interceptor(level):
    about = {word: f"a kind of {clues[0]}" for word, clues in PLAIN.items()} | {"owl": "a bird"}
    game = start_practice(level, words=Deck(about, about), seed=1)
    for request in requests_in(load_record(dump_record(game))):
        if request.ask in ("encrypt", "decode"):
            assert request.about == {word: about[word] for word in game.setup.words}
        else:
            assert request.about == (about if level == "hard" else None)


DAY = date(2026, 3, 1)


def test_the_daily_deal_follows_the_date_and_the_cards_alone():
    cards = [*PLAIN, "owl", "tent", "kettle", "anchor"]
    setup = start_practice(words=cards, day=DAY).setup
    assert (setup.words, setup.codes[0][:2]) == (
        ("bridge", "tent", "moon", "piano"),
        ((2, 1, 3), (4, 3, 1)),
    )
    assert start_practice("hard", words=cards[::-1], day=DAY).setup == setup
    others = [
        start_practice(words=cards, day=date(2026, 3, 2)),
        start_practice(day=DAY),
        start_practice(day=DAY, language="de"),
    ]
    assert len({setup.codes, *(game.setup.codes for game in others)}) == 4
    assert {*others[-1].setup.words} <= {*language_of("de").deck()}
    with pytest.raises(CluesmithError, match="same for everyone"):
        start_practice(day=DAY, reverse=True)


def test_a_daily_result_spoils_nothing():
    game = start_practice("easy", words=list(PLAIN), day=DAY)
    assert shared_result(game) is None
    heading, marks, ending = shared_result(misled(game)).splitlines()
    assert heading == "Cluesmith 2026-03-01 · English #a0777a · easy"
    assert marks in ("❓❓", "❓💥")
    assert ending == "I lost in round 2 of 5."


def test_a_stored_daily_deal_goes_on():
    game = load_record((SAMPLES / "saved-practice-daily-v1.json").read_text("utf-8"))
    assert shared_result(misled(game)).startswith("Cluesmith 2026-03-01")
    assert COACH.interceptor(game).about == {"whale": "a sea mammal"}


@pytest.mark.parametrize(
    ("level", "games", "expected"),
    [
        ("easy", "W", ("stay", "easy", False)),
        ("easy", "LWLW", ("up", "normal", False)),
        ("easy", "LLL", ("stay", "easy", False)),
        ("normal", "WWLL", ("stay", "normal", False)),
        ("normal", "WLLL", ("down", "easy", False)),
        ("hard", "WW", ("other seat", "normal", True)),
    ],
)
def test_the_next_level_follows_the_latest_games(level, games, expected):
    sample = Result.model_validate_json((SAMPLES / "practice-result-v1.json").read_text())
    elsewhere = [sample.model_copy(update={"reverse": True, "won": True})] * 2
    results = [sample.model_copy(update={"level": level, "won": game == "W"}) for game in games]
    found = suggestion(elsewhere + results)
    assert (found.step, found.level, found.reverse) == expected
