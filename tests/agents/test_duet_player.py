"""What `default` does in positions of Duet where a good player's choice is plain."""

import pytest

from cluesmith.agents import make_agent, play_game, respond
from cluesmith.agents.briefing import request_for
from cluesmith.engine import DuetSetup, EndTurn, Game, GiveClue, Guess, Options, Pass, Seat, deal

OWN = ["whale", "ship", "piano", "moon", "fork", "tower", "mouse", "lemon", "tiger"]
BYSTANDERS = ["apple", "robot", "castle", "doctor", "glove", "river", "candle", "pirate"]
BYSTANDERS += ["desk", "violin", "zebra", "onion", "helmet"]
ASSASSINS = ["ladder", "cloud", "shark"]
SIDE = dict.fromkeys(OWN, "own") | dict.fromkeys(BYSTANDERS, "bystander")
SIDE |= dict.fromkeys(ASSASSINS, "assassin")
KEY = [{"word": word, "was": was} for word, was in SIDE.items()]


def answer(ask, **fields):
    given = respond(make_agent("default"), {"ask": ask, "variant": "duet", "key": KEY, **fields})
    assert "error" not in given, given
    return given


def turn(clue, number, *found, missed=None):
    guesses = [{"word": word, "was": "own"} for word in found]
    guesses += [{"word": missed, "was": "bystander"}] if missed else []
    return {"clue": clue, "number": number, "guesses": guesses}


def guess(clue, number, history=(), other_history=(), **fields):
    gone = {g["word"] for past in (*history, *other_history) for g in past["guesses"]}
    board = [word for word in SIDE if word not in gone]
    turns = {"history": history, "other_history": other_history}
    return answer("guess", board=board, clue=clue, number=number, **turns, **fields)


def chance(given, word):
    return next(scored["p"] for scored in given["ranking"] if scored["word"] == word)


def test_one_of_its_own_assassins_is_an_agent_to_find():
    assert guess("rungs", 1)["guesses"] == ["ladder"]


def test_once_that_one_is_found_the_other_two_are_never_agents():
    assert "shark" in guess("jaws", 1)["guesses"]
    assert "shark" not in guess("jaws", 1, [turn("rungs", 1, "ladder")])["guesses"]


def test_only_three_of_its_own_agents_are_its_partners_too():
    shared = [turn("zzqx", 3, "piano", "moon", "fork")]
    assert chance(guess("citrus", 1), "lemon") > 0.8
    assert chance(guess("citrus", 1, shared), "lemon") < 0.001


def test_it_goes_back_to_a_missed_clue_with_no_cap_on_its_guesses():
    missed = [turn("surgeon", 1, missed="desk"), turn("cyborg", 1, missed="onion")]
    given = guess("moat", 1, missed, tokens=5)
    assert set(given["guesses"]) == {"castle", "doctor", "robot"}
    assert "for 'surgeon'" in given["why"]
    assert guess("moat", 1, tokens=9)["guesses"] == ["castle"]


def test_in_sudden_death_it_takes_the_word_still_owed_or_lets_its_partner_go_first():
    owed = guess("surgeon", 1, [turn("surgeon", 1, missed="desk")], sudden_death=True, tokens=0)
    assert (owed["guesses"], owed.get("unsure")) == (["doctor"], None)
    assert guess("?", 1, sudden_death=True, tokens=0)["unsure"]


def test_its_clues_are_larger_when_tokens_are_few():
    def words(tokens):
        total = 0
        for seed in range(40):
            game = Game.start(deal("duet", seed=seed))
            request = request_for(game.view(game.waiting[0])).to_json() | {"tokens": tokens}
            total += respond(make_agent("default"), request)["number"]
        return total

    assert words(12) < words(9) < words(5)


def endgame(tokens, heard):
    """It has one agent left, which its partner just missed. The partner has three of its own."""
    given = [turn("zzqx", 8, *OWN[:-1]), turn("bengal", 1, missed="zebra")]
    found = [turn("zzqy", 3, "apple", "robot", "ladder"), *heard]
    return answer(
        "clue",
        own=["tiger"],
        bystander=BYSTANDERS[2:],
        assassin=ASSASSINS[1:],
        history=given,
        other_history=found,
        tokens=tokens,
    )


def test_it_passes_when_its_partner_needs_the_last_token_more():
    assert endgame(1, [])["passes"]
    assert "passes" not in endgame(4, [])


