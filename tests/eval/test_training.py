"""The text environment, and moves exported as chats."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from cluesmith.agents import make_agent, play_game
from cluesmith.app.cli import app
from cluesmith.engine import GameOver, InputError, dump_record, load_record
from cluesmith.engine.rules import all_variants
from cluesmith.eval import TextEnv, Tournament, read_games
from cluesmith.eval.chat_export import chats


def actions(game):
    return [(move.seat, move.action) for move in game.moves]


@pytest.mark.parametrize(
    ("variant", "language"), [*((name, "en") for name in all_variants()), ("duet", "de")]
)
def test_a_games_exported_replies_play_it_again_in_the_environment(variant, language, tmp_path):
    env = TextEnv(all_variants()[variant].game, variant, language=language)
    step = env.reset(seed=5)
    game = play_game(env.game.setup, make_agent("cosine"), seed=5)
    (tmp_path / "games.jsonl").write_text(dump_record(game))
    for chat in chats(tmp_path):
        *question, reply = chat["messages"]
        assert (step.messages, step.problem, step.reward) == (question, None, 0)
        assert ("German" in step.prompt) == (language == "de")
        step = env.step(reply["content"])
    if not step.done:  # The baseline leaves the tiebreak's keywords blank.
        assert env.game.state.phase == "tiebreak"
        return
    assert actions(load_record(dump_record(env.game))) == actions(game)
    assert step.rewards[env.seats[0]] == 2 * game.payoff(game.setup.seats[0].team) - 1
    with pytest.raises(GameOver):
        env.step("FINAL: more")


def test_a_bad_reply_is_asked_for_again_and_the_third_forfeits():
    env = TextEnv("decrypto", "three-player", bots={"encryptor": "random", "decoder": "random"})
    first = env.reset(seed=1)
    assert (env.seats, first.seat) == (("interceptor_1",), "interceptor_1")
    assert not any(f" {word}\n" in first.prompt for word in env.game.setup.words)
    again = env.step("FINAL: 1-1-2")
    assert "three different digits" in again.problem and again.problem in again.prompt
    assert not env.step("").done
    last = env.step("no idea")
    assert (last.done, last.reward, last.rewards["decoder_0"]) == (True, -1, 1)
    assert env.game.outcome.reason == "forfeit"
    assert env.reset(seed=1) == first != env.reset()


def test_an_illegal_clue_takes_the_penalty():
    env = TextEnv("codenames", "single-team", bots={"guesser": "random"})
    env.reset(seed=1)
    step = env.step(f"FINAL: {env.game.setup.words[0]} 2")
    assert env.game.state.turns[0].illegal and not step.problem


def test_in_sudden_death_an_unsure_guesser_lets_its_partner_go_first():
    env = TextEnv("duet")
    env.reset(seed=1)
    env.step("FINAL: PASS")
    first, word = env.step("FINAL: PASS"), env.game.setup.words[0]
    second = env.step(f"FINAL: {word} (unsure)")
    assert {first.seat, second.seat} == {"guesser_0", "guesser_1"} and len(env.game.moves) == 2
    env.step(f"FINAL: {env.game.setup.words[1]}")
    assert env.game.moves[2].action.word == env.game.setup.words[1]


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ({"decoder": "random"}, "no seat 'decoder': choose spymaster, guesser, spymaster_0"),
        ({"spymaster": "random", "guesser": "random"}, "every seat"),
        ({"guesser_1": object()}, "cannot play the guesser"),
    ],
)
def test_bad_seating_is_refused(bots, message):
    with pytest.raises(InputError, match=message):
        TextEnv("codenames", bots=bots)


def test_the_environment_needs_no_extra():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['openai', 'pettingzoo', 'gymnasium']));"
        "from cluesmith.eval import TextEnv; print(TextEnv('duet').reset().prompt)"
    )
    assert "FINAL:" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_the_command_exports_the_chosen_moves(tmp_path):
    Tournament("codenames", ["cosine", "random"], deals=2).run(out=tmp_path)

    def exported(*options):
        done = CliRunner().invoke(app, ["export", str(tmp_path), *options], catch_exceptions=False)
        return [*map(json.loads, done.stdout.splitlines())]

    lines = exported("--seat", "spymaster", "--agent", "cosine", "--won", "--details")
    clues = [
        f"FINAL: {turn.clue} {turn.number}"
        for game in read_games(tmp_path)
        for turn in game.state.turns
        if game.info["tournament"]["teams"][turn.team] == "cosine" and game.payoff(turn.team)
    ]
    assert clues and [line["messages"][-1]["content"] for line in lines] == clues
    assert {(line["player"], line["reward"]) for line in lines} == {("cosine", 1)}
    assert {tuple(line) for line in exported("--seat", "Red guesser")} == {("messages",)}
    for options, message in [
        (["--seat", "decoder"], "no seat 'decoder'"),
        (["--agent", "x"], "cosine, random"),
        (["--out", str(tmp_path / "games.jsonl")], "holds the recorded play"),
    ]:
        with pytest.raises(InputError, match=message):
            exported(*options)
