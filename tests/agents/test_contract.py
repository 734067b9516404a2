import json
from itertools import count

import pytest
from typer.testing import CliRunner

from cluesmith.agents import make_agent
from cluesmith.agents.contract import CHECKS, check_agent
from cluesmith.agents.contract_cases import cases
from cluesmith.agents.roles import ANSWER_TYPES, AgentFailure
from cluesmith.app.cli import app

EVERY_ASK = set(ANSWER_TYPES)


@pytest.mark.parametrize(
    ("spec", "asks"),
    [
        ("default,style=cautious", EVERY_ASK),
        ("default,style=balanced", EVERY_ASK),
        ("default,style=bold", EVERY_ASK),
        ("cosine", EVERY_ASK),
        ("random", EVERY_ASK),
        ("python:{bots}/samples.py:Plain", EVERY_ASK),
        ("{program}", EVERY_ASK),
        ("{llm}", EVERY_ASK),
        ("competition:{bots}/players/pair_2024.py", {"clue", "guess"}),
        ("competition:{bots}/players/guesser_2019.py", {"guess"}),
    ],
)
def test_every_kind_of_agent_keeps_the_contract(spec, asks, seat, bots, program, chat):
    report = check_agent(seat(spec.format(bots=bots, program=program, llm=chat.spec)))
    assert [(f.ask, f.case, f.problem) for f in report.findings + report.warnings] == []
    assert {ask for ask, tried in report.asked.items() if tried} == asks


def test_the_cases_reach_the_smallest_and_largest_boards():
    for ask in ("clue", "guess", "cover"):
        assert {2, 25, 200} <= {len(r.board) for _, r, _ in cases() if r.ask == ask}


def only(ask, change):
    """A sound agent's one method, with its answers changed."""
    sound = getattr(make_agent("random"), ask)

    def method(self, request, rng):
        return sound(request, rng).to_json() | change(request)

    return type("Flawed", (), {ask: method})()


ticks = count()
FLAWED = [
    ("answers", "clue", lambda r: {"targets": [r.bystander[0]][:0]}, "IndexError"),
    ("answers", "guess", lambda r: {"why": str(r.remaining.own)}, "AttributeError"),
    ("answers", "guess", lambda r: {"why": str(range(25)[len(r.board) - 1])}, "IndexError"),
    ("well-formed", "clue", lambda r: {"number": 12}, "0 to 9"),
    ("well-formed", "decode", lambda r: {"code": [1, 1, 2]}, "three different digits"),
    ("well-formed", "intercept", lambda r: {"code": "312"}, "code"),
    ("well-formed", "keywords", lambda r: {"keywords": ["one"]}, "at least 4"),
    ("well-formed", "guess", lambda r: {"ranking": [{"word": r.board[0]}]}, "whole board"),
    ("legal", "clue", lambda r: {"clue": "mice"} if not r.history else {}, "form of MOUSE"),
    ("legal", "encrypt", lambda r: {} if r.used else {"clues": r.keywords[:3]}, "your keyword"),
    ("words-as-sent", "guess", lambda r: {"guesses": [r.board[0].lower()]}, "sent as 'Café'"),
    ("words-as-sent", "guess", lambda r: {"guesses": [r.board[0]] * 2}, "twice"),
    ("words-as-sent", "clue", lambda r: {"targets": r.assassin}, "not in 'own'"),
    ("words-as-sent", "cover", lambda r: {"word": r.own[0]}, "not in 'opponent'"),
    ("no-repeats", "clue", lambda r: {"clue": "zzqx"}, "'zzqx' was given twice"),
    ("no-repeats", "encrypt", lambda r: {"clues": ["sun", "sky", "sea"]}, "given twice"),
    ("repeatable", "decode", lambda r: {"code": [1, 2, 3 + next(ticks) % 2]}, "and then"),
]


@pytest.mark.parametrize(("check", "ask", "change", "problem"), FLAWED)
def test_each_flaw_fails_its_own_check_and_no_other(check, ask, change, problem):
    findings = check_agent(only(ask, change)).findings
    assert {(finding.ask, finding.check) for finding in findings} == {(ask, check)}
    assert any(problem in finding.problem for finding in findings)


def test_a_pass_is_an_answer_in_duet_alone():
    report = check_agent(only("clue", lambda r: {"passes": True, "clue": ""}))
    assert report.warnings and not any("Duet" in each.case for each in report.warnings)
    assert "legal" in {each.check for each in report.findings}


def test_an_agent_need_not_read_the_other_directions_clues():
    def repeat_the_partner(request):
        fresh = request.other_history and "stripes" not in [turn.clue for turn in request.history]
        return {"clue": "stripes"} if fresh and request.other_history[0].clue == "stripes" else {}

    report = check_agent(only("clue", repeat_the_partner))
    assert report.findings + report.warnings == []


@pytest.mark.parametrize("variant", ["duet", "pictures", "family"])
def test_a_flaw_in_a_later_variant_is_a_warning_unless_strict(variant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(
        "class Bot:\n    def guess(self, request, rng):\n"
        f"        lost = request.variant == '{variant}'\n"
        "        return {'guesses': ['x'] if lost else request.board[:1]}\n"
    )
    lenient, strict = (
        CliRunner().invoke(app, ["check-agent", "python:mine:Bot", *flag])
        for flag in ([], ["--strict"])
    )
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert "Warning: guess, words-as-sent" in lenient.stdout
    assert variant in lenient.stdout.lower()


def test_every_check_is_shown_to_fail():
    assert {check for check, *_ in FLAWED} == set(CHECKS)


def test_a_hang_is_waited_for_once():
    def hang(request):
        raise AgentFailure("timeout", "no answer")

    report = check_agent(only("guess", hang))
    assert (report.asked, report.finished) == ({"guess": 1}, False)


def test_the_command_passes_a_sound_agent():
    result = CliRunner().invoke(app, ["check-agent", "random"])
    assert result.exit_code == 0
    assert "keeps the contract" in result.stdout


def test_the_command_says_what_to_mend(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(
        "class Bot:\n    def guess(self, request, rng):\n"
        "        return {'guesses': [request.board[0].upper()]}\n"
    )
    result = CliRunner().invoke(app, ["check-agent", "python:mine:Bot"])
    assert result.exit_code == 1
    for told in ("clue       not played", "FAILED", CHECKS["words-as-sent"], "1 thing to mend"):
        assert told in result.stdout
    report = json.loads(
        CliRunner().invoke(app, ["check-agent", "python:mine:Bot", "--json"]).stdout
    )
    assert report["passed"] is False
    assert report["findings"][0]["request"]["ask"] == "guess"
