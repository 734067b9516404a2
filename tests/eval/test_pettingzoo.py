from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo.test import api_test, seed_test

from cluesmith.engine import (
    Game,
    MalformedAction,
    Options,
    default_deck,
    dump_record,
    judge_codenames_clue,
    judge_decrypto_clue,
    load_record,
)
from cluesmith.engine.cards import shipped_deck
from cluesmith.engine.rules import GAMES
from cluesmith.eval.pettingzoo import CodenamesEnv, DecryptoEnv, DuetEnv

ENVS = {env.game_name: env for env in (CodenamesEnv, DecryptoEnv, DuetEnv)}
EVERY = [(ENVS[game], variant) for game, rules in GAMES.items() for variant in rules.variants]
CLUES = ("mice", "football", "teaching", "big fish", "ocean", "oceans", "1-2-3")
WORDS = ("mouse", "ball", "teacher", "ice cream", *default_deck()[:21])


def started(kind, variant=None, seed=1, **settings):
    env = kind(variant, clues=CLUES, **settings)
    env.reset(seed=seed)
    return env


def take(env, *choices):
    for choice in choices:
        env.step(env.actions.index(choice))


def allowed(env):
    return {env.actions[at] for at in np.flatnonzero(env.last()[0]["action_mask"])}


@pytest.mark.filterwarnings("ignore::UserWarning")  # It would rather have one flat array.
@pytest.mark.parametrize(("kind", "variant"), EVERY)
def test_pettingzoos_own_tests_pass(kind, variant):
    api_test(kind(variant), num_cycles=100)
    seed_test(lambda: kind(variant))


@pytest.mark.parametrize(("kind", "variant"), EVERY)
def test_masked_play_ends_in_a_record_with_rewards_by_team(kind, variant):
    rng = np.random.default_rng(0)
    for seed in range(8):
        env, rewards = started(kind, variant, seed, render_mode="ansi"), {}
        for agent in env.agent_iter():
            seen, rewards[agent], ended, _, _ = env.last()
            assert env.observation_space(agent).contains(seen)
            env.step(None if ended else rng.choice(np.flatnonzero(seen["action_mask"])))
        game = load_record(dump_record(env.game))
        first = {None: 0, game.setup.teams[0]: 1}.get(game.outcome.winner, -1)
        expected = {a: first if a.endswith("0") else -first for a in env.possible_agents}
        assert rewards == (dict.fromkeys(expected, -1) if kind is DuetEnv else expected)
        assert env.render()


def test_the_masks_are_the_referees_verdicts():
    env = started(CodenamesEnv, words=WORDS, options=Options(no_repeats=True))
    assert allowed(env) == {w for w in env.words if judge_codenames_clue(w, WORDS).legal}
    take(env, "ocean", 1)
    assert allowed(env) == set(WORDS)
    take(env, env.game.setup.words[env.game.setup.key.index("bystander")])
    assert {"ocean", "oceans"} & allowed(env) == {"oceans"}
    env = started(DecryptoEnv, "benchmark", words=WORDS[:4])
    take(env, "ocean")
    legal = {w for w in env.words if judge_decrypto_clue(w, WORDS[:4], used=["ocean"]).legal}
    assert allowed(env) == legal == {"big fish", "oceans"}


def test_an_action_outside_the_mask_changes_nothing():
    env = started(CodenamesEnv, words=WORDS)
    before = env.observe("spymaster_0")
    for action in (env.actions.index("mice"), env.actions.index(2), -1, 10**6, None, "ocean"):
        with pytest.raises(MalformedAction):
            env.step(action)
    assert data_equivalence(env.observe("spymaster_0"), before)


def twins(kind, variant, change, *choices):
    """Whose observations tell apart two games that differ only in a secret."""
    envs = [started(kind, variant) for _ in range(2)]
    envs[1].game = Game.start(replace(envs[1].game.setup, **change(envs[1].game.setup)))
    for env in envs:
        take(env, *choices)
    views = [{a: (env.observe(a), env.infos[a]) for a in env.agents} for env in envs]
    return {a for a in views[0] if not data_equivalence(views[0][a], views[1][a])}


