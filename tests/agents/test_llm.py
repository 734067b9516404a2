import json
import logging
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier, Event

import pytest
from typer.testing import CliRunner

from cluesmith.agents import ask, make_agent, play_game
from cluesmith.agents.outside.llm import endpoint
from cluesmith.agents.outside.llm.reading import Unreadable, read_reply
from cluesmith.agents.protocol import parse_request
from cluesmith.agents.roles import AgentFailure
from cluesmith.app.cli import app
from cluesmith.engine import CluesmithError, Forfeit, InputError, Options, deal

KEY = "sk-made-up-for-this-test"
KEYWORDS = ["whale", "piano", "castle", "bread"]
CLUE, GUESS, COVER, ENCRYPT, DECODE, NAME = map(
    parse_request,
    [
        {"ask": "clue", "own": ["whale", "ship"], "assassin": ["fire"]},
        {"ask": "guess", "board": ["whale", "ICE CREAM", "ice", "ship"], "clue": "x", "number": 2},
        {"ask": "cover", "side": "own", "own": ["whale", "ship"], "opponent": ["fire"]},
        {"ask": "encrypt", "keywords": KEYWORDS, "code": [3, 1, 4]},
        {"ask": "decode", "keywords": KEYWORDS, "clues": ["a", "b", "c"]},
        {"ask": "keywords"},
    ],
)
DUET_CLUE = CLUE.model_copy(update={"variant": "duet"})
LAST_GUESS = GUESS.model_copy(update={"variant": "duet", "sudden_death": True})
OCTOPUS, CAT, MOON = "🐙🎸 octopus guitar", "🐱🎸 cat guitar", "🌙🔑 moon key"
PICTURES = GUESS.model_copy(update={"variant": "pictures", "board": (OCTOPUS, CAT, MOON)})


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(endpoint, "sleep", waited.append)
    return waited


@pytest.mark.parametrize(
    ("request_", "reply", "move"),
    [
        (CLUE, "considered wind 2, final: ocean 3", ["ocean", 3]),
        (CLUE, "ocean 2, covers 2 words", ["ocean", 2]),
        (CLUE, "Step 1: think.\n**Final answer:** Ocean (2)\n\nNot wind 3.", ["Ocean", 2]),
        (CLUE, "<think>FINAL: wind 1</think>\nocean, two", ["ocean", 2]),
        (CLUE, "Clue: ocean\nNumber: 2", ["ocean", 2]),
        (CLUE, 'My clue is "ocean" for 2.', ["ocean", 2]),
        (CLUE, "FINAL: wind 1\nNo, wait.\nFINAL:\nocean unlimited", ["ocean", "unlimited"]),
        (CLUE, '```json\n{"clue": "ocean", "number": 2}\n```', ["ocean", 2]),
        (CLUE, "FINAL: big fish 2", ["big fish", 2]),
        (CLUE, "FINAL: answer 2", ["answer", 2]),
        (CLUE, "FINAL: final 1", ["final", 1]),
        (GUESS, "Not ice.\nFINAL: ice  cream, Whale.", [["ICE CREAM", "whale"]]),
        (
            GUESS,
            "FINAL: ship (sure) and then whale\nI avoid ice, as it is cold.",
            [["ship", "whale"]],
        ),
        (GUESS, "Guesses:\n1. SHIP\n2. ice\n\nThat is all.", [["ship", "ice"]]),
        (GUESS, '{"guesses": ["ship", "whale", "ice", "ice cream"]}', [["ship", "whale", "ice"]]),
        (GUESS, "whale", [["whale"]]),
        (DUET_CLUE, "Too risky.\nFINAL: PASS", [True]),
        (DUET_CLUE, '{"passes": true}', [True]),
        (DUET_CLUE, "FINAL: pass 2", ["pass", 2]),
        (DUET_CLUE, "Clue: pass\nNumber: 2", ["pass", 2]),
        (LAST_GUESS, "FINAL: ship, whale", [["ship"]]),
        (LAST_GUESS, "FINAL: ship (unsure)", [["ship"], True]),
        (PICTURES, "FINAL: Octopus, key", [[OCTOPUS, MOON]]),
        (PICTURES, "FINAL: 🐱🎸 cat guitar, 🌙🔑, guitar octopus", [[CAT, MOON, OCTOPUS]]),
        (PICTURES, "FINAL: moon and key", [[MOON]]),
        (COVER, "FINAL: <Ship>", ["ship"]),
        (ENCRYPT, "FINAL: moat | big, blue | toast", [["moat", "big, blue", "toast"]]),
        (ENCRYPT, "Clues:\n1. moat\n2. sea\n3. toast", [["moat", "sea", "toast"]]),
        (ENCRYPT, "FINAL: the answer is 42 | sea | toast", [["the answer is 42", "sea", "toast"]]),
        (DECODE, "Maybe 1-2-3. FINAL: 3-1-4", [[3, 1, 4]]),
        (DECODE, "The code is [3, 1, 4].", [[3, 1, 4]]),
        (DECODE, "314", [[3, 1, 4]]),
        (DECODE, "FINAL: 3\u20111\u20114\nMy second choice was 3-1-2.", [[3, 1, 4]]),
        (DECODE, "FINAL: 3 | 1 | 4", [[3, 1, 4]]),
        (NAME, 'FINAL: "sea", music, fort, loaf.', [["sea", "music", "fort", "loaf"]]),
    ],
)
def test_the_final_answer_is_found(request_, reply, move):
    assert list(read_reply(request_, reply).values()) == move


