import json

import pytest

from cluesmith.agents import ask, make_agent
from cluesmith.app.companion import best_clues, parse_board
from cluesmith.app.companion.games.codenames import CodenamesCompanion
from cluesmith.app.companion.games.decrypto import DecryptoCompanion
from cluesmith.engine import CluesmithError, GameOver, judge_codenames_clue

BOARD = parse_board("ours: whale, ship, apple\ntheirs: piano, moon\nneutral: fork\nassassin: shark")
CODE, WRONG, CLUES = (3, 1, 4), (1, 2, 3), ("a", "b", "c")


@pytest.fixture(scope="module")
def bot():
    return make_agent("default")


@pytest.mark.parametrize("spec", ["default", "cosine"])
def test_hints_start_with_the_agents_answer_and_are_legal_and_distinct(spec):
    agent = make_agent(spec)
    clues = best_clues(agent, BOARD, 3)
    assert clues[0] == ask(agent, BOARD)
    assert len({answer.clue for answer in clues}) == 3
    for answer in clues:
        assert judge_codenames_clue(answer.clue, BOARD.board).legal
        assert set(answer.targets) <= set(BOARD.own)


def test_a_spymaster_follows_the_cards_to_a_win(bot):
    table, first = CodenamesCompanion.as_spymaster(BOARD).give_clue(bot)
    table = table.cover("Whale").cover("fork").cover("piano")
    assert [guess.word for guess in table.history[0].guesses] == ["whale", "fork"]
    assert table.history[1].covered.word == "piano"
    table = CodenamesCompanion.model_validate(json.loads(json.dumps(table.to_json())))
    table, second = table.give_clue(bot)
    assert second.clue != first.clue
    assert set(second.targets) <= {"ship", "apple"}
    table = table.cover("ship").cover("apple")
    assert table.verdict == "won"
    with pytest.raises(GameOver):
        table.give_clue(bot)


def test_the_other_ways_for_codenames_to_end():
    table = CodenamesCompanion.as_spymaster(BOARD)
    assert table.cover("piano").verdict is None
    assert table.cover("piano").cover("moon").verdict == "lost"
    assert table.cover("shark").verdict == "assassin"


def test_a_guesser_stops_at_a_wrong_card(bot):
    table, _ = CodenamesCompanion.as_guesser(BOARD.board, first=True).hear_clue(bot, "ocean", 2)
    word = table.plan[0]
    with pytest.raises(CluesmithError, match="Say what"):
        table.cover(word)
    table = table.cover(word, "opponent")
    assert (table.plan, table.guessing) == ((), False)
    assert (table.remaining.own, table.remaining.opponent) == (9, 7)
    assert word not in table.hear_clue(bot, "water", 3)[0].plan


def test_a_real_picture_goes_by_any_word_that_no_other_has():
    names = ["rat plug", "rat cherry", *(f"thing{n}" for n in range(18))]
    table = CodenamesCompanion.as_guesser(names, first=True, variant="pictures")
    assert (table.remaining.own, table.remaining.opponent) == (8, 7)
    with pytest.raises(CluesmithError, match="Did you mean RAT"):
        table.find("rat")
    assert table.cover("Plug", "own").find("rat").word == "rat cherry"


def test_decrypto_ends_only_with_the_round():
    table = DecryptoCompanion.start(["whale", "piano", "moon", "fork"])
    for _ in range(2):
        table = table.reveal("opponent", CLUES, CODE, intercepted=CODE).reveal("own", CLUES, CODE)
    assert table.tokens.own.interceptions == 1  # Nobody intercepts in round 1.
    table = table.reveal("opponent", CLUES, CODE, intercepted=CODE)
    assert table.verdict is None
    assert table.reveal("own", CLUES, CODE, decoded=WRONG).verdict == "won"


def test_decrypto_level_after_eight_rounds_is_a_tiebreak():
    table = DecryptoCompanion.start()
    for _ in range(8):
        table = table.reveal("opponent", CLUES, CODE, intercepted=WRONG)
    assert table.verdict == "tiebreak"


def test_the_bot_encrypts_decodes_and_intercepts(bot):
    table = DecryptoCompanion.start(["whale", "piano", "moon", "fork"])
    assert table.decode(bot, ["lunar", "dolphin", "spoon"]).code == CODE
    first = table.encrypt(bot, CODE).clues
    table = table.reveal("own", first, CODE).reveal("opponent", ["cat", "red", "rain"], WRONG)
    assert set(table.encrypt(bot, CODE).clues).isdisjoint(first)
    assert table.intercept(bot, ["storm", "kitten", "crimson"]).code == (3, 1, 2)
    with pytest.raises(CluesmithError, match="only intercept"):
        DecryptoCompanion.start().decode(bot, CLUES)