def test_only_spymasters_see_the_key():
    told = twins(CodenamesEnv, None, lambda s: {"key": s.key[::-1]}, "ocean", 2)
    assert told == {"spymaster_0", "spymaster_1"}


@pytest.mark.parametrize("moves", [(), ("ocean", 2), (None, None), (None, None, None)])
def test_a_duet_player_sees_nothing_of_the_partners_side(moves):
    def other_south(setup):
        """Two cards that are alike for North change places on South's side."""
        north, south = setup.key[0], list(setup.key[1])
        a, b = (
            list(zip(north, south, strict=True)).index(("agent", s)) for s in ("agent", "assassin")
        )
        south[a], south[b] = south[b], south[a]
        return {"key": (north, tuple(south))}

    south = started(DuetEnv).game.setup.teams.index("south")
    assert twins(DuetEnv, None, other_south, *moves) == {f"spymaster_{south}", f"guesser_{south}"}


def test_duet_is_won_together_and_either_player_may_guess_in_sudden_death():
    env = started(DuetEnv)
    setup, first = env.game.setup, env.game.setup.teams[0]
    miss = setup.words[list(zip(*setup.key, strict=True)).index(("bystander", "bystander"))]
    take(env, "ocean")
    assert allowed(env) == set(range(10))
    take(env, 1, miss, None, None)
    open_cards = {}
    for _ in range(2):
        open_cards[env.agent_selection] = allowed(env) - {None}
        if None in allowed(env):
            take(env, None)
    assert open_cards == {"guesser_0": set(setup.words), "guesser_1": set(setup.words) - {miss}}
    assert None not in allowed(env)
    while not env.game.outcome:
        judge = setup.teams[1] if env.agent_selection == "guesser_0" else first
        agents = {
            w for w, was in zip(setup.words, setup.side(judge), strict=True) if was == "agent"
        }
        take(env, min(agents & allowed(env)))
    assert set(env.rewards.values()) == {1}


def test_a_clue_may_name_what_is_pictured():
    env = CodenamesEnv("pictures", clues=("alien",), words=shipped_deck("pictures")[:20])
    env.reset(seed=1)
    assert "alien" in " ".join(env.game.setup.words) and allowed(env) == {"alien"}


def test_only_a_team_sees_its_keywords_and_only_its_encryptor_the_code():
    def other_keywords(setup):
        return {"keywords": (setup.keywords[0][::-1],)}

    def other_codes(setup):
        return {"codes": (setup.codes[0][::-1],)}

    moves = ("ocean", "oceans", "mice", (1, 2, 3))
    assert twins(DecryptoEnv, "benchmark", other_keywords, *moves) == {"encryptor_0", "decoder_0"}
    assert twins(DecryptoEnv, "benchmark", other_codes, *moves) == {"encryptor_0"}


def test_a_half_written_move_is_seen_by_its_writer_alone():
    env = started(DecryptoEnv)
    take(env, "ocean")
    drafts = {a: env.observe(a)["observation"]["draft"][0] for a in env.agents}
    assert {a: env.words[at] for a, at in drafts.items() if at >= 0} == {"encryptor_0": "ocean"}


def test_the_tiebreak_takes_four_steps_a_team():
    env = started(DecryptoEnv)
    setup = env.game.setup
    while env.game.state.phase != "tiebreak":
        if env.agent_selection.startswith("encryptor"):
            take(env, min(allowed(env)))
        else:  # Everyone is wrong, so both teams miscommunicate twice.
            take(env, env.game.state.pending[0].code[::-1])
    take(env, *setup.keywords[1], *setup.keywords[1])
    assert (env.game.outcome.reason, env.rewards["decoder_0"]) == ("tiebreak-keywords", 1)


def test_the_manuals_example_plays_to_the_end(capsys):
    manual = (Path(__file__).parents[2] / "docs" / "pettingzoo.md").read_text("utf-8")
    exec(manual.partition("```python")[2].partition("```")[0], {})
    assert "Outcome(" in capsys.readouterr().out