@pytest.mark.parametrize(
    ("request_", "reply"),
    [
        (CLUE, ""),
        (CLUE, "<think>FINAL: ocean 2"),
        (CLUE, "wind 2\nocean 3"),
        (CLUE, "wind 2 or ocean 3"),
        (CLUE, "I can see 2 words that go together"),
        (CLUE, "FINAL: ocean 12"),
        (CLUE, "FINAL: <clue> <number>"),
        (GUESS, "FINAL: whale, shark"),
        (GUESS, "I would not touch whale"),
        (CLUE, "FINAL: PASS"),
        (DUET_CLUE, "I will not pass"),
        (PICTURES, "FINAL: guitar"),
        (PICTURES, "FINAL: octopus key"),
        (COVER, "FINAL: fire"),
        (ENCRYPT, "Sorry, I cannot, really"),
        (ENCRYPT, "FINAL: moat | sea"),
        (ENCRYPT, "FINAL: <first clue> | <second clue> | <third clue>"),
        (NAME, "FINAL: <word> | <word> | <word> | <word>"),
        (DECODE, "FINAL: 1-1-2"),
        (DECODE, "FINAL: 1-2-3-4"),
        (DECODE, "FINAL: 1, 2, 3, 4"),
        (DECODE, "1-2-3 or 3-2-1"),
        (DECODE, "FINAL: 1-2-3 or 3-2-1"),
        (DECODE, "FINAL: not 1-2-3 but 3-2-1"),
    ],
)
def test_a_doubtful_reply_is_never_made_into_a_move(request_, reply):
    with pytest.raises(Unreadable):
        read_reply(request_, reply)


def test_a_retry_says_what_was_wrong_and_every_token_is_counted(chat, seat):
    chat.script += ["FINAL: shark", "FINAL: whale"]
    answer = ask(seat(chat.spec + ",temperature=0,max_tokens=50"), GUESS)
    assert answer.guesses == ("whale",)
    assert answer.usage == {"calls": 2, "prompt_tokens": 200, "completion_tokens": 14}
    last = chat.calls[1]
    assert (last["model"], last["temperature"], last["max_tokens"]) == ("tiny:1b", 0, 50)
    assert "'shark' is not one of the words" in last["messages"][-1]["content"]


def test_a_model_that_never_makes_sense_forfeits_after_a_bounded_number_of_calls(chat, seat):
    chat.model = lambda call: "What a lovely game!"
    (move,) = play_game(deal("codenames", seed=1), seat(chat.spec), seed=1).moves
    assert (move.action, {fault.kind for fault in move.faults}) == (Forfeit(), {"malformed"})
    assert len(chat.calls) == move.note["usage"]["calls"] == 6


def test_an_illegal_clue_is_played_and_penalised(chat, seat):
    setup = deal("codenames", "single-team", seed=1, options=Options("penalise"))
    chat.script += [f"FINAL: {setup.words[0]} 1"]
    assert play_game(setup, seat(chat.spec), seed=1).state.turns[0].illegal


