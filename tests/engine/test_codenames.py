from dataclasses import replace

import pytest

from cluesmith.engine import (
    CLOCK,
    HOST,
    SPECTATOR,
    Allow,
    Challenge,
    CodenamesSetup,
    Cover,
    EndTurn,
    Forfeit,
    Game,
    GameOver,
    GiveClue,
    Guess,
    IllegalClue,
    InputError,
    MalformedAction,
    Options,
    Outcome,
    OutOfTurn,
    Ruling,
    Seat,
    Timeout,
    deal,
    default_deck,
)

RED = ["whale", "ship", "ice cream", "piano", "moon", "fork", "tower", "mouse", "lemon"]
BLUE = ["tiger", "apple", "robot", "castle", "doctor", "glove", "river", "candle"]
BYSTANDERS = ["pirate", "desk", "violin", "zebra", "onion", "helmet", "ladder"]
WORDS = (*RED, *BLUE, *BYSTANDERS, "shark")
KEY = ("red",) * 9 + ("blue",) * 8 + ("bystander",) * 7 + ("assassin",)
RED_SPY, RED_GUESSER = Seat("red", "spymaster"), Seat("red", "guesser")
BLUE_SPY, BLUE_GUESSER = Seat("blue", "spymaster"), Seat("blue", "guesser")


def start(variant="classic", **options):
    return Game.start(CodenamesSetup(WORDS, KEY, variant, Options(**options)))


def play(game, *actions):
    for action in actions:
        game = game.play(game.waiting[0], Guess(action) if isinstance(action, str) else action)
    return game


def test_deals_have_the_right_key_and_either_team_starts():
    deals = [deal("codenames", seed=seed) for seed in range(20)]
    assert {d.starts for d in deals} == {"red", "blue"}
    assert len({d.words for d in deals}) == 20
    for d in deals:
        assert [d.key.count(k) for k in (*d.teams, "bystander", "assassin")] == [9, 8, 7, 1]
    assert deal("codenames", seed=3) == deals[3]
    assert deal("codenames") != deal("codenames")


def test_the_deck_is_large_and_has_two_word_entries():
    assert len(set(default_deck())) >= 600
    assert "ice cream" in default_deck()


def test_words_that_differ_only_in_typing_are_one_word():
    words = (*WORDS[:23], "Fox", "fox ")
    with pytest.raises(InputError, match="24"):
        CodenamesSetup(words, KEY)
    with pytest.raises(InputError, match="only 24 distinct"):
        deal("codenames", words=words)


@pytest.mark.parametrize("number", [-1, 10, True, 2.0, "2", None])
def test_a_bad_number_is_refused_under_either_policy(number):
    with pytest.raises(MalformedAction):
        play(start(policy="penalise"), GiveClue("sea", number))


def test_a_team_guesses_at_least_once_then_may_stop():
    game = play(start(), GiveClue("sea", 2))
    with pytest.raises(OutOfTurn, match="at least once"):
        play(game, EndTurn())
    ended = play(game, "whale", EndTurn())
    assert ended.waiting == (BLUE_SPY,)
    with pytest.raises(OutOfTurn):
        ended.play(RED_GUESSER, EndTurn())


def test_the_cap_is_the_number_plus_one():
    assert play(start(), GiveClue("sea", 1), "whale").waiting == (RED_GUESSER,)
    assert play(start(), GiveClue("sea", 1), "whale", "ship").waiting == (BLUE_SPY,)


@pytest.mark.parametrize("number", [0, "unlimited"])
def test_zero_and_unlimited_lift_the_cap(number):
    assert play(start(), GiveClue("sea", number), *RED).outcome == Outcome("red", "agents")


@pytest.mark.parametrize("word", ["tiger", "pirate"])
def test_a_wrong_card_is_covered_and_ends_the_turn(word):
    game = play(start(), GiveClue("sea", 3), word)
    assert game.waiting == (BLUE_SPY,)
    assert [c.word for c in game.view(SPECTATOR).cards if c.covered] == [word]


def test_the_assassin_loses_at_once():
    game = play(start(), GiveClue("sea", 3), "shark")
    assert game.outcome == Outcome("blue", "assassin")
    with pytest.raises(GameOver):
        game.play(BLUE_SPY, GiveClue("stripes", 1))


def test_a_team_wins_whoever_covers_its_last_agent():
    game = play(start(), GiveClue("sea", 0), *RED[:8], EndTurn(), GiveClue("sour", 1), "lemon")
    assert game.outcome == Outcome("red", "agents")


def test_a_guess_is_read_however_typed_and_is_final():
    game = play(start(), GiveClue("cold", 2), " ICE  cream")
    assert game.state.history[-1].guesses[0].word == "ice cream"
    for word in ("ice cream", "banana"):
        with pytest.raises(MalformedAction):
            play(game, word)


def test_only_the_awaited_seat_moves():
    for seat in (BLUE_SPY, RED_GUESSER, SPECTATOR, HOST):
        with pytest.raises(OutOfTurn):
            start().play(seat, GiveClue("sea", 1))
    with pytest.raises(OutOfTurn):
        start().play(RED_SPY, Timeout())


def test_covering_a_word_frees_it():
    with pytest.raises(IllegalClue, match="MOUSE"):
        play(start(), GiveClue("mice", 1))
    game = play(start(), GiveClue("cheese", 1), "mouse", EndTurn(), GiveClue("mice", 1))
    assert game.waiting == (BLUE_GUESSER,)


