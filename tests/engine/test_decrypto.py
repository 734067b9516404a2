import pytest

from cluesmith.engine import (
    CLOCK,
    HOST,
    SPECTATOR,
    Challenge,
    DecryptoSetup,
    Game,
    GuessCode,
    GuessKeywords,
    IllegalClue,
    MalformedAction,
    Options,
    Outcome,
    OutOfTurn,
    Ruling,
    Seat,
    Timeout,
    Transmit,
    deal,
)
from cluesmith.engine.codes import CODES, parse_code

WHITE, BLACK = ("tiger", "moon", "mouse", "piano"), ("lemon", "castle", "river", "robot")
WRONG = (4, 3, 2)
WHITE_ENCRYPTOR, BLACK_ENCRYPTOR = Seat("white", "encryptor"), Seat("black", "encryptor")
WHITE_DECODER, BLACK_INTERCEPTOR = Seat("white", "decoder"), Seat("black", "interceptor")


def start(variant="standard", **options):
    teams = 2 if variant == "standard" else 1
    codes = CODES[: 5 if variant == "three-player" else 8]
    return Game.start(
        DecryptoSetup((WHITE, BLACK)[:teams], (codes,) * teams, variant, Options(**options))
    )


def write(game, white=None):
    for seat in game.waiting:
        fresh = tuple(f"{seat.team} hint {game.state.round}{letter}" for letter in "abc")
        game = game.play(seat, Transmit(white if white and seat.team == "white" else fresh))
    return game


def guess(game, fate=""):
    """`fate` has i if the code is intercepted, and m if it is miscommunicated."""
    code = CODES[game.state.round - 1]
    for seat in game.waiting:
        right = "i" in fate if seat.role == "interceptor" else "m" not in fate
        game = game.play(seat, GuessCode(code if right else WRONG))
    return game


def rounds(game, *fates):
    """Each round is White's fate, then after a slash Black's."""
    for both in fates:
        game = write(game)
        for fate in both.split("/"):
            game = guess(game, fate)
    return game


def tokens(game, team):
    held = game.view(SPECTATOR).tokens[team]
    return held.interceptions, held.miscommunications


@pytest.mark.parametrize("text", ["314", "3-1-4", "3.1.4", " 3 1 4 ", "3, 1, 4", "３１４"])
def test_codes_are_read_as_people_write_them(text):
    assert parse_code(text) == (3, 1, 4)


@pytest.mark.parametrize("text", ["112", "31", "3145", "315", "", "3a14"])
def test_other_text_is_no_code(text):
    with pytest.raises(MalformedAction):
        parse_code(text)


def test_codes_repeat_except_in_the_benchmark():
    def repeats(variant):
        return any(len(set(deal("decrypto", variant, seed=s).codes[0])) < 8 for s in range(20))

    assert repeats("standard")
    assert not repeats("benchmark")


def test_both_write_before_either_is_read_and_white_is_read_first():
    half = start().play(BLACK_ENCRYPTOR, Transmit(("sour", "moat", "delta")))
    assert half.waiting == (WHITE_ENCRYPTOR,)
    read = write(half)
    assert read.view(SPECTATOR).current.team == "white"
    for game in (half, read):
        for seat in (SPECTATOR, WHITE_ENCRYPTOR, Seat("black", "decoder")):
            assert "moat" not in repr(game.view(seat))


def test_nobody_intercepts_in_round_one_except_in_the_benchmark():
    assert write(start()).waiting == write(start("three-player")).waiting == (WHITE_DECODER,)
    assert write(start("benchmark")).waiting == (WHITE_DECODER, BLACK_INTERCEPTOR)


def test_a_locked_guess_is_final_and_hidden_from_the_other_team():
    game = write(rounds(start(), "/")).play(WHITE_DECODER, GuessCode(WRONG))
    assert game.view(BLACK_INTERCEPTOR).current.decoded is None
    assert game.view(WHITE_DECODER).current.code is None
    with pytest.raises(OutOfTurn):
        game.play(WHITE_DECODER, GuessCode(CODES[1]))


def test_malformed_and_out_of_turn_actions_are_refused():
    with pytest.raises(OutOfTurn):
        start().play(WHITE_DECODER, Transmit(("a", "b", "c")))
    with pytest.raises(MalformedAction):
        start().play(WHITE_ENCRYPTOR, Transmit(("a", "b")))
    with pytest.raises(MalformedAction):
        write(start()).play(WHITE_DECODER, GuessCode((1, 1, 2)))
    with pytest.raises(OutOfTurn):
        write(start()).play(WHITE_ENCRYPTOR, GuessCode(CODES[0]))


def test_one_code_can_give_both_tokens():
    game = rounds(start(), "/", "im/")
    assert (tokens(game, "white"), tokens(game, "black")) == ((0, 1), (1, 0))


def test_the_end_is_checked_only_after_both_transmissions():
    game = guess(write(rounds(start(), "/", "i/")), "i")
    assert game.outcome is None
    assert guess(game).outcome == Outcome("black", "interceptions")


