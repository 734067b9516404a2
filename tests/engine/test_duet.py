from collections import Counter
from dataclasses import replace

import pytest

from cluesmith.engine import (
    CLOCK,
    HOST,
    SPECTATOR,
    Challenge,
    DuetSetup,
    EndTurn,
    Forfeit,
    Game,
    GiveClue,
    Guess,
    IllegalClue,
    InputError,
    MalformedAction,
    Options,
    Outcome,
    OutOfTurn,
    Pass,
    Ruling,
    Seat,
    Timeout,
    deal,
)

# By what each card is on North's side, and then on South's.
CARDS = {
    ("agent", "agent"): "whale ship piano",
    ("agent", "bystander"): "moon fork tower mouse lemon",
    ("agent", "assassin"): "tiger",
    ("bystander", "agent"): "apple robot castle doctor glove",
    ("bystander", "bystander"): "river candle pirate desk violin zebra onion",
    ("bystander", "assassin"): "helmet",
    ("assassin", "agent"): "ladder",
    ("assassin", "bystander"): "cloud",
    ("assassin", "assassin"): "shark",
}
SIDES = {word: sides for sides, words in CARDS.items() for word in words.split()}
NORTHS = [word for word, (north, _) in SIDES.items() if north == "agent"]
SOUTHS_ALONE = [word for word, (north, south) in SIDES.items() if south == "agent" != north]
NORTH_GIVES, NORTH_GUESSES = Seat("north", "spymaster"), Seat("north", "guesser")
SOUTH_GIVES, SOUTH_GUESSES = Seat("south", "spymaster"), Seat("south", "guesser")
HINT, STOP = GiveClue("hint", 1), EndTurn()


def start(starts="north", **options):
    key = tuple(zip(*SIDES.values(), strict=True))
    return Game.start(DuetSetup(tuple(SIDES), key, starts, options=Options(**options)))


def play(game, *actions):
    for action in actions:
        game = game.play(game.waiting[0], Guess(action) if isinstance(action, str) else action)
    return game


def seen(game):
    return game.view(SPECTATOR)


def card(game, word):
    return next(card for card in seen(game).cards if card.word == word)


def out_of_time(game):
    while not seen(game).sudden_death:
        game = game.play(CLOCK, Timeout())
    return game


def test_every_deal_has_the_same_make_up_and_says_who_starts():
    deals = [deal("duet", seed=seed) for seed in range(12)]
    for setup in deals:
        assert Counter(zip(*setup.key, strict=True)) == Counter(SIDES.values())
    assert {setup.starts for setup in deals} == {"north", "south"}
    assert len({setup.key for setup in deals}) == 12


def test_a_key_of_another_make_up_is_refused():
    setup = start().setup
    with pytest.raises(InputError, match="share 3 agents"):
        replace(setup, key=(setup.key[0], setup.key[0]))


def test_at_a_table_of_people_either_may_start_and_then_they_alternate():
    game = start(None)
    assert game.waiting == (NORTH_GIVES, SOUTH_GIVES)
    game = game.play(SOUTH_GIVES, HINT)
    assert game.waiting == (NORTH_GUESSES,)
    assert play(game, "apple", STOP).waiting == (NORTH_GIVES,)
    with pytest.raises(OutOfTurn):
        start("north").play(SOUTH_GIVES, HINT)


@pytest.mark.parametrize("number", ["unlimited", 10, -1, True])
def test_a_number_is_from_0_to_9(number):
    with pytest.raises(MalformedAction, match="0 to 9"):
        play(start(), GiveClue("hint", number))


def test_there_is_one_guess_at_least_and_no_cap():
    with pytest.raises(OutOfTurn, match="at least once"):
        play(start(), HINT, STOP)
    assert play(start(), HINT, *NORTHS[:5]).waiting == (SOUTH_GUESSES,)


def test_a_guess_is_judged_on_the_givers_side_alone():
    game = play(start(), HINT, "tiger")  # an assassin on the guesser's own side
    assert (card(game, "tiger").covered, card(game, "tiger").found_by) == (True, "south")
    assert play(game, "ladder").outcome == Outcome(None, "assassin", 0)
    with pytest.raises(MalformedAction, match="already covered"):
        play(game, STOP, HINT, "tiger")


def test_a_bystander_ends_the_turn_and_is_closed_to_that_guesser_only():
    game = play(start(), HINT, "apple")
    assert (game.waiting, card(game, "apple").closed_to) == ((SOUTH_GIVES,), ("south",))
    assert card(play(game, HINT, "apple"), "apple").found_by == "north"
    with pytest.raises(MalformedAction, match="guessed before"):
        play(game, HINT, "robot", STOP, HINT, "apple")


def test_a_card_closed_to_both_counts_as_covered():
    game = play(start(), HINT, "river")
    with pytest.raises(IllegalClue):
        play(game, GiveClue("river", 1))
    game = play(game, HINT, "river")
    assert card(game, "river").covered
    assert play(game, GiveClue("river", 1)).waiting == (SOUTH_GUESSES,)


