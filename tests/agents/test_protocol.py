import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cluesmith.agents import answers, make_agent, requests, respond
from cluesmith.agents.protocol import serve
from cluesmith.engine import default_deck, judge_codenames_clue

KEY = {"own": ["Whale", "SHIP"], "opponent": ["tiger"], "bystander": ["Café"], "assassin": ["fire"]}
BOARD = ["Whale", "ice  cream", "SHIP", "Café"]
KEYWORDS = ["whale", "piano", "castle", "bread"]
CLUES = ["fortress", "dolphin", "toast"]
ROUNDS = [{"code": [3, 1, 4], "clues": ["palace", "shark", "loaf"]}]
CLUE = {"ask": "clue", **KEY}
GUESS = {"ask": "guess", "board": BOARD, "clue": "sea", "number": 2}
COVER = {"ask": "cover", "side": "own", **KEY}
ENCRYPT = {"ask": "encrypt", "keywords": KEYWORDS, "code": [3, 1, 4]}
DECODE = {"ask": "decode", "keywords": KEYWORDS, "clues": CLUES}
INTERCEPT = {"ask": "intercept", "clues": CLUES}
NAME = {"ask": "keywords"}
CHECK = {"ask": "check", "game": "codenames", "clue": "mice", "words": ["mouse"], "used": []}
EVERY = [CLUE, GUESS, COVER, ENCRYPT, DECODE, INTERCEPT, NAME, CHECK]
BOT = [sys.executable, "-m", "cluesmith.app", "bot"]


@pytest.fixture(scope="module")
def agent():
    return make_agent("default")


def served(agent, data):
    sink = io.BytesIO()
    serve(agent, io.BytesIO(data), sink)
    return [json.loads(line) for line in sink.getvalue().splitlines()]


def line(request):
    return json.dumps(request, ensure_ascii=False).encode() + b"\n"


def test_each_ask_gets_its_fields_with_nothing_optional_sent(agent):
    clue, guess, cover, encrypt, decode, intercept, name, check = (respond(agent, r) for r in EVERY)
    assert judge_codenames_clue(clue["clue"], [w for ws in KEY.values() for w in ws]).legal
    assert clue["number"] == len(clue["targets"])
    assert set(clue["targets"]) <= set(KEY["own"])
    assert set() < set(guess["guesses"]) <= set(BOARD)
    assert sorted(entry["word"] for entry in guess["ranking"]) == sorted(BOARD)
    assert guess["ranking"][0]["word"] == guess["guesses"][0]
    assert cover["word"] in KEY["own"]
    assert len(set(encrypt["clues"])) == 3
    assert decode["code"] == [3, 1, 4]
    assert len(set(intercept["code"]) & {1, 2, 3, 4}) == 3
    assert len(name["keywords"]) == 4
    assert check == {"legal": False, "reason": "'mice' is a form of MOUSE"}


TURNS = [
    {"team": "own", "clue": "sea", "number": 2, "guesses": [{"word": "eel", "was": "own"}]},
    {"team": "opponent", "clue": "fires", "number": "unlimited", "illegal": True},
    {"team": "own", "covered": "moon"},
    {"team": "own", "covered": {"word": "sun", "was": "own"}},
]
TOKENS = {"own": {"interceptions": 0, "miscommunications": 1}, "opponent": {"interceptions": 1}}


@pytest.mark.parametrize(
    "request_",
    [
        {"ask": "clue", "own": ["whale"], "opponent": [], "bystander": [], "assassin": ["fire"]},
        {**CLUE, "bystander": [], "variant": "co-op", "seed": "text", "history": None},
        {**CLUE, "history": TURNS, "remaining": {"own": 2, "opponent": 1}, "a new field": 1},
        {**GUESS, "variant": "single-team", "number": "unlimited", "layout": BOARD},
        {**GUESS, "number": 0, "layout": [{"word": "eel", "covered": True, "was": "own"}]},
        {**GUESS, "clue": "whales and ships", "options": ["multi-word", "no_repeats"]},
        {**GUESS, "clue": "x" * 200, "board": default_deck()[:200]},
        {**COVER, "side": "opponent", "options": {"hyphens": True}},
        {**ENCRYPT, "variant": "benchmark", "round": 2, "tokens": TOKENS, "used": ["moat"]},
        {**DECODE, "history": [{**ROUNDS[0], "decoded": [3, 1, 4], "intercepted": None}]},
        {**INTERCEPT, "variant": "three-player", "history": ROUNDS, "deck": KEYWORDS},
        {**CHECK, "words": []},
    ],
)
def test_every_documented_form_is_answered(request_, agent):
    assert "error" not in respond(agent, request_)