def test_duets_prompts_hold_the_players_own_side_and_both_histories(chat, seat):
    setup = deal("duet", seed=1, options=Options(tokens=10, mistakes=2))
    first, second = setup.teams

    def cards(team, identity):
        return [w for w, was in zip(setup.words, setup.side(team), strict=True) if was == identity]

    hit = cards(first, "agent")[0]
    miss = next(word for word in cards(second, "bystander") if word != hit)
    moves = ("zoology 1", hit, "geology 1", miss, "PASS", "PASS")
    chat.script += [f"FINAL: {move}" for move in moves]
    chat.model = lambda call: (
        f"FINAL: {min(set(cards(first, 'assassin')) & set(cards(second, 'assassin')))}"
    )
    game = play_game(setup, seat(chat.spec), seed=1)
    assert game.state.progress.passed == (first, second)
    assert not any(move.faults for move in game.moves)
    assert all("Codenames Duet" in call["messages"][0]["content"] for call in chat.calls)
    asked = [call["messages"][1]["content"] for call in chat.calls]
    for prompt, player in zip(asked, (first, second, second, first), strict=False):
        assert f"Assassins: {', '.join(cards(player, 'assassin'))}\n" in prompt
    assert "this turn's: 8. Bystanders allowed before each costs two tokens: 1." in asked[4]
    assert f"your side:\nzoology 1. Guessed: {hit} (agent)" in asked[3]
    assert f"their side:\ngeology 1. Guessed: {miss} (bystander)" in asked[4]
    assert "Your partner has passed." in asked[5]
    assert asked[6].startswith("It is sudden death")


@pytest.mark.parametrize(
    ("variant", "said", "unsaid"),
    [("family", "no assassin", "assassin loses"), ("pictures", "may name", "may not be a word")],
)
def test_an_editions_prompt_gives_its_own_rules(variant, said, unsaid, chat, seat):
    game = play_game(deal("codenames", variant, seed=1), seat(chat.spec), seed=1)
    assert not any(move.faults for move in game.moves)
    system = chat.calls[0]["messages"][0]["content"]
    assert said in system and unsaid not in system


def test_a_folder_of_codenames_prompts_serves_the_editions_and_leaves_duet(chat, seat, tmp_path):
    (tmp_path / "codenames.txt").write_text("Mine, for $variant. $goal $clue_rule")
    agent = seat(f"{chat.spec},prompts={tmp_path}")
    for variant in ("family", "duet"):
        ask(agent, CLUE.model_copy(update={"variant": variant}))
    family, duet = (call["messages"][0]["content"] for call in chat.calls)
    assert family.startswith("Mine, for family") and "no assassin" in family
    assert duet.startswith("You are playing Codenames Duet")


def test_rate_limits_and_outages_back_off(chat, seat, waits):
    chat.script += [(429, {}, ("Retry-After", "7")), (503, {}), (500, b"oops"), "ocean 2"]
    assert ask(seat(chat.spec), CLUE).clue == "ocean"
    assert waits[0] == 7
    assert 1 <= waits[1] <= 2 <= waits[2] <= 4


def test_a_time_out_is_tried_again_and_then_reported(chat, seat, waits):
    released = Event()
    chat.model = lambda call: released.wait(30) and "ocean 2"
    with pytest.raises(AgentFailure) as caught:
        ask(seat(chat.spec + ",timeout=0.1,backoffs=2"), CLUE)
    released.set()
    assert (caught.value.kind, len(waits)) == ("timeout", 2)


CUT_OFF = {"choices": [{"message": {"content": "ocean 2"}, "finish_reason": "length"}]}


@pytest.mark.parametrize(
    ("reply", "kind", "calls"),
    [
        ((500, {}), "unavailable", 15),
        ((404, {"error": {"message": "no such model"}}), "unavailable", 3),
        ((200, b"<html>"), "unavailable", 3),
        ((200, {"choices": []}), "unavailable", 15),
        ((200, b" " * 1_100_000), "flood", 3),
        ((200, CUT_OFF), "malformed", 6),
    ],
    ids=["outage", "refusal", "page", "empty", "flood", "cut-off"],
)
def test_a_failed_call_is_a_failure_and_never_a_move(reply, kind, calls, chat, seat, waits):
    chat.model = lambda call: reply
    (move,) = play_game(deal("codenames", seed=1), seat(chat.spec), seed=1).moves
    assert (move.action, [fault.kind for fault in move.faults]) == (Forfeit(), [kind] * 3)
    assert len(chat.calls) == calls
    unchanged = chat.calls[-1]["messages"] == chat.calls[0]["messages"]
    assert unchanged == (kind == "unavailable")


def test_calls_run_at_once(chat, seat):
    agent, together = seat(chat.spec + ",concurrency=3"), Barrier(3)
    chat.model = lambda call: f"ocean {together.wait(30) + 1}"
    requests = [CLUE.model_copy(update={"seed": seed}) for seed in (1, 2, 3, 3)]
    with ThreadPoolExecutor(4) as threads:
        numbers = [answer.number for answer in threads.map(lambda r: ask(agent, r), requests)]
    assert (agent.concurrency, sorted(numbers[:3]), numbers[3]) == (3, [1, 2, 3], numbers[2])


