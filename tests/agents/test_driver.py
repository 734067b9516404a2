import json
from dataclasses import replace
from functools import reduce

import pytest

from cluesmith.agents import advance, ask, make_agent, play_game
from cluesmith.agents.briefing import request_for
from cluesmith.agents.driver import next_move
from cluesmith.agents.roles import AgentFailure
from cluesmith.engine import (
    Allow,
    EndTurn,
    Forfeit,
    Game,
    GiveClue,
    Guess,
    InputError,
    Options,
    Seat,
    deal,
    dump_record,
    load_record,
)
from cluesmith.engine.rules import GAMES

VARIANTS = {name: tuple(rules.variants) for name, rules in GAMES.items()}

SETUP = deal("codenames", seed=3)
OWN = [word for word, was in zip(SETUP.words, SETUP.key, strict=True) if was == SETUP.starts]
BYSTANDER = SETUP.words[SETUP.key.index("bystander")]
SPYMASTER, GUESSER, RIVAL, _ = SETUP.seats
SOUND = {"clue": "zzqx", "number": 1}


class Scripted:
    """Gives, or raises, each of its answers in turn."""

    def __init__(self, *answers):
        self.answers, self.requests = list(answers), []

    def clue(self, request, rng):
        self.requests.append(request)
        if isinstance(answer := self.answers.pop(0), Exception):
            raise answer
        return answer

    guess = clue


class Stepwise(Scripted):
    next_guess = Scripted.clue


class Recorder:
    def __init__(self):
        self.agent, self.requests = make_agent("random"), []

    def clue(self, request, rng):
        self.requests.append(request)
        return ask(self.agent, request)

    guess = cover = encrypt = decode = intercept = keywords = clue


def clued(number, setup=SETUP):
    return Game.start(setup).play(SPYMASTER, GiveClue("zzqx", number))


def guessing(agent, game):
    return [move.action for move in advance(game, {GUESSER: agent}).moves[len(game.moves) :]]


@pytest.mark.parametrize(
    ("game", "variant"), [(game, variant) for game in VARIANTS for variant in VARIANTS[game]]
)
def test_one_seed_gives_one_game_that_replays(game, variant):
    setup, agent = deal(game, variant, seed=1), make_agent("random")
    played = play_game(setup, agent, seed=1)
    assert played.outcome.reason != "forfeit"
    assert played == play_game(setup, agent, seed=1) != play_game(setup, agent, seed=2)
    assert load_record(dump_record(played)) == played


@pytest.mark.parametrize(
    ("bad", "kind", "told"),
    [
        (ValueError("oops"), "crash", "ValueError: oops"),
        (AgentFailure("timeout", "too slow"), "timeout", "too slow"),
        (None, "malformed", "bad answer"),
        ({"clue": "zzqx", "number": -1}, "malformed", "0 to 9"),
        ({"clue": OWN[0], "number": 1}, "illegal", OWN[0].upper()),
    ],
)
def test_a_failed_try_is_recorded_and_explained_and_the_third_forfeits(bad, kind, told):
    agent = Scripted(bad, bad, SOUND)
    move = next_move(Game.start(SETUP), SPYMASTER, agent, seed=1)
    assert (move.action, [fault.kind for fault in move.faults]) == (GiveClue("zzqx", 1), [kind] * 2)
    assert agent.requests[0].feedback is None
    assert told in agent.requests[1].feedback
    assert len({request.seed for request in agent.requests}) == 3
    game = play_game(SETUP, Scripted(bad, bad, bad))
    assert (game.moves[0].action, game.outcome.winner) == (Forfeit(), RIVAL.team)


def test_under_penalise_an_illegal_clue_is_a_move_and_the_rival_covers_a_card():
    game = Game.start(replace(SETUP, options=Options("penalise")))
    game = advance(game, {SPYMASTER: Scripted({"clue": OWN[0], "number": 1})})
    assert game.state.turns[0].illegal
    assert not game.moves[0].faults
    covered = game.apply(next_move(game, RIVAL, Scripted()))  # It has no `cover` of its own.
    assert covered.state.remaining(RIVAL.team) == 7


def test_what_failed_tries_cost_is_kept():
    paid = AgentFailure("malformed", "no", {"tokens": 5})
    illegal = {"clue": OWN[0], "number": 1, "usage": {"tokens": 20}}
    agent = Scripted(paid, illegal, SOUND | {"usage": {"tokens": 100}}, paid, paid, paid)
    notes = [next_move(Game.start(SETUP), SPYMASTER, agent).note for _ in range(2)]
    assert [note["usage"] for note in notes] == [{"tokens": 125}, {"tokens": 15}]


@pytest.mark.parametrize(
    "odd",
    [
        ValueError("\x1b[2J\ud800" + "x" * 100_000),
        SOUND | {"why": "\ud800"},
        SOUND | {"why": "x" * 500_000},
        SOUND | {"usage": {"tokens": 10**400}},
        SOUND | {"usage": {"tokens": -5}},
        reduce(lambda inner, _: SOUND | {"alternatives": [inner]}, range(110), SOUND),
        SOUND | {"unknown": ["\ud800"], "usage": {"\ud800": 1}},
    ],
    ids=range(7),
)
def test_whatever_an_agent_says_the_record_is_small_and_readable(odd):
    game = advance(Game.start(SETUP), {SPYMASTER: Scripted(odd, SOUND)})
    record = dump_record(game)
    assert len(record.encode()) < 5_000
    assert "u001b" not in record
    assert load_record(record) == game
    assert all(0 <= n < 2**53 for n in game.moves[0].note.get("usage", {}).values())


