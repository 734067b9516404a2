"""What holds for every game, under any mix of good and bad actions."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cluesmith.engine import (
    CLOCK,
    HOST,
    SPECTATOR,
    ActionError,
    Allow,
    Challenge,
    Cover,
    EndTurn,
    Game,
    GiveClue,
    Guess,
    GuessCode,
    GuessKeywords,
    Options,
    Pass,
    RecordError,
    Ruling,
    Timeout,
    Transmit,
    deal,
    dump_record,
    load_record,
)
from cluesmith.engine.codes import CODES
from cluesmith.engine.rules import GAMES

VARIANTS = {name: tuple(rules.variants) for name, rules in GAMES.items()}

SAMPLE = Path(__file__).parents[1] / "samples" / "records-v1.jsonl"
seeded = settings(max_examples=40, derandomize=True, deadline=None, database=None)
seeds, policies = st.integers(0, 10**6), st.sampled_from(["refuse", "penalise"])
kinds = st.sampled_from([(game, v) for game, variants in VARIANTS.items() for v in variants])


def any_action(setup, rng):
    yes = rng.random() < 0.5
    if setup.facts.grid:
        word = rng.choice(setup.words)
        clue = GiveClue(
            rng.choice(["hint", "hint", word, word + "s"]), rng.choice([0, 1, 2, 11]), yes
        )
        return rng.choice(
            [
                clue,
                clue,
                Guess(word),
                Guess(word),
                Cover(word),
                Cover(None),
                EndTurn(),
                Pass() if rng.random() < 0.2 else clue,
                Allow(yes),
                Challenge(),
                Ruling(yes),
                Timeout(),
            ]
        )
    clues = tuple(rng.choice(["", *[f"hint {rng.random()}"] * 9]) for _ in range(3))
    code = GuessCode(rng.choice([*CODES[:2], (1, 1, 2)]))
    return rng.choice(
        [
            Transmit(clues, yes),
            code,
            code,
            GuessKeywords(("a", "b", "c", "")),
            Challenge(),
            Ruling(yes),
            Timeout("white", clues),
        ]
    )


def play_out(setup, seed):
    rng, game = Random(seed), Game.start(setup)
    for _ in range(20_000):
        if game.outcome:
            break
        seat = rng.choice([*game.waiting * 6, *setup.seats, HOST, CLOCK, SPECTATOR])
        before = dump_record(game) if len(game.moves) < 3 else None
        try:
            game = game.play(seat, any_action(setup, rng))
        except ActionError:
            assert before in (None, dump_record(game))
    return game


@seeded
@given(kinds, policies, seeds)
def test_every_game_ends_and_replays_to_the_same_state(kind, policy, seed):
    game = play_out(deal(*kind, options=Options(policy), seed=seed), seed)
    assert game.outcome
    assert game.waiting == ()
    assert load_record(dump_record(game)) == game
    assert game.rewind(len(game.moves) - 1).apply(game.moves[-1]) == game


def assert_blind(game, twin_setup, seats, until):
    """Plays the same actions on a twin deal. The seats see no difference before move `until`."""
    one, twin = Game.start(game.setup), Game.start(twin_setup)
    for move in game.moves[: until + 1]:
        for seat in seats:
            assert repr(one.view(seat)) == repr(twin.view(seat))
        if len(one.moves) < until:
            one, twin = one.play(move.seat, move.action), twin.play(move.seat, move.action)


@seeded
@given(st.sampled_from(VARIANTS["codenames"]), policies, seeds)
def test_the_key_does_not_show_to_guessers(variant, policy, seed):
    game = play_out(deal("codenames", variant, options=Options(policy), seed=seed), seed)
    cut = len(game.moves) // 2
    hidden = sorted(set(range(game.variant.cards)) - game.rewind(cut).state.covered)
    key = list(game.setup.key)
    if variant == "co-op":  # A timed-out cover takes the first opposing agent, which shows it.
        hidden = [at for at in hidden if key[at] in (game.setup.starts, "bystander", "assassin")]
    for at, source in zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True):
        key[at] = game.setup.key[source]
    seats = [SPECTATOR, HOST, *(s for s in game.setup.seats if s.role == "guesser")]
    assert_blind(game, replace(game.setup, key=tuple(key)), seats, cut)


@seeded
@given(st.sampled_from(["north", "south"]), policies, seeds)
def test_two_duet_deals_that_differ_only_in_the_partners_side_look_the_same(player, policy, seed):
    game = play_out(deal("duet", options=Options(policy), seed=seed), seed)
    setup, cut = game.setup, len(game.moves) // 2
    partner = setup.key[player == "north"]
    own, twin = setup.side(player), list(partner)
    touches = game.rewind(cut).state.progress.touches
    known = {touch.word for touch in touches if touch.team == player}
    for identity in set(own):  # Shuffling within each keeps the key's make-up.
        hidden = [at for at in range(25) if own[at] == identity and setup.words[at] not in known]
        for at, source in zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True):
            twin[at] = partner[source]
    assume(tuple(twin) != partner)
    key = (own, tuple(twin)) if player == "north" else (tuple(twin), own)
    seats = [SPECTATOR, HOST, *(seat for seat in setup.seats if seat.team == player)]
    assert_blind(game, replace(setup, key=key), seats, cut)


@seeded
@given(policies, st.integers(6, 12), st.none() | st.integers(0, 3), seeds)
def test_duet_never_takes_more_turns_than_it_has_tokens(policy, tokens, mistakes, seed):
    options = Options(policy, tokens=tokens, mistakes=mistakes)
    game = play_out(deal("duet", options=options, seed=seed), seed)
    view = game.view(SPECTATOR)
    assert 0 <= view.tokens <= tokens - len(view.history)
    assert load_record(dump_record(game)) == game


@seeded
@given(st.sampled_from(VARIANTS["decrypto"]), policies, seeds)
def test_keywords_do_not_show_to_the_other_team(variant, policy, seed):
    game = play_out(deal("decrypto", variant, options=Options(policy), seed=seed), seed)
    keywords = (("aardvark", "bassoon", "cutlass", "dirigible"), *game.setup.keywords[1:])
    seats = [SPECTATOR, HOST, *(s for s in game.setup.seats if s.team == "black")]
    assert_blind(game, replace(game.setup, keywords=keywords), seats, len(game.moves) - 1)


@seeded
@given(st.sampled_from(["standard", "three-player"]), policies, seeds)
def test_a_code_shows_only_to_its_encryptor_until_it_is_revealed(variant, policy, seed):
    game = play_out(deal("decrypto", variant, options=Options(policy), seed=seed), seed)
    first, *later = game.setup.codes[0]
    codes = ((first, *(code[::-1] for code in later)), *game.setup.codes[1:])
    revealed = next(
        at for at, (_, state) in enumerate(game.steps()) if any(s.round == 2 for s in state.history)
    )
    seats = [SPECTATOR, *(s for s in game.setup.seats if str(s) != "white encryptor")]
    assert_blind(game, replace(game.setup, codes=codes), seats, revealed)


def test_stored_records_of_version_1_open_whole():
    lines = SAMPLE.read_text().splitlines()
    games = [load_record(line) for line in lines]
    assert [g.setup.variant for g in games] == [*VARIANTS["codenames"][:3], *VARIANTS["decrypto"]]
    assert [json.loads(dump_record(g)) for g in games] == [json.loads(line) for line in lines]


def test_a_record_replays_by_the_referees_call_of_its_day():
    game = Game.start(deal("codenames", seed=1))
    game = game.play(game.waiting[0], GiveClue("placeholder", 1))
    now_illegal = game.setup.words[0] + "s"
    assert load_record(dump_record(game).replace("placeholder", now_illegal)).state.phase == "guess"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(version=99), "version 99"),
        (lambda r: r.pop("version"), "no version"),
        (lambda r: r["setup"]["words"].pop(), "25 distinct"),
        (lambda r: r["moves"].pop(0), "move 1"),
        (lambda r: r["moves"].pop(), "outcome"),
    ],
)
def test_a_damaged_record_names_its_fault(change, message):
    record = json.loads(SAMPLE.read_text().splitlines()[0])
    change(record)
    with pytest.raises(RecordError, match=message):
        load_record(json.dumps(record))
