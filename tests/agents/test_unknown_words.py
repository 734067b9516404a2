"""What the bots do about cards and clues that they cannot read."""

import pytest

from cluesmith.agents import make_agent, respond
from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.listening import unknown_cards, unread_in_clue

BOARD = ["whale", "piano", "castle", "ship", "spy", "lemon"]


@pytest.fixture(scope="module")
def answer():
    agent = make_agent("default")
    return lambda **request: respond(agent, request)


@pytest.mark.parametrize(
    "word",
    ["Katze", "Hund", "Vogel", "Bär", "Gerät", "hielo", "máscara", "fromage", "espace", "marlok"],
)
def test_a_foreign_or_invented_word_is_not_the_english_word_that_it_resembles(word):
    assert unknown_cards([word, *BOARD]) == (word,)
    assert unread_in_clue(word, BOARD) == (word,)


@pytest.mark.parametrize("word", ["café", "jalapeño", "Leipzig", "fiesta", "Pokémon", "Beyoncé"])
def test_what_english_has_borrowed_is_known(word):
    assert not unknown_cards([word])


def test_a_doubtful_slip_is_believed_only_where_it_fits_a_card():
    assert unread_in_clue("wuggle", BOARD) == ("wuggle",)
    assert not unread_in_clue("wuggle", [*BOARD, "worm"])


def test_familiarity_falls_from_an_entry_to_nonsense():
    entry, rare, slip, nonsense = load_lexicon().familiarity(
        ["whale", "harpsichordist", "wuggle", "zzqx"]
    )
    assert entry == 1 > rare > slip > nonsense == 0


def test_an_unread_assassin_is_the_main_risk_with_no_figure_and_makes_the_bot_careful(answer):
    sides = {"own": ["whale", "ship", "dolphin", "pirate", "island"]}
    sides["opponent"] = ["piano", "lemon", "spy", "desk", "shoe", "cake"]
    known = answer(ask="clue", **sides, assassin=["tractor"])
    unread = answer(ask="clue", **sides, assassin=["акула"])
    assert unread["number"] < known["number"]
    for clue in (unread, *unread["alternatives"]):
        assert clue["risk"] == {"word": "акула", "side": "assassin"}
        assert "%" not in clue["why"] and not any("p" in each for each in clue["chances"])


def test_unread_cards_are_no_targets_and_their_order_does_not_tell_the_key(answer):
    clue = answer(
        ask="clue", own=["Tisch", "whale"], opponent=["Katze", *BOARD[1:]], assassin=["Apfel"]
    )
    assert clue["targets"] == ["whale"]
    assert clue["unknown"] == ["Apfel", "Katze", "Tisch"]


@pytest.mark.parametrize("variant", ["classic", "duet"])
def test_a_guesser_gives_no_figure_for_an_unread_card(answer, variant):
    guess = answer(ask="guess", variant=variant, board=["Katze", *BOARD], clue="sea", number=2)
    assert [each["word"] for each in guess["ranking"] if "p" not in each] == ["Katze"]
    assert "Katze" not in guess["guesses"]


def test_an_encryptor_gives_no_figure_for_a_code_with_an_unread_keyword(answer):
    keywords = ["Katze", *BOARD[:3]]
    assert "p_decoded" not in answer(ask="encrypt", keywords=keywords, code=[1, 2, 3])
    assert "p_decoded" in answer(ask="encrypt", keywords=keywords, code=[4, 2, 3])
