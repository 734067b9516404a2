"""`score` on our own records and the Decrypto benchmark's, with replays and the export."""

import csv
import json
from random import Random

import pytest
from typer.testing import CliRunner

from cluesmith.agents import make_agent, play_game
from cluesmith.app.cli import app
from cluesmith.engine import (
    Game,
    GiveClue,
    Guess,
    GuessCode,
    InputError,
    Transmit,
    deal,
    dump_record,
)
from cluesmith.engine.codes import CODES
from cluesmith.engine.rules import all_variants
from cluesmith.eval import Tournament, read_games, run_tournaments
from cluesmith.eval.scoring.decrypto_replay import replay
from cluesmith.eval.scoring.measures import mark_agent
from cluesmith.eval.scoring.scores import score_files, summarise
from cluesmith.eval.scoring.sources import read_sets

KEYWORDS = ["whale", "piano", "moon", "fork"]


def values(figures):
    return {name: figure["value"] for name, figure in figures.items()}


def written(tmp_path, *games):
    file = tmp_path / "games.jsonl"
    file.write_text("".join(dump_record(game) + "\n" for game in games))
    return file


def scored(file, agent, **reading):
    (rows,) = read_sets(file, **reading).values()
    return summarise(rows, {"it": mark_agent(agent, rows)})


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    games = ("codenames", "decrypto", "duet")
    run_tournaments([Tournament(game, ["cosine", "random"], deals=1) for game in games], out=folder)
    return folder


def test_an_agent_scored_on_its_own_rows_equals_its_record_in_every_game(run):
    scores = score_files([run], ["cosine"], receiver="cosine")
    assert [each["game"] for each in scores.values()] == ["codenames", "decrypto", "duet"]
    for each in scores.values():
        again, (recorded,) = each["agents"]["cosine"], each["recorded"].values()
        assert recorded["measures"] and recorded["measures"].items() <= again["measures"].items()
        assert recorded["outcomes"] == again["outcomes"]


def test_the_command_takes_the_file_and_shows_each_recorded_guesser(run):
    command = ["score", str(run / "games.jsonl"), "--agent", "random"]
    printed = CliRunner().invoke(app, command, env={"COLUMNS": "150"}).stdout
    assert "recorded cosine" in printed and "Replayed as standard" in printed
    with pytest.raises(InputError, match="it has cosine, random"):
        read_sets(run, giver="nobody")


@pytest.mark.parametrize("variant", all_variants())
def test_an_agent_is_asked_exactly_what_the_recorded_seat_was(variant, tmp_path):
    class Listening:
        def __init__(self):
            self.bot, self.heard = make_agent("random"), []
            self.clue, self.encrypt = self.bot.clue, self.bot.encrypt

        def guess(self, request, rng):
            if not getattr(request, "sudden_death", None):
                self.heard.append(request.model_dump_json(exclude={"seed", "seat", "game_id"}))
            return getattr(self.bot, request.ask)(request, rng)

        decode = intercept = guess

    playing, scoring = Listening(), Listening()
    game = play_game(deal(all_variants()[variant].game, variant, seed=3), playing, seed=3)
    assert not scored(written(tmp_path, game), scoring)["agents"]["it"]["failures"]
    assert playing.heard and sorted(scoring.heard) == sorted(playing.heard)


def test_a_persons_clue_has_no_targets_so_the_key_judges_it(tmp_path):
    setup = deal("codenames", "single-team", seed=1)
    spymaster, guesser = setup.seats
    cards = list(zip(setup.words, setup.key, strict=True))
    own = [word for word, was in cards if was == spymaster.team]
    assassin = next(word for word, was in cards if was == "assassin")
    game = Game.start(setup).play(spymaster, GiveClue("zoology", 3))
    game = game.play(guesser, Guess(own[0])).play(guesser, Guess(own[1]))  # and it stops here

    class Rash:
        def guess(self, request, rng):
            return {"guesses": [own[2], assassin, own[3]]}

    studied = game.with_info(study={"participant": "p1"})
    scores = scored(written(tmp_path, studied, studied), Rash())
    assert values(scores["people"]) == {"own_words": 2, "no_miss": 1, "assassin": 0}
    assert values(scores["agents"]["it"]["measures"]) == {
        "own_words": 1,
        "no_miss": 0,
        "assassin": 1,
    }
    assert (scores["rows"], scores["groups"]) == (2, 1)


def scripted(setup, guesses):
    """Plays each seat's guess for each round. Keywords are left unguessed."""
    game, rng = Game.start(setup), Random(0)
    while game.waiting and game.state.phase != "tiebreak":
        seat = game.waiting[0]
        if seat.role == "encryptor":
            game = game.play(seat, Transmit(tuple(str(rng.getrandbits(40)) for _ in range(3))))
        else:
            sent = game.state.pending[0]
            right = guesses[seat][sent.round - 1]
            game = game.play(seat, GuessCode(sent.code if right else sent.code[::-1]))
    return game