def test_it_does_not_clue_around_a_card_that_its_partner_has_already_tried():
    board = {
        "own": ["whale"],
        "bystander": ["dolphin", "desk"],
        "assassin": ["ladder"],
        "key": None,
    }
    tried = answer("clue", **board, history=[turn("zzqx", 1, missed="dolphin")])
    assert tried["risk"]["word"] != "dolphin"


def test_it_wins_with_itself_by_legal_moves():
    games = [play_game(deal("duet", seed=s), make_agent("default"), seed=s) for s in range(6)]
    assert sum(game.payoff("north") for game in games) >= 4
    assert not any(move.faults for game in games for move in game.moves)


def test_it_plays_whole_games_when_sent_only_the_fields_of_codenames():
    class Stripped:
        def clue(self, request, rng):
            duets = {"key", "other_history", "tokens", "passed", "finished", "sudden_death"}
            fields = {k: v for k, v in request.to_json().items() if k not in duets}
            return respond(make_agent("default,level=easy"), fields)

        guess = clue

    for seed in range(3):
        game = play_game(deal("duet", seed=seed), Stripped(), seed=seed)
        assert not any(move.faults for move in game.moves)


def test_its_last_clue_counts_no_word_that_it_has_nothing_to_do_with():
    sides = {"own": OWN, "bystander": BYSTANDERS, "assassin": ASSASSINS}
    assert answer("clue", tokens=1, passed=["partner"], **sides)["number"] <= 5


@pytest.mark.parametrize(("clue", "number"), [("\u0301", 1), ("", 1), ("zzqx", "unlimited")])
def test_an_odd_clue_is_played(clue, number):
    class Odd:
        def clue(self, request, rng):
            return {"clue": clue, "number": number}

    setup = deal("duet", options=Options("penalise"), seed=0)
    seated = {s: Odd() if s.role == "spymaster" else make_agent("default") for s in setup.seats}
    assert not any(move.faults for move in play_game(setup, seated, seed=0).moves)


def test_a_program_may_keep_its_own_use_of_duets_names_in_codenames():
    class Own:
        def guess(self, request, rng):
            return {"guesses": request.board[:1], "unsure": 0.3}

    own_fields = {"key": ["red"], "tokens": {"in": 3}, "finished": False, "partner": "left"}
    asked = {"ask": "guess", "board": ["whale"], "clue": "sea", "number": 1}
    assert respond(Own(), asked | own_fields) == {"guesses": ["whale"]}
    check = {"ask": "check", "clue": "whale", "words": ["whale"]}
    verdicts = [respond(Own(), check | {"variant": v})["legal"] for v in ("duet", 7, "pictures")]
    assert verdicts == [False, False, True]


class KnowsOnlyCodenames:
    def clue(self, request, rng):
        return {"clue": f"zzq{'x' * len(request.history)}{request.own[0][::-1][:2]}", "number": 1}

    def guess(self, request, rng):
        return {"guesses": [next(w for w in request.board if w in BYSTANDERS[5:-1])]}


@pytest.fixture
def setup():
    """North's side is `SIDE`."""
    north = [was.replace("own", "agent") for was in SIDE.values()]
    counts = {"agent": (3, 5, 1), "bystander": (5, 7, 1), "assassin": (1, 1, 1)}
    kinds = [*counts]
    south = [
        k for each in counts.values() for k, n in zip(kinds, each, strict=True) for _ in range(n)
    ]
    return DuetSetup(tuple(SIDE), (tuple(north), tuple(south)), "north")


def test_a_guesser_is_told_its_own_side_and_nothing_of_its_partners(setup):
    game = Game.start(setup)
    for action in (GiveClue("sea", 1), Guess("whale"), EndTurn(), GiveClue("fruit", 1)):
        game = game.play(game.waiting[0], action)
    request = request_for(game.view(Seat("north", "guesser"))).to_json()
    assert (request["key"], request["history"], request["tokens"]) == (KEY, [], 8)
    assert [past["clue"] for past in request["other_history"]] == ["sea"]
    assert "remaining" not in request
    assert not any("was" in card for card in request["layout"])


def test_an_agent_that_knows_only_codenames_is_asked_through_sudden_death(setup):
    game = play_game(setup, KnowsOnlyCodenames(), seed=0)
    assert (game.outcome.reason, len(game.state.history)) == ("time", 9)
    assert not any(move.faults or move.action == Pass() for move in game.moves)