def test_a_game_played_again_pays_nothing(chat, seat):
    first = play_game(deal("decrypto", seed=1), seat(chat.spec), seed=1)
    paid = len(chat.calls)
    assert play_game(first.setup, seat(chat.spec), seed=1) == first
    assert len(chat.calls) == paid == len(first.moves)
    for change in (",temperature=0", ",cache=off"):
        play_game(first.setup, seat(chat.spec + change), seed=1)
    assert len(chat.calls) == 3 * paid


def test_a_stored_reply_is_read_and_a_damaged_one_is_asked_for_again(chat, seat, tmp_path):
    agent = seat(f"{chat.spec},cache={tmp_path}/kept")
    fresh = ask(agent, CLUE)
    (file,) = (tmp_path / "kept").rglob("*.json")
    file.write_bytes((Path(__file__).parents[1] / "samples" / "reply-v1.json").read_bytes())
    stored = ask(agent, CLUE)
    assert (stored.clue, stored.usage["prompt_tokens"], len(chat.calls)) == ("ocean", 312, 1)
    file.write_text('{"version": 1, "te')
    assert (ask(agent, CLUE), len(chat.calls)) == (fresh, 2)


def test_a_cache_that_cannot_be_written_costs_one_warning(chat, seat, tmp_path, caplog):
    (tmp_path / "file").write_text("")
    agent = seat(f"{chat.spec},cache={tmp_path}/file")
    assert ask(agent, CLUE) == ask(agent, CLUE)
    assert caplog.text.count("not being cached") == 1


def test_the_key_is_sent_to_the_endpoint_and_nowhere_else(chat, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    caplog.set_level(logging.DEBUG, "cluesmith")
    quoting = {"error": {"message": f"bad key {KEY}"}}
    chat.script += [(401, quoting), (400, quoting), f"Your key is {KEY}.\nFINAL: zzqx 1"]
    command = f"tournament --game codenames --games 1 --json --out {tmp_path}/run --agent"
    result = CliRunner().invoke(app, [*command.split(), chat.spec])
    assert json.loads(result.stdout)["games"] == 1
    assert set(chat.keys) == {f"Bearer {KEY}"}
    written = "".join(file.read_text() for file in tmp_path.rglob("*.json*"))
    assert "bad key ***" in written
    assert KEY not in written + result.output + caplog.text
    chat.script += [(400, quoting)]
    with pytest.raises(AgentFailure) as caught:
        ask(make_agent(chat.spec), CLUE)
    assert KEY not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("llm:tiny", "name the endpoint"),
        ("llm:,url={url}", "name the model"),
        ("llm:tiny,url=localhost", "an address such as"),
        ("llm:tiny,url={url}?key=SECRET", "no login or query"),
        ("llm:tiny,url={url},api_key=SECRET", "may not stand in a spec"),
        ("llm:tiny,key=SECRET,key=SECRET", "comes twice"),
        ("llm:tiny,url={url},key_env=SECRET", "not set"),
        ("llm:tiny,url={url},heat=1", "no option 'heat'"),
        ("llm:tiny,url={url},prompts=nowhere", "has none"),
    ],
)
def test_a_bad_spec_is_refused_without_a_call_or_an_echo(spec, message, chat):
    with pytest.raises(InputError, match=message) as caught:
        make_agent(spec.format(url=chat.url))
    assert "SECRET" not in str(caught.value)
    assert not chat.calls


def test_the_endpoint_and_key_can_come_from_the_environment(chat, seat, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", chat.url)
    monkeypatch.setenv("OTHER_KEY", KEY)
    ask(seat("llm:tiny,key_env=OTHER_KEY,seed=off"), CLUE)
    assert chat.keys == [f"Bearer {KEY}"]
    assert "seed" not in chat.calls[0]


def test_a_missing_client_gives_the_install_command(chat, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    with pytest.raises(CluesmithError, match=r"pip install '\.\[llm\]'"):
        make_agent(chat.spec)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_prompt_file_is_replaced(encoding, chat, seat, tmp_path):
    (tmp_path / "clue.txt").write_bytes("Voilà: $own \r\nfor $$1\r\n".encode(encoding))
    chat.script += ["ocean 2"]
    ask(seat(f"{chat.spec},prompts={tmp_path}"), CLUE)
    system, user = (message["content"] for message in chat.calls[0]["messages"])
    assert (system[:25], user) == ("You are playing Codenames", "Voilà: whale, ship\nfor $1")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("guess.txt", "$assassin", r"has \$assassin, but can use only \$board"),
        ("guess.txt", "5 $", "dollar sign"),
        ("guesser.txt", "Go", "has guesser.txt"),
    ],
)
def test_a_bad_prompt_file_is_named(name, text, message, chat, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        make_agent(f"{chat.spec},prompts={tmp_path}")