@pytest.mark.parametrize(
    ("option", "clue"), [("multi_word", "Moby Dick"), ("hyphens", "mother-in-law")]
)
def test_house_options_allow_more(option, clue):
    with pytest.raises(IllegalClue):
        play(start(), GiveClue(clue, 1))
    assert play(start(**{option: True}), GiveClue(clue, 1)).waiting == (RED_GUESSER,)


def test_repeats_are_legal_unless_the_house_forbids_them():
    turn = (GiveClue("sea", 1), "pirate", GiveClue("Sea", 1))
    assert play(start(), *turn).waiting == (BLUE_GUESSER,)
    with pytest.raises(IllegalClue):
        play(start(no_repeats=True), *turn)


def test_the_penalty_ends_the_turn_and_lets_the_opponent_cover():
    game = play(start(policy="penalise"), GiveClue("mice", 1))
    assert game.waiting == (BLUE_SPY,)
    with pytest.raises(MalformedAction):
        play(game, Cover("whale"))
    for cover, left in ((Cover("tiger"), 7), (Cover(None), 8)):
        view = play(game, cover).view(BLUE_SPY)
        assert (view.phase, view.team, view.remaining["blue"]) == ("clue", "blue", left)


def test_a_penalty_cover_can_win():
    game = play(start(policy="penalise"), GiveClue("sea", 0), *RED[:8], EndTurn())
    assert play(game, GiveClue("tigers", 1), Cover("lemon")).outcome == Outcome("red", "agents")


def test_a_refused_clue_goes_to_the_opposing_spymaster_alone():
    appealed = play(start(), GiveClue("mice", 1, insist=True))
    assert appealed.view(BLUE_SPY).appeal.clue == "mice"
    for seat in (RED_GUESSER, BLUE_GUESSER, SPECTATOR):
        assert appealed.view(seat) == start().view(seat)
    assert play(appealed, Allow(False)).state == start().state
    assert play(appealed, Allow(True)).view(RED_GUESSER).history[-1].insisted


def test_an_uncovered_word_itself_cannot_be_allowed():
    with pytest.raises(IllegalClue) as refusal:
        play(start(), GiveClue("Mouse", 1, insist=True))
    assert not refusal.value.allowable


def test_with_no_opponent_the_giver_may_insist():
    assert play(start("co-op"), GiveClue("mice", 1, insist=True)).state.history[-1].insisted


def test_a_clue_can_be_challenged_once_until_the_first_guess():
    given = play(start(), GiveClue("mer", 2))
    challenged = given.play(BLUE_GUESSER, Challenge())
    assert challenged.waiting == (HOST,)
    assert play(challenged, Ruling(True)).view(BLUE_SPY).phase == "cover"
    dismissed = play(challenged, Ruling(False))
    assert dismissed.waiting == (RED_GUESSER,)
    for late in (dismissed, play(given, "whale")):
        with pytest.raises(OutOfTurn):
            late.play(BLUE_SPY, Challenge())


def test_time_ends_a_turn_and_fifty_turns_are_a_draw():
    game = play(start(), GiveClue("sea", 1)).play(CLOCK, Timeout())
    assert game.waiting == (BLUE_SPY,)
    for _ in range(49):
        assert game.outcome is None
        game = game.play(CLOCK, Timeout())
    assert game.outcome == Outcome(None, "turns")


def test_a_forfeit_loses():
    assert start().play(RED_GUESSER, Forfeit()).outcome == Outcome("blue", "forfeit")


def test_co_op_covers_an_opposing_agent_each_turn_and_scores_those_left():
    game = play(start("co-op"), GiveClue("sea", 1), "whale", EndTurn())
    for wrong in (None, "ship"):
        with pytest.raises(MalformedAction):
            play(game, Cover(wrong))
    game = play(game, Cover("tiger"), GiveClue("rest", 0), *RED[1:])
    assert game.outcome == Outcome("red", "agents", 7)


def test_co_op_is_lost_when_all_eight_are_covered():
    game = start("co-op", policy="penalise")
    for word in BLUE:
        game = play(game, GiveClue("mice", 1), Cover(word))
    assert game.outcome == Outcome("blue", "agents", 0)


def test_single_team_scores_the_clues_used_and_penalties_count():
    game = play(
        start("single-team", policy="penalise"), GiveClue("mice", 1), GiveClue("sea", 0), *RED
    )
    assert game.outcome == Outcome("red", "agents", 2)


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([GiveClue("sea", 1), "shark"], "assassin"),
        ([action for word in BLUE for action in (GiveClue("sea", 1), word)], "agents"),
        ([GiveClue("mice", 1)] * 25, "turns"),
    ],
)
def test_every_single_team_loss_scores_25(actions, reason):
    assert play(start("single-team", policy="penalise"), *actions).outcome == Outcome(
        "blue", reason, 25
    )


def test_only_seated_spymasters_see_the_key():
    def known(game, seat):
        return sum(card.identity is not None for card in game.view(seat).cards)

    assert [known(start(), s) for s in (RED_SPY, BLUE_SPY, RED_GUESSER, HOST)] == [25, 25, 0, 0]
    assert known(Game.start(replace(start().setup, variant="co-op")), BLUE_SPY) == 0
