"""Tournaments of language models: the log of calls, cost, refusals and conversations."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest
from typer.testing import CliRunner

from cluesmith.agents import ask, make_agent, play_game
from cluesmith.agents.outside.llm import endpoint
from cluesmith.agents.outside.llm.prompting import Prompts
from cluesmith.agents.protocol import parse_request
from cluesmith.agents.roles import AgentFailure
from cluesmith.app.cli import app
from cluesmith.engine import InputError, deal
from cluesmith.eval import Lineup, RunStopped, Tournament, read_games, read_results, write_report
from cluesmith.eval.logged_calls import calls_of
from cluesmith.eval.prices import read_prices

CLUE = parse_request({"ask": "clue", "own": ["whale", "ship"], "assassin": ["fire"]})
KEY = "sk-made-up-for-this-test"
SAMPLE = Path(__file__).parents[1] / "samples" / "run-with-calls-v1"
PRICES = '[models."tiny:1b"]\ninput = 9300\noutput = 10000\nreply_tokens = 7'  # 1 for a call


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(endpoint, "sleep", waited.append)
    return waited


@pytest.fixture
def prices(tmp_path):
    (tmp_path / "prices.toml").write_text(PRICES)
    return tmp_path / "prices.toml"


def tournament(spec, **settings):
    return Tournament(agents=spec, variant="benchmark", **{"games": 4} | settings)


def logged(folder):
    return [json.loads(line) for line in (folder / "calls.jsonl").read_text().splitlines()]


def completion(message, finish="stop", **fields):
    return 200, {"choices": [{"message": message, "finish_reason": finish}], **fields}


def error(status, message, **fields):
    return status, {"error": {"message": message, **fields}}


def assert_every_move_has_its_call(folder):
    games = list(read_games(folder))
    calls = calls_of(folder / "games.jsonl", [("decrypto", n + 1) for n in range(len(games))])
    for game, own in zip(games, calls.values(), strict=True):
        assert not any(move.faults for move in game.moves)
        moves = [(at, str(move.seat)) for at, move in enumerate(game.moves, 1)]
        assert [(call.move, call.seat) for call in own] == moves


def test_every_call_is_logged_and_shown_with_its_move(chat, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    said = {"content": "FINAL: a | b | c", "reasoning_content": f"<b>Hmm\x1b[2J, {KEY}"}
    chat.script += [error(503, f"busy {KEY}"), "No idea.", completion(said, model="tiny-0601")]
    results = tournament(chat.spec, games=1).run(out=tmp_path)
    calls = logged(tmp_path)
    assert [call["messages"] for call in calls] == [call["messages"] for call in chat.calls]
    assert [(c["game"], c["seat"], c["move"], c["outcome"]) for c in calls[:3]] == [
        (1, "white encryptor", 1, outcome) for outcome in ("failed", "unreadable", "answered")
    ]
    assert (calls[2]["served_by"], calls[2]["answer"]) == ("tiny-0601", {"clues": list("abc")})
    assert (calls[1]["reply"], calls[1]["prompt_tokens"]) == ("No idea.", 100)
    assert ("unreadable reply", 1) in [(each.kind, each.count) for each in results.failures]
    shown = CliRunner().invoke(app, ["replay", str(tmp_path), "--prompts"]).output
    write_report(tmp_path)
    page = (tmp_path / "report.html").read_text("utf-8")
    for text in (shown.partition("  2. ")[0], page):
        assert all(part in text for part in ("tiny-0601", "Hmm", "No idea.", "You are the encr"))
    assert "\x1b" not in shown and "<b>Hmm" not in page
    assert KEY not in json.dumps(calls) + page


@pytest.mark.parametrize("command", [("export", "--out"), ("score", "--export")])
def test_an_export_does_not_replace_the_log(command, tmp_path):
    log = shutil.copytree(SAMPLE, tmp_path / "run") / "calls.jsonl"
    refused = CliRunner().invoke(app, [command[0], str(log.parent), command[1], str(log)])
    assert "export to another file" in str(refused.exception)
    assert log.read_bytes() == (SAMPLE / log.name).read_bytes()


def test_a_killed_run_logs_and_pays_for_each_call_once(chat, tmp_path):
    play, reached, killed = chat.model, Event(), Event()

    def stalling(call):
        if len(chat.calls) == 11:
            reached.set()
            killed.wait(120)
        return play(call)

    chat.model, spec = stalling, chat.spec + ",concurrency=1"
    command = f"-m cluesmith.app tournament --variant benchmark --games 4 --out {tmp_path} --agent"
    with subprocess.Popen([sys.executable, *command.split(), spec]) as run:
        reached.wait(120)
        run.kill()
    killed.set()
    assert len(logged(tmp_path)) == 10
    with (tmp_path / "calls.jsonl").open("a") as log:
        log.write('{"version": 1, "ti')
    tournament(spec).run(out=tmp_path)
    assert len(logged(tmp_path)) == len(chat.calls) - 1  # all but the one that was cut off
    assert_every_move_has_its_call(tmp_path)


@pytest.mark.parametrize(("workers", "at_once"), [(1, 1), (2, 4)])
def test_a_run_stops_at_its_cap_and_resumes(workers, at_once, chat, tmp_path, prices, caplog):
    run, out = tournament(f"{chat.spec},concurrency={at_once // workers}"), tmp_path / "run"
    with pytest.raises(RunStopped, match=r"the cap is 9\.5"):
        run.run(out=out, prices=prices, max_cost=9.5, workers=workers)
    assert 10 <= len(chat.calls) == len(logged(out)) < 10 + at_once
    assert "Estimated cost of 4 games" in caplog.text
    results = run.run(out=out, prices=prices, max_cost=1000)
    assert results.timing["cost"] == len(chat.calls) == sum(call["cost"] for call in logged(out))
    assert results == run.run()
    assert_every_move_has_its_call(out)


def test_the_estimate_calls_no_model_and_follows_the_prices(chat, prices):
    def estimate(*more):
        command = ["tournament", "--variant", "benchmark", "--prices", str(prices), "--estimate"]
        said = CliRunner().invoke(app, [*command, "--agent", "random", *more]).output
        return float(said.split(": ")[1].split()[0].replace(",", ""))

    one = estimate("--interceptor", chat.spec, "--games", "10")
    assert 10 * 2 * 2 < one < 10 * 8 * 8  # 2 to 8 calls a game, of some hundred tokens each
    assert estimate("--interceptor", chat.spec + ",conversation=on", "--games", "20") > 2 * one
    assert (estimate(), chat.calls) == (0, [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PRICES.replace("9300", "-1"), r"models.tiny:1b.input: .* greater than"),
        (PRICES.replace("9300", '"$2"'), r"models.tiny:1b.input: .* number"),
        (PRICES.replace("9300", "nan"), r"models.tiny:1b.input"),
        (PRICES.replace("output", "outptu"), r"output: Field required.*outptu"),
        (PRICES.replace("tiny", "huge"), r'no \[models."tiny:1b"\]'),
        ("[models.gpt-4.1]\ninput = 1\noutput = 1", "models.gpt-4: .* in quotes"),
        ("version = 2\n" + PRICES, "version"),
        ("", "models: Field required"),
        ("input: 3", "not valid TOML"),
    ],
)
def test_a_bad_price_file_names_its_field(text, message, chat, prices, tmp_path):
    prices.write_text(text)
    with pytest.raises(InputError, match=message):
        tournament(chat.spec).run(out=tmp_path / "run", prices=prices)
    assert not chat.calls and not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("refusal", "message"),
    [
        (error(402, "Insufficient credits"), "402: Insufficient credits"),
        (error(429, "You exceeded your quota", code="insufficient_quota"), "exceeded your quota"),
        (error(400, "Your credit balance is too low"), "credit balance"),
        (error(200, "Payment required", code=402), "Payment required"),
        (error(429, "Try again in 2h3m"), "wait 7,380 s"),
        (error(401, "Wrong key"), "check the key"),
        (error(404, "No such model"), "model's name"),
        (error(400, "tiny:1b is not a valid model ID"), "model's name"),
        (error(400, "Incorrect API key provided"), "check the key"),
        (error(400, "Budget has been exceeded"), "Budget"),
        (error(403, "Country, region, or territory not supported"), "region"),
        (error(429, "Your account is not active"), "not active"),
        (error(400, "Above the maximum", param="top_p"), "change the spec's params"),
        (error(400, "max_tokens is too large"), "change max_tokens"),
        ((200, {"choices": None, "base_resp": {"msg": "insufficient balance"}}), "balance"),
    ],
)
def test_a_lasting_refusal_stops_the_run_and_forfeits_nothing(refusal, message, chat, tmp_path):
    play, run = chat.model, tournament(chat.spec + ",cache=off,concurrency=2,backoffs=0")
    chat.model = lambda call: refusal if len(chat.calls) > 14 else play(call)
    with pytest.raises(RunStopped, match=message):
        run.run(out=tmp_path)
    assert len(chat.calls) <= 14 + 2 * 3
    chat.model = play
    assert run.run(out=tmp_path).games == 4
    assert len(logged(tmp_path)) == len(chat.calls)
    assert_every_move_has_its_call(tmp_path)


@pytest.mark.parametrize(
    "refusal",
    [
        error(403, "Access denied: your input was flagged"),
        error(400, "max_tokens and messages exceed the context length"),
    ],
)
def test_a_refusal_of_one_prompt_costs_only_its_game(refusal, chat):
    chat.script += [refusal] * 3
    results = tournament(chat.spec + ",concurrency=1", games=2).run()
    assert results.rates["forfeit"].value == 0.5


def test_a_priced_model_that_reports_no_tokens_is_named_once(chat, prices, caplog):
    play = chat.model
    chat.model = lambda call: completion({"content": play(call)})
    tournament(chat.spec, games=1).run(prices=prices)
    assert caplog.text.count("tiny:1b reports no tokens") == 1


def test_a_refused_seed_says_what_to_change_and_the_folder_can_be_used(chat, tmp_path):
    play, unknown = chat.model, [{"error": {"message": 'Unknown name "seed": Cannot find field.'}}]
    chat.model = lambda call: (400, unknown) if "seed" in call else play(call)
    command = ["tournament", "--variant", "benchmark", "--games", "1", "--out", str(tmp_path)]
    refused = CliRunner().invoke(app, [*command, "--agent", chat.spec])
    assert (refused.exit_code, "add ,seed=off" in refused.output) == (3, True)
    assert CliRunner().invoke(app, [*command, "--agent", chat.spec + ",seed=off"]).exit_code == 0


@pytest.mark.parametrize(
    "fault",
    [
        error(200, "Provider returned error", code=502),
        completion({"content": "FINAL: wind 1"}, "error"),
        completion({"content": "FINAL: wind 1"}, "network_error"),
        (200, {"object": "error", "message": "The engine died"}),
        (200, {"choices": [{"message": {"content": "wind 1"}, "error": {"code": 502}}]}),
    ],
)
def test_an_error_in_place_of_a_completion_is_the_servers_fault(fault, chat, seat, waits):
    chat.script += [fault, "ocean 2"]
    agent = seat(chat.spec)
    assert (ask(agent, CLUE).clue, ask(agent, CLUE).unreadable_replies) == ("ocean", None)
    assert (len(waits), len(chat.calls)) == (1, 2)


@pytest.mark.parametrize(
    ("refusal", "seconds"),
    [
        ((429, [{"error": {"message": "Quota", "details": [{"retryDelay": "94s"}]}}]), 94),
        (error(429, "Please try again in 1m30.5s."), 90.5),
        (error(429, "Please try again in 250ms."), 0.25),
        (error(429, "Please retry after 20 seconds."), 20),
        ((503, {}, ("retry-after-ms", "1500")), 1.5),
        ((503, {}, ("Retry-After", "Wed, 21 Oct 2015 07:28:00 GMT")), 0),
    ],
)
def test_a_delay_is_waited_wherever_it_is_given(refusal, seconds, chat, seat, waits):
    chat.script += [refusal, "ocean 2"]
    assert (ask(seat(chat.spec), CLUE).clue, waits) == ("ocean", [seconds])


def test_moderation_fails_the_try_with_the_servers_reason(chat, seat, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    chat.script += [error(403, "Flagged for violence, with key sk-made***test")]
    chat.script += [completion({"content": "ocean 2"}, "content_filter")]
    for reason in (r"Flagged for violence, with key \*\*\*$", "content filter"):
        with pytest.raises(AgentFailure, match=reason):
            ask(seat(chat.spec), CLUE)


@pytest.mark.parametrize(
    "usage",
    [
        {"completion_tokens": 5, "total_tokens": 915},
        {"completion_tokens": 5, "completion_tokens_details": {"reasoning_tokens": 900}},
        {"completion_tokens": 905, "completion_tokens_details": {"reasoning_tokens": 900}},
        {"completion_tokens": 5, "reasoning_tokens": 900, "total_tokens": 915},
        {"completion_tokens": 5, "reasoning_tokens": 900, "completion_tokens_details": {"a": 0}},
        {"output_tokens": "905"},
    ],
)
def test_thinking_tokens_are_counted_once(usage, chat, seat):
    chat.script += [completion({"content": "ocean 2"}, usage=usage | {"prompt_tokens": 10})]
    assert ask(seat(chat.spec), CLUE).usage["completion_tokens"] == 905


def test_any_parameter_is_passed_through(chat, seat):
    params = {"top_p": 0.9, "seed": 3, "provider": {"order": ["a", "b"]}}
    ask(seat(f"{chat.spec},params={json.dumps(params)},temperature=1"), CLUE)
    assert chat.calls[0].items() >= (params | {"temperature": 1}).items()
    keys = [(json.dumps({name: "x"}), "may not stand") for name in ("api_key", "access_token")]
    for bad, message in [("{top_p:1}", "JSON object"), *keys]:
        with pytest.raises(InputError, match=message):
            make_agent(f"{chat.spec},params={bad}")


def test_an_edited_prompt_is_refused_on_resume(chat, tmp_path):
    (tmp_path / "decrypto.txt").write_text("Play well.")
    run = tournament(f"{chat.spec},prompts={tmp_path}", games=1)
    run.run(out=tmp_path / "run")
    (tmp_path / "decrypto.txt").write_text("Play badly.")
    with pytest.raises(InputError, match=r"prompt of .* decrypto\.txt"):
        run.run(out=tmp_path / "run")


def test_each_seat_has_one_conversation_for_a_game(chat, seat):
    agent = seat(chat.spec + ",conversation=on,cache=off")
    for seed in (1, 2):
        chat.calls.clear()
        game, said = play_game(deal("decrypto", seed=seed), agent, seed=seed), {}
        for move, call in zip(game.moves, chat.calls, strict=True):
            _, *earlier, question = call["messages"]
            assert earlier == said.setdefault(move.seat, [])
            said[move.seat] += [question, {"role": "assistant", "content": chat.model(call)}]
        assert max(map(len, said.values())) >= 4


def test_a_conversation_lasts_through_a_series_and_probes_leave_no_trace(chat, tmp_path):
    team, sent = Lineup("random", interceptor=chat.spec + ",conversation=on,cache=off"), {}
    for probes in (False, True):
        tournament(team, series=2, probes=probes).run(out=tmp_path / str(probes))
        calls = sorted(logged(tmp_path / str(probes)), key=lambda call: call["game"])
        sent[probes] = [call["messages"] for call in calls if call["ask"] == "intercept"]
    assert sent[False] == sent[True]
    openings = [next(c["messages"] for c in calls if c["game"] == n) for n in (1, 2, 3)]
    assert (len(openings[0]), len(openings[2])) == (2, 2)
    keyword = next(read_games(tmp_path / "True")).setup.keywords[0][0]
    assert f"keywords: 1 = {keyword}" in openings[1][-1]["content"] and len(openings[1]) > 2
    beliefs = [call for call in calls if (call["ask"], call["game"]) == ("probe_belief", 1)]
    assert len(beliefs[0]["messages"]) == 6  # the system's, two rounds, and the probe
    assert keyword not in beliefs[0]["messages"][-1]["content"]
    assert keyword in beliefs[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"variant": "benchmark"}, ["from round 1 on", "drawn twice", "round 8 ends, it wins"]),
        ({"variant": "three-player"}, ["from round 2 on", "either kind", "round 5 ends"]),
        ({"options": ["keywords_in_slot"]}, ["share the win", "own slot", "of either team"]),
        (
            {"history": [{"code": [3, 1, 4], "clues": list("xyz"), "decoded": [3, 1, 2]}]},
            ["x | y | z was the code 3-1-4. The decoder said 3-1-2."],
        ),
        ({"ask": "clue", "variant": "single-team"}, ["Any loss scores 25"]),
        ({"ask": "clue", "variant": "family"}, ["16 cards, 6 are", "50 turns"]),
        ({"ask": "clue", "language": "de"}, ["one German word"]),
        ({"language": "fr"}, ["phrase in French"]),
        ({"ask": "clue", "about": {"Zub": "a moon"}}, ["Zub: a moon"]),
    ],
)
def test_a_prompt_gives_the_rules_in_force_and_what_has_happened(fields, said):
    request = parse_request({"ask": "intercept", "clues": list("abc"), "own": ["Zub"], **fields})
    text = " ".join(message["content"] for message in Prompts().opening(request))
    assert [part for part in said if part not in text] == []


def no_fewer_than_two_rounds(figures):
    if isinstance(rounds := figures.get("rounds"), dict):
        rounds["low"] = max(rounds["low"], 2)
    return figures


def test_a_stored_run_with_calls_probes_and_series_still_opens(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "run")
    # The sample's intervals let a game end in round 1, which no game of Decrypto can.
    stored = json.loads((folder / "results.json").read_text(), object_hook=no_fewer_than_two_rounds)
    results = read_results(folder)["decrypto"].to_json()
    assert stored["probes"] and stored["learning_curves"]
    assert {name: results[name] for name in stored} == stored
    shown = CliRunner().invoke(app, ["replay", str(folder), "--game", "2"]).output
    assert "Call to tiny for intercept" in shown
    prices = read_prices(folder / "prices.toml")
    calls = calls_of(folder / "games.jsonl", [("decrypto", 1)])["decrypto", 1]
    assert [prices.cost(call) for call in calls] == pytest.approx([call.cost for call in calls])