@pytest.mark.parametrize(
    ("request_", "told"),
    [
        ([], "one JSON object"),
        ({}, "'ask' is one of"),
        ({"ask": ["clue"]}, "'ask' is one of"),
        ({**CLUE, "own": []}, "own"),
        ({**CLUE, "own": "whale"}, "own"),
        ({**CLUE, "own": ["whale", " "]}, "blank"),
        ({**CLUE, "own": ["Fox"], "opponent": ["fox "]}, "distinct"),
        ({**CLUE, "own": default_deck()[:150], "opponent": default_deck()[150:201]}, "200"),
        ({**CLUE, "variant": "benchmark"}, "variant"),
        ({**CLUE, "options": ["anything-goes"]}, "options"),
        ({**GUESS, "board": default_deck()[:201]}, "200"),
        ({**GUESS, "board": ["Fox", "fox"]}, "distinct"),
        ({**GUESS, "clue": "x" * 201}, "200"),
        ({**GUESS, "number": 10}, "0 to 9"),
        ({**GUESS, "number": True}, "0 to 9"),
        ({**GUESS, "history": [{"guesses": [{"word": "eel", "was": "red"}]}]}, "was"),
        ({**COVER, "side": "assassin"}, "side"),
        ({**COVER, "side": "opponent", "opponent": []}, "no opponent word"),
        ({**ENCRYPT, "code": [1, 1, 2]}, "three different digits"),
        ({**ENCRYPT, "keywords": KEYWORDS[:3]}, "keywords"),
        ({**DECODE, "keywords": ["a", "b", "c", "A"]}, "distinct"),
        ({**INTERCEPT, "clues": ["a", "b", "c" * 201]}, "200"),
        ({**NAME, "deck": ["whale"]}, "deck"),
        ({**INTERCEPT, "deck": ["whale", "Whale", "fox", "eel"]}, "four different"),
        ({**CHECK, "clue": "x" * 201}, "200"),
        ({**CHECK, "game": "chess"}, "game"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(request_, told, agent):
    answer = respond(agent, request_)
    assert list(answer) == ["error"]
    assert told in answer["error"]


@pytest.mark.parametrize(
    ("change", "legal"),
    [
        ({"clue": "big fish"}, False),
        ({"clue": "big fish", "options": ["multi_word"]}, True),
        ({"clue": "well-known", "options": ["hyphens"]}, True),
        ({"clue": "cat", "used": ["Cat"]}, True),
        ({"clue": "cat", "used": ["Cat"], "options": ["no_repeats"]}, False),
        ({"game": "decrypto", "clue": "a big fish"}, True),
        ({"game": "decrypto", "clue": "three blind mice"}, False),
        ({"game": "decrypto", "clue": "cat", "used": ["Cat"]}, False),
    ],
)
def test_check_follows_the_game_and_the_options(change, legal, agent):
    assert respond(agent, CHECK | change)["legal"] is legal


def test_spent_clues_are_not_given_again(agent):
    first = respond(agent, CLUE)["clue"]
    assert respond(agent, {**CLUE, "history": [{"clue": first, "number": 1}]})["clue"] != first
    used = respond(agent, ENCRYPT)["clues"]
    assert not set(used) & set(respond(agent, {**ENCRYPT, "used": used})["clues"])


def test_history_and_deck_are_used(agent):
    assert respond(agent, {**INTERCEPT, "history": ROUNDS})["code"] == [3, 1, 4]
    named = respond(agent, {**NAME, "history": ROUNDS, "deck": KEYWORDS})["keywords"]
    assert set(named) <= set(KEYWORDS)


def test_text_that_means_nothing_is_listed_as_unknown(agent):
    assert "zzqx" in respond(agent, {**GUESS, "clue": "zzqx"})["unknown"]
    assert not respond(agent, {**GUESS, "board": KEYWORDS}).get("unknown")


def test_no_state_is_kept_and_a_new_seed_can_change_the_answer(agent):
    given = served(agent, b"".join(map(line, EVERY + EVERY[::-1])))
    assert given == given[::-1]
    chance = make_agent("random")
    assert len({respond(chance, {**CLUE, "seed": seed})["clue"] for seed in range(5)}) > 1


@pytest.mark.parametrize(
    "bad",
    [
        b"hello",
        b"\xff\xfe{}",
        b"[" * 100_000,
        b"9" * 5_000,
        b"null",
        b'{"ask": "\\ud800"}',
        b'{"ask": "guess", "board": ["\\ud800"], "clue": "sea", "number": 1}',
        b"x" * 2_500_000,
    ],
    ids=lambda bad: repr(bad[:20]),
)
def test_a_bad_line_gets_one_error_and_the_next_is_served(bad, agent):
    error, answer = served(agent, bad + b"\n" + line(CHECK))
    assert (list(error), answer["legal"]) == (["error"], False)


def test_lines_as_other_systems_write_them_get_the_same_answer(agent):
    data = b"\xef\xbb\xbf" + line(GUESS)[:-1] + b"\r\n\r\n \n" + line(GUESS)[:-1]
    assert served(agent, data) == [respond(agent, GUESS)] * 2


def test_the_limit_on_a_line_is_exact(agent):
    longest = line(CHECK)[:-1].ljust(1_000_000)
    answer, error = served(agent, longest + b"\r\n" + longest + b" \n")
    assert "legal" in answer
    assert "1,000,000 bytes" in error["error"]


def test_an_agent_that_fails_or_lacks_the_role_gives_an_error():
    class Broken:
        def guess(self, request, rng):
            raise KeyError("sea")

    guess, clue, check = served(Broken(), b"".join(map(line, [GUESS, CLUE, CHECK])))
    assert "KeyError" in guess["error"]
    assert "no method 'clue'" in clue["error"]
    assert "legal" in check


def test_the_command_answers_each_line_before_the_next_is_sent(agent, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "77")
    with subprocess.Popen(BOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:

        def exchange(data):
            bot.stdin.write(data)
            bot.stdin.flush()
            return json.loads(bot.stdout.readline())

        assert "error" in exchange(b"x" * 1_000_100)  # Its end has not even been sent.
        assert [exchange(b"\n" + line(r)) for r in EVERY] == [respond(agent, r) for r in EVERY]
        assert (bot.communicate()[0], bot.returncode) == (b"", 0)


def test_nothing_but_answers_goes_to_standard_output(bots):
    spec = f"python:{bots}/samples.py:Echo"
    done = subprocess.run(
        [*BOT, "--agent", spec], input=line(GUESS), capture_output=True, check=True
    )
    assert json.loads(done.stdout)["guesses"] == ["Whale"]
    assert b"aloud" in done.stderr


def test_a_bad_spec_is_one_line_on_standard_error():
    done = subprocess.run([*BOT, "--agent", "nobody"], input=b"", capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)


def test_the_manual_names_every_field_and_its_examples_are_answered(agent):
    manual = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text("utf-8")
    kinds = [kind for module in (requests, answers) for kind in vars(module).values()]
    fields = {
        name
        for kind in kinds
        if isinstance(kind, type)
        for name in getattr(kind, "model_fields", ())
    }
    assert {name for name in fields if not re.search(f'[`"]{name}[`"]', manual)} == set()
    examples = [json.loads(text) for text in manual.splitlines() if text.startswith('{"ask"')]
    assert {example["ask"] for example in examples} == {request["ask"] for request in EVERY}
    assert not any("error" in respond(agent, example) for example in examples)