@pytest.mark.parametrize(
    ("fates", "outcome"),
    [
        (["m/", "m/"], Outcome("black", "miscommunications")),
        (["/", "/im", "/im"], Outcome("white", "both")),
        (["m/", "i/i", "i/i"], Outcome("black", "tiebreak-points")),
        (["m/m", "m/im"], Outcome("white", "tiebreak-points")),
        (["m/m", "/i", "m/i"], Outcome("white", "tiebreak-points")),
        (["/m", *["/"] * 7], Outcome("white", "tiebreak-points")),
    ],
)
def test_endings(fates, outcome):
    assert rounds(start(), *fates).outcome == outcome


@pytest.mark.parametrize(
    ("options", "white_guesses", "winner"),
    [
        ({}, ("robot", "Lemons", "", ""), "white"),
        ({}, ("lemon", "lemon", "lemons", "x"), None),
        ({}, ("", "", "", ""), "black"),
        ({"exact_keywords": True}, ("robot", "lemons", "", ""), None),
        ({"keywords_in_slot": True}, ("robot", "lemon", "", ""), "black"),
    ],
)
def test_level_teams_guess_keywords(options, white_guesses, winner):
    game = rounds(start(**options), "m/m", "m/m")
    game = game.play(BLACK_INTERCEPTOR, GuessKeywords(("tiger", "sun", "cat", "harp")))
    assert game.view(Seat("white", "interceptor")).keyword_guesses == {}
    game = game.play(Seat("white", "interceptor"), GuessKeywords(white_guesses))
    assert game.outcome == Outcome(winner, "tiebreak-keywords" if winner else "shared")


@pytest.mark.parametrize(
    "clues",
    [
        ("blind mice", "b", "c"),
        ("a", "3-1-4", "c"),
        ("a", "", "c"),
        ("a", "b", "A!"),
        ("black hint 1a", "b", "c"),
    ],
)
def test_illegal_clues_are_refused(clues):
    with pytest.raises(IllegalClue):
        write(rounds(start(), "/"), clues)


def test_the_other_teams_keywords_and_unread_clues_are_no_reason_to_refuse():
    game = start().play(BLACK_ENCRYPTOR, Transmit(("sour", "moat", "delta")))
    assert write(game, ("lemon", "sour", "moat")).waiting == (WHITE_DECODER,)


def test_the_option_frees_the_other_teams_clues():
    game = rounds(start(own_repeats_only=True), "/")
    assert write(game, ("black hint 1a", "b", "c")).state.phase == "guess"
    with pytest.raises(IllegalClue):
        write(game, ("white hint 1a", "b", "c"))


@pytest.mark.parametrize("fate", ["i", "im"])
def test_a_penalty_costs_one_token_and_the_code_can_still_be_intercepted(fate):
    game = write(rounds(start(policy="penalise"), "/"), ("mice", "tigers", "c"))
    assert "MOUSE" not in repr(game.view(BLACK_INTERCEPTOR))
    game = guess(game, fate)
    assert "MOUSE" not in repr(game.view(BLACK_INTERCEPTOR))
    assert (tokens(game, "white"), tokens(game, "black")) == ((0, 1), (1, 0))


def test_the_giver_may_insist_and_the_table_is_told():
    game = start("benchmark").play(WHITE_ENCRYPTOR, Transmit(("mice", "b", "c"), insist=True))
    assert game.view(BLACK_INTERCEPTOR).current.insisted
    assert tokens(guess(game), "white") == (0, 0)


def test_a_challenge_is_open_until_a_guess_is_locked():
    game = write(rounds(start(), "/"))
    challenged = game.play(BLACK_INTERCEPTOR, Challenge())
    assert tokens(guess(challenged.play(HOST, Ruling(True))), "white") == (0, 1)
    assert tokens(guess(challenged.play(HOST, Ruling(False))), "white") == (0, 0)
    with pytest.raises(OutOfTurn):
        game.play(WHITE_DECODER, GuessCode(WRONG)).play(BLACK_INTERCEPTOR, Challenge())


def test_time_sends_missing_clues_blank_with_no_penalty():
    game = start("three-player").play(CLOCK, Timeout("white", ("stripes", "", "mice")))
    assert game.view(WHITE_DECODER).current.clues == ("stripes", "", "")
    assert tokens(guess(game), "white") == (0, 0)


@pytest.mark.parametrize(
    ("variant", "fates", "outcome"),
    [
        ("three-player", ["m", "i"], Outcome("black", "both")),
        ("three-player", ["", "im"], Outcome("black", "both")),
        ("three-player", ["", "i", "", "", ""], Outcome("white", "survived")),
        ("benchmark", ["i", "i"], Outcome("black", "interceptions")),
        ("benchmark", ["m", "i", "m"], Outcome("black", "miscommunications")),
        ("benchmark", ["im", *[""] * 7], Outcome("white", "survived")),
    ],
)
def test_one_team_endings(variant, fates, outcome):
    assert rounds(start(variant), *fates).outcome == outcome