@pytest.mark.parametrize(
    ("number", "plan", "actions"),
    [
        (3, OWN[:2], [*map(Guess, OWN[:2]), EndTurn()]),
        (1, OWN[:4], [*map(Guess, OWN[:2])]),
        (3, [OWN[0], BYSTANDER, OWN[1]], [Guess(OWN[0]), Guess(BYSTANDER)]),
        ("unlimited", [*OWN, BYSTANDER], [*map(Guess, OWN)]),
    ],
)
def test_a_guesser_is_asked_once_and_its_list_is_followed_while_it_is_right(number, plan, actions):
    assert guessing(Scripted({"guesses": plan}), clued(number)) == actions


@pytest.mark.parametrize("plan", [[], [OWN[0], "zzqx"], [OWN[0], OWN[0].upper()]])
def test_a_bad_list_touches_no_card(plan):
    assert guessing(Scripted(*[{"guesses": plan}] * 3), clued(2)) == [Forfeit()]


def test_a_guess_finds_its_card_however_it_is_spaced():
    setup = replace(SETUP, words=tuple("ICE CREAM" if w == OWN[0] else w for w in SETUP.words))
    game = advance(clued(1, setup), {GUESSER: Scripted({"guesses": ["ice  cream"]})})
    assert [card.word for card in game.state.turns[0].guesses] == ["ICE CREAM"]


def test_a_plan_survives_a_restart_and_a_bot_can_take_over_in_mid_turn():
    game = clued(3)
    game = game.apply(next_move(game, GUESSER, Scripted({"guesses": OWN[:2]})))
    assert guessing(Scripted(), load_record(dump_record(game))) == [Guess(OWN[1]), EndTurn()]
    agent = Scripted({"guesses": [OWN[3]]})
    assert guessing(agent, game.play(GUESSER, Guess(OWN[2]))) == [Guess(OWN[3]), EndTurn()]
    assert agent.requests[0].found == (OWN[0], OWN[2])


def test_a_stepwise_guesser_is_asked_after_each_card_and_must_guess_once():
    agent = Stepwise(None, {"guesses": OWN[:1]}, {"guesses": OWN[1:2]}, None)
    assert guessing(agent, clued(3)) == [*map(Guess, OWN[:2]), EndTurn()]
    assert [len(request.found) for request in agent.requests] == [0, 0, 1, 2]


def test_a_bot_allows_no_refused_clue():
    game = Game.start(SETUP).play(SPYMASTER, GiveClue("big zzqx", 1, insist=True))
    assert next_move(game, RIVAL, Scripted()).action == Allow(False)


def test_a_seat_without_a_fit_agent_is_refused():
    with pytest.raises(InputError, match="white encryptor"):
        play_game(deal("decrypto"), Scripted())
    with pytest.raises(InputError, match="guesser"):
        play_game(SETUP, {SPYMASTER: Scripted()})


def test_live_play_sends_a_fresh_seed_with_each_request():
    agent = Scripted(SOUND, SOUND)
    for _ in range(2):
        next_move(Game.start(SETUP), SPYMASTER, agent)
    assert agent.requests[0].seed != agent.requests[1].seed


def test_two_games_that_differ_in_the_key_send_a_guesser_the_same_bytes():
    sent = []
    for key in (SETUP.key, SETUP.key[::-1]):
        agent = Scripted({"guesses": OWN[:1]})
        next_move(clued(1, replace(SETUP, key=key)), GUESSER, agent, seed=987654321)
        sent.append(json.dumps(agent.requests[0].to_json()))
    assert sent[0] == sent[1]
    assert "987654321" not in sent[0]
    assert "assassin" not in sent[0]


def test_decrypto_requests_hold_only_the_seats_own_secrets():
    setup = replace(deal("decrypto", seed=2), keywords=(tuple("αβγδ"), tuple("εζηθ")))
    agents = {seat: Recorder() for seat in setup.seats}
    play_game(setup, agents, seed=2)
    for seat, agent in agents.items():
        own = set(setup.keywords[setup.teams.index(seat.team)])
        assert agent.requests
        for request in agent.requests:
            shown = set(json.dumps(request.to_json(), ensure_ascii=False)) & set("αβγδεζηθ")
            assert shown == (set() if seat.role == "interceptor" else own)
            assert ("code" in request.to_json()) == (seat.role == "encryptor")
            assert len(request.history) == request.round - (request.ask != "keywords")


def test_an_interceptor_learns_nothing_from_the_code_or_the_locked_decode():
    sent = []
    for turn in (1, -1):
        setup = deal("decrypto", "benchmark", seed=2)
        setup = replace(setup, codes=(setup.codes[0][::turn],))
        bots = dict.fromkeys(setup.seats[:2], make_agent("random"))
        game = Game.start(setup)
        game = game.apply(next_move(game, setup.seats[0], bots[setup.seats[0]], seed=1))
        game = advance(game, bots, seed=turn)
        sent.append(request_for(game.view(Seat("black", "interceptor"))))
    assert sent[0] == sent[1]
