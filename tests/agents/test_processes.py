"""`python:`, entry points and `exec:`."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from cluesmith.agents import ClueRequest, DecodeRequest, GuessRequest, ask, make_agent
from cluesmith.agents.roles import ROLE_METHODS, AgentFailure, plays
from cluesmith.engine import InputError


@pytest.fixture(autouse=True)
def in_a_folder_with_samples(tmp_path, monkeypatch, bots):
    (tmp_path / "samples.py").write_bytes((bots / "samples.py").read_bytes())
    (tmp_path / "json.py").write_text("raise RuntimeError('this must not shadow the real one')")
    monkeypatch.chdir(tmp_path)


def guess(agent, clue="sea"):
    return ask(agent, GuessRequest(board=("whale", "fire"), clue=clue, number=1))


def failure(agent, clue):
    with pytest.raises(AgentFailure) as caught:
        guess(agent, clue)
    return caught.value


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def gone(*pids):
    def ended(pid):
        try:
            return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return soon(lambda: all(map(ended, pids)))


@pytest.mark.parametrize(
    ("spec", "options"),
    [
        (
            "python:samples:Echo,k=3,fast=true,name=a b,timeout=30",
            {"k": 3, "fast": True, "name": "a b"},
        ),
        ("python:samples:factory,size=0.5", {"size": 0.5}),
        ("python:./samples.py:ready_made", {"built": "already"}),
    ],
)
def test_a_class_a_factory_or_an_object_is_seated_with_its_options(spec, options, seat):
    agent = seat(spec)
    assert guess(agent).why == repr(options)
    assert [role for role in ROLE_METHODS if plays(agent, role)] == ["guesser"]


def test_an_installed_entry_point_is_seated_by_its_name(tmp_path, monkeypatch, seat):
    info = tmp_path / "site" / "parrots-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: parrots\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[cluesmith.agents]\nparrot = parrots:Echo\n")
    (tmp_path / "samples.py").rename(info.parent / "parrots.py")
    monkeypatch.syspath_prepend(info.parent)
    assert guess(seat("parrot,k=1")).why == "{'k': 1}"
    with pytest.raises(InputError, match="random, parrot, python:"):
        make_agent("parot")


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("", "unknown agent"),
        ("default,bold", "option=value"),
        ("python:samples", "python:module:Name"),
        ("python:nowhere:Bot", "no module 'nowhere'"),
        ("python:samples:Nobody", "samples.py has no 'Nobody'"),
        ("python:samples:CLUES", "none of the methods"),
        ("python:samples:Unbuildable", r"RuntimeError: no vectors \(samples.py, line \d+\)"),
        ("python:samples:Plain,k=1", "takes no arguments"),
        ("python:samples:Plain,timeout=soon", "timeout is a number"),
        ("python:samples:Plain,concurrency=1.5", "whole number"),
        ("python:samples:Plain,startup=0", "startup=SECONDS"),
        ("exec:", "give a command"),
        ("exec:no-such-program-at-all", "no such program"),
        ("exec:samples.py", "make it executable"),
        ("exec:cat 'open", "no closing quotation"),
        ("exec:cat,asks=clue+dance", "asks are some of"),
    ],
)
def test_a_bad_spec_is_refused_at_once(spec, message):
    before = psutil.Process().children()
    with pytest.raises(InputError, match=message):
        make_agent(spec)
    assert set(psutil.Process().children()) <= set(before)


def test_a_python_agent_that_fails_is_replaced(seat):
    agent = seat("python:samples:Moody")
    for clue, kind, detail in [
        ("raise", "crash", "ValueError: bad luck (samples.py, line"),
        ("exit", "crash", "status 3"),
        ("vanish", "crash", "status 0"),
        ("segfault", "crash", "signal 11"),
        ("input", "crash", "EOFError"),
        ("print", "flood", "10,000,000 bytes"),
        ("huge", "flood", "1,000,000 bytes"),
        ("nonsense", "malformed", "bad answer to 'guess'"),
    ]:
        pid = guess(agent).usage["pid"]
        failed = failure(agent, clue)
        assert (failed.kind, detail in failed.detail) == (kind, True), failed.detail
        assert gone(pid)
    assert guess(agent).guesses == ("whale",)


@pytest.mark.parametrize(
    ("clue", "kind", "detail"),
    [
        ("exit", "crash", "status 1 before it answered: 'out of cheese'"),
        ("error", "crash", "no model"),
        ("lines", "flood", "floods"),
        ("endless", "flood", "1,000,000 bytes"),
        ("twice", "flood", "more than one line"),
        ("prose", "malformed", "I think it is the whale"),
        ("list", "malformed", "not one JSON object"),
        ("nested", "malformed", "not one JSON object"),
        ("fields", "malformed", "guesses: Field required"),
        ("ranking", "malformed", "ranking: "),
    ],
)
def test_a_program_that_fails_is_replaced(clue, kind, detail, seat, program):
    agent = seat(program)
    pid = guess(agent).usage["pid"]
    failed = failure(agent, clue)
    assert (failed.kind, detail in failed.detail) == (kind, True), failed.detail
    assert gone(pid)
    assert guess(agent).usage["pid"] != pid


def test_a_field_that_a_program_adds_never_costs_it_the_move(seat, program):
    answer = guess(seat(program), "added")
    assert answer.to_json() == {"guesses": ["whale"], "unknown": ["added"]}
    assert answer.own_fields == {"own_why": [1], "own_usage": {"cost": 0.5}}


def test_a_python_agent_may_answer_with_numpy_values(seat):
    agent = seat("python:samples:Numerical")
    clue = ask(agent, ClueRequest(own=("whale", "ship")))
    assert clue.to_json() == {"clue": "sea", "number": 2, "targets": ["whale", "ship"]}
    code = ask(agent, DecodeRequest(keywords=tuple("abcd"), clues=tuple("xyz")))
    assert code.to_json() == {"code": [3, 1, 2]}


def test_a_busy_loop_is_ended_with_all_that_it_started(seat, tmp_path):
    agent = seat("python:samples:Moody,timeout=2")
    failed = failure(agent, "stray")
    assert (failed.kind, failed.detail[:16]) == ("timeout", "no answer in 2 s")
    assert gone(*(tmp_path / "pids").read_text().split())
    assert guess(agent).guesses == ("whale",)


def test_a_program_that_never_reads_times_out_on_a_long_request(seat):
    board = tuple(f"{n}{'x' * 190}" for n in range(200))
    request = GuessRequest(board=board, layout=board, clue="sea", number=1)
    with pytest.raises(AgentFailure, match=r"no answer in 0\.2 s"):
        ask(seat("exec:sleep 300,timeout=0.1,startup=0.1"), request)


def test_no_agent_outlives_a_harness_that_is_killed(tmp_path):
    script = (
        "from cluesmith.agents import *\n"
        "ask(make_agent('python:samples:Moody'), GuessRequest(board=['a'], clue='spin', number=1))"
    )
    with subprocess.Popen([sys.executable, "-P", "-c", script]) as harness:
        started = soon((tmp_path / "pids").exists)
        family = psutil.Process(harness.pid).children(recursive=True)
        harness.kill()
    assert started
    assert len(family) >= 2
    assert gone(*(process.pid for process in family))


def test_printing_goes_to_standard_error_as_text_and_close_is_passed_on(capfd, tmp_path):
    agent = make_agent("python:samples:Echo,farewell=note")
    pid = guess(agent).usage["pid"]
    agent.close()
    assert capfd.readouterr() == ("", "[2Jthinking\naloud\n")
    assert (tmp_path / "note").read_text() == "closed"
    assert not psutil.pid_exists(pid)


def test_a_command_keeps_its_own_commas_and_can_declare_its_asks(seat, program):
    agent = seat(f"{program} --agent default,style=bold 'a b',asks=guess+decode, timeout=30")
    assert guess(agent).why == "--agent default,style=bold a b"
    assert [role for role in ROLE_METHODS if plays(agent, role)] == ["guesser", "decoder"]


def test_threads_get_their_own_answers_from_a_bounded_number_of_processes(seat, program):
    agent = seat(f"{program},concurrency=2")
    requests = [GuessRequest(board=(f"w{n}",), clue="sea", number=1) for n in range(40)]
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda request: ask(agent, request), requests))
    assert [answer.guesses for answer in answers] == [request.board for request in requests]
    assert len({answer.usage["pid"] for answer in answers}) <= 2


def test_a_crashing_agent_forfeits_and_the_tournament_prints_clean_json(tmp_path):
    command = "tournament --game codenames --games 2 --json --out run"
    agents = "--agent python:samples:Quitter --agent random"
    done = subprocess.run(
        [sys.executable, "-P", "-m", "cluesmith.app", *command.split(), *agents.split()],
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["rates"]["win"]["value"] == 0
    assert (tmp_path / "run" / "games.jsonl").read_text().count('"crash"') == 6