def test_a_finished_side_is_announced_and_the_other_player_gives_every_clue():
    almost = play(start(), HINT, *NORTHS[:-1])
    assert seen(almost).finished == ()
    game = play(almost, NORTHS[-1])
    assert (seen(game).finished, game.waiting) == (("north",), (SOUTH_GIVES,))
    assert play(game, HINT, "apple", STOP).waiting == (SOUTH_GIVES,)


def test_a_side_can_be_finished_by_its_own_players_guess():
    game = play(start(), HINT, *NORTHS[1:], STOP, HINT, NORTHS[0])
    assert (seen(game).finished, game.waiting) == (("north",), (NORTH_GUESSES,))


def test_the_winning_turn_spends_a_token_and_the_score_counts_clean_turns():
    game = play(start(), HINT, "river", HINT, *SOUTHS_ALONE, STOP, HINT, *NORTHS)
    assert seen(game).tokens == 6
    assert game.outcome == Outcome("both", "agents", 3 * 6 + 2)
    assert game.payoff("north") == game.payoff("south") == 1


def test_a_player_who_passes_gives_no_more_clues():
    game = play(start(), Pass())
    assert (seen(game).tokens, game.waiting) == (9, (SOUTH_GIVES,))
    game = play(game, HINT, "apple", STOP)
    assert game.waiting == (SOUTH_GIVES,)
    assert seen(play(game, Pass())).phase == "sudden-death"


def test_sudden_death_takes_single_guesses_in_any_order():
    game = out_of_time(start())
    assert (len(seen(game).history), game.waiting) == (9, (NORTH_GUESSES, SOUTH_GUESSES))
    game = game.play(SOUTH_GUESSES, Guess("moon")).play(NORTH_GUESSES, Guess("apple"))
    for seat, action in ((NORTH_GIVES, HINT), (NORTH_GUESSES, STOP), (CLOCK, Timeout())):
        with pytest.raises(OutOfTurn):
            game.play(seat, action)
    assert game.play(NORTH_GUESSES, Guess("river")).outcome == Outcome(None, "time", 0)
    assert game.play(NORTH_GUESSES, Guess("shark")).outcome.reason == "assassin"
    assert game.play(NORTH_GUESSES, Guess("river")).payoff("south") == 0


def test_in_sudden_death_a_player_with_nothing_to_find_does_not_guess():
    game = play(start(), HINT, *NORTHS, Pass())
    assert game.waiting == (NORTH_GUESSES,)
    assert play(game, *SOUTHS_ALONE).outcome == Outcome("both", "agents", 3 * 8 + 1 - 1)


def test_an_illegal_clue_costs_one_more_token_and_is_played():
    game = play(start(policy="penalise"), GiveClue("whales", 1))
    assert game.waiting == (SOUTH_GUESSES,)
    assert seen(play(game, "whale", STOP)).tokens == 7


def test_a_giver_may_insist_and_a_challenge_that_is_upheld_costs_a_token():
    game = play(start(), GiveClue("whales", 1, insist=True))
    assert (seen(game).history[-1].insisted, seen(game).tokens) == (True, 9)
    challenged = game.play(SOUTH_GUESSES, Challenge())
    assert challenged.waiting == (HOST,)
    for upheld, tokens in ((True, 7), (False, 8)):
        assert seen(play(challenged, Ruling(upheld), "whale", STOP)).tokens == tokens


def test_past_the_mistakes_allowed_a_bystander_costs_two_tokens():
    game = play(start(tokens=10, mistakes=1), HINT, "river")
    assert seen(game).tokens == 9
    game = play(game, HINT, "desk")
    assert seen(game).tokens == 7
    assert seen(play(game, HINT, "moon", STOP)).tokens == 6


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("tokens=40", "from 6 to 12, not 40"),
        ("tokens=5", "from 6 to 12"),
        ("tokens", "from 6 to 12"),
        ("tokens=ten", "from 6 to 12, not 'ten'"),
        ("mistakes=-1", "from 0 to 12"),
        ("hyphens=2", "unknown option"),
    ],
)
def test_a_bad_option_is_refused_with_its_range(typed, message):
    with pytest.raises(InputError, match=message):
        Options.parse([typed])


def test_a_forfeit_loses_for_both():
    assert start().play(SOUTH_GUESSES, Forfeit()).outcome == Outcome(None, "forfeit", 0)


def test_a_player_sees_one_side_a_watcher_none_and_everyone_both_at_the_end():
    game = play(start(), HINT, "tiger")
    for seat in game.setup.seats:
        view = game.view(seat)
        assert tuple(card.identity for card in view.cards) == game.setup.side(seat.team)
        assert view.key == {}
    assert {card.identity for card in seen(game).cards} == {None}
    assert tuple(seen(play(game, "shark")).key.values()) == game.setup.key