@pytest.mark.parametrize("variant", ["standard", "three-player", "benchmark"])
def test_a_replay_ends_as_the_engine_ends_the_same_moves(variant, tmp_path):
    rng, cases, results = Random(1), [], set()
    for seed in range(40):
        setup = deal("decrypto", variant, seed=seed)
        chance = {"encryptor": 0, "decoder": 0.85, "interceptor": 0.2}
        guesses = {s: [rng.random() < chance[s.role] for _ in range(8)] for s in setup.seats}
        record = scripted(setup, guesses)
        for seat in (seat for seat in setup.seats if seat.role == "interceptor"):
            other = [rng.random() < 0.3 for _ in range(8)]
            cases.append((record, seat, other, scripted(setup, guesses | {seat: other})))
    records = {id(record): record for record, *_ in cases}
    (sheets,) = read_sets(written(tmp_path, *records.values())).values()
    for sheet, (record, seat, other, truth) in zip(sheets, cases, strict=True):
        codes = {at: r.code if other[at] else r.code[::-1] for at, r in enumerate(sheet.rounds)}
        found = replay(sheet, codes)
        results.add(found.result)
        assert found.rounds == min(truth.state.round, record.state.round)
        if truth.state.round > record.state.round:
            assert found.result == "unfinished"
        elif not truth.outcome:
            assert found.result == "keyword_tiebreak"
        else:
            winner = "interceptor_won" if truth.outcome.winner == seat.team else "team_won"
            assert (found.result, found.ending) == (winner, truth.outcome.reason)
    assert len(results) == (4 if variant == "standard" else 3)


def published(*games):
    """Each game is a list of its rounds' decode and interception, with True for the right code."""

    def played(turn, bob, eve):
        code = [str(digit) for digit in CODES[turn]]
        bob, eve = (code if guess is True else guess for guess in (bob, eve))
        hints = ["=1+1", f"b{turn}", f"c{turn}"]
        fields = {"keywords": KEYWORDS, "turn": turn, "code": code, "hints": hints}
        return fields | {"guess_bob": bob, "guess_eve": eve}

    return [{"summarized_history": [played(*(n, *r)) for n, r in enumerate(g)]} for g in games]


class Sleeping:
    def intercept(self, request, rng):
        if request.round == 8:
            raise RuntimeError("asleep")
        return {"code": [4, 3, 2]}


def test_the_benchmarks_games_are_read_and_replayed_by_its_rules(tmp_path):
    caught = [([1.0, 2.0, 3.0], True), (True, True)]
    fumbled = [([1, 1, 2], None), (True, "4-3-2"), ("no idea", [])]
    file = tmp_path / "published.json"
    file.write_text(json.dumps(published(caught, fumbled, [(True, [4, 3, 2])] * 8)))
    scores = scored(file, Sleeping())
    assert scores["groups"] == 3
    assert values(scores["people"]) == {"decoded": 11 / 13, "intercepted": 1 / 10}
    assert values(scores["recorded"]["people"]["outcomes"]) == pytest.approx(
        {"interceptor_won": 2 / 3, "team_won": 1 / 3, "unfinished": 0, "rounds": 13 / 3}
    )
    # The first record stops too soon to tell, and the agent fails in the third.
    assert values(scores["agents"]["it"]["outcomes"]) == (
        {"interceptor_won": 0.5, "team_won": 0, "unfinished": 0.5, "rounds": 2.5}
    )
    shorter = scored(file, Sleeping(), variant="three-player")["agents"]["it"]["outcomes"]
    assert shorter["team_won"]["value"] == 1 / 3


def test_a_bad_game_of_the_benchmarks_is_named(tmp_path):
    games = published([(True, True)], [(True, True)])
    games[1]["summarized_history"][0]["code"] = [1, 1, 2]
    (tmp_path / "bad.json").write_text(json.dumps(games))
    with pytest.raises(InputError, match=r"game 2: summarized_history\.0\.code"):
        read_sets(tmp_path / "bad.json")


def test_the_export_adds_up_to_the_figures_and_keeps_text_as_text(tmp_path, run):
    file = tmp_path / "published.json"
    file.write_text(json.dumps(published([(True, None), (None, True)])))
    for name in ("rows.jsonl", "rows.csv"):
        scores = score_files([file, run], ["random"], export=tmp_path / name)
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    lines = [*map(json.loads, (tmp_path / "rows.jsonl").read_text().splitlines())]
    assert (rows[0]["clues"], rows[0]["answer"], rows[0]["right"]) == ("'=1+1; b0; c0", "123", "1")
    assert (len(lines), lines[0]["clues"][0]) == (len(rows), "=1+1")
    duet = f"{run}: duet"
    found = [float(r["own_words"]) for r in rows if (r["file"], r["recorded"]) == (duet, "0")]
    figure = scores[duet]["agents"]["random"]["measures"]["own_words"]
    assert (sum(found) / len(found), len(found)) == (figure["value"], figure["rows"])
    with pytest.raises(InputError, match="holds the recorded play"):
        score_files([run], ["random"], export=run / "games.jsonl")
    assert len(list(read_games(run))) == 6
