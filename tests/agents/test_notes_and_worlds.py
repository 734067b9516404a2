"""Cards that a deck's notes explain, and cards from the worlds that the bots know."""

import json
from random import Random

import pytest

from cluesmith.agents import make_agent, respond
from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.associates import source_words
from cluesmith.embeddings.lexicon_listener import listener_of
from cluesmith.embeddings.listening import listener_for, unknown_cards, unread_in_clue
from cluesmith.embeddings.worlds import all_worlds, worlds_of
from cluesmith.engine.words import default_deck
from cluesmith.eval.scoring.measures import mark_agent
from cluesmith.eval.scoring.recorded import read_turns

ABOUT = {
    "Zorbla": "snowy owl, brings the post",
    "Quixby": "the baker's dog, a friend of Vrenk",
    "Mlonk": "A volcano that Vrenk climbed.",
    "Thrazz": "submarine captain; plays the violin",
}
NOTED = [*ABOUT]
PLAIN = ["castle", "lemon", "train", "shoe", "spy"]
STAR_WARS = ["Luke Skywalker", "Chewbacca", "Hoth", "Boba Fett", "force", "Tatooine", "C-3PO"]
POTTER = ["Snape", "Hermione Granger", "Dobby", "Hedwig", "Nagini", "Hagrid", "Lumos", "seeker"]


@pytest.fixture(scope="module")
def answer():
    agent = make_agent("default")
    return lambda **request: respond(agent, request)


def clues_at(cards, about=None):
    return listener_for(listener_of(load_lexicon()), cards, about).clues


@pytest.mark.parametrize("variant", ["classic", "duet"])
@pytest.mark.parametrize(
    ("clue", "meant"),
    [
        ("bird", {"Zorbla"}),
        ("lava", {"Mlonk"}),
        ("Vrenk", {"Quixby", "Mlonk"}),
        ("sour", {"lemon"}),
    ],
)
def test_a_guesser_reads_the_notes(answer, variant, clue, meant):
    guess = answer(
        ask="guess", variant=variant, board=PLAIN + NOTED, clue=clue, number=len(meant), about=ABOUT
    )
    assert set(guess["guesses"]) == meant and "unknown" not in guess


@pytest.mark.parametrize("variant", ["classic", "duet"])
def test_a_spymaster_gives_a_name_from_the_notes(answer, variant):
    sides = {"own": NOTED[1:3], "bystander": PLAIN, "assassin": NOTED[::3]}
    clue = answer(ask="clue", variant=variant, **sides, tokens=1, about=ABOUT)
    assert (clue["clue"], clue["number"]) == ("vrenk", 2)


def test_a_spymaster_avoids_what_the_assassins_note_says(answer):
    sides = {"own": ["whale", "ship"], "opponent": PLAIN, "assassin": ["Zorbla"]}
    first = answer(ask="clue", **sides, about=ABOUT)["clue"]
    assert answer(ask="clue", **sides, about={"zorbla": first})["clue"] != first


def test_decrypto_is_played_on_noted_keywords(answer):
    clues = answer(ask="encrypt", keywords=NOTED, code=[3, 1, 4], about=ABOUT)["clues"]
    assert answer(ask="decode", keywords=NOTED, clues=clues, about=ABOUT)["code"] == [3, 1, 4]
    theirs = ["puppy", "feathers", "eruption"]
    assert answer(ask="decode", keywords=NOTED, clues=theirs, about=ABOUT)["code"] == [2, 1, 3]
    history = [{"code": [2, 1, 3], "clues": theirs}]
    guess = answer(ask="keywords", history=history, deck=PLAIN + NOTED, about=ABOUT)
    assert guess["keywords"][:3] == NOTED[:3]


def test_a_note_makes_a_card_known_only_if_it_can_be_read():
    assert unknown_cards(NOTED) == tuple(NOTED)
    assert unknown_cards(NOTED, ABOUT | {"Mlonk": "zzqx, xkqjw"}) == ("Mlonk",)
    assert unread_in_clue("Vrenk", NOTED) and not unread_in_clue("Vrenk", NOTED, ABOUT)


def test_the_words_of_notes_pass_the_family_filter_and_the_referee(answer):
    clues = clues_at(["Zorbla"], {"Zorbla": "a bastard called Vrenk; bastards"})
    assert "vrenk" in clues and not {"bastard", "bastards"} & set(clues)
    clue = answer(ask="clue", own=NOTED[1:3], bystander=["Vrenk", *PLAIN], about=ABOUT)
    assert "vrenk" not in [each["clue"] for each in (clue, *clue["alternatives"])]


def test_a_long_note_is_refused_and_another_use_of_the_field_is_passed_over(answer):
    request = {"ask": "guess", "board": PLAIN, "clue": "sour", "number": 1}
    assert "300" in answer(**request, about={"lemon": "x" * 301})["error"]
    assert (
        answer(**request, about="my bot") == answer(**request, about={"v": 2}) == answer(**request)
    )


def test_scoring_passes_a_rows_notes(tmp_path):
    row = {"board": PLAIN + NOTED, "clue": "lava", "targets": ["Mlonk"]}
    file = tmp_path / "turns.jsonl"
    file.write_text(f"{json.dumps(row)}\n{json.dumps(row | {'about': ABOUT})}")
    marks = mark_agent(make_agent("default"), read_turns(file)).marks
    assert [*marks["first_guess"].values()] == [0, 1]


@pytest.mark.parametrize(
    ("board", "clue", "card"),
    [
        ([*STAR_WARS, "gravity"], "telekinesis", "force"),
        (STAR_WARS, "Tauntaun", "Hoth"),
        (POTTER, "sock", "Dobby"),
        (POTTER, "Crookshanks", "Hermione Granger"),
        (POTTER, "Crookshank's owner", "Hermione Granger"),
        (POTTER, "Crookshenks", "Hermione Granger"),
        ([*POTTER, "Mcgonagal"], "transfiguration", "Mcgonagal"),
        ([*PLAIN, "Flitwick", "Luke Cage"], "bulletproof", "Luke Cage"),
    ],
)
def test_a_guesser_knows_the_boards_world(answer, board, clue, card):
    assert answer(ask="guess", board=board, clue=clue, number=1)["guesses"][0] == card


def test_a_fans_names_are_clues_only_on_a_board_of_their_world():
    assert "crookshanks" in clues_at(POTTER)
    assert "crookshanks" not in clues_at([*STAR_WARS, "cat"])
    assert clues_at([*PLAIN, "cat", "wand"]) == load_lexicon().clues


def test_a_word_that_fits_half_the_board_is_no_clue(answer):
    own, others = ["Lumos", "Expelliarmus"], ["Accio", "Obliviate", "Protego", "Reparo", "Dobby"]
    clue = answer(ask="clue", own=own, opponent=others, assassin=["Crucio"])
    given = {each["clue"] for each in (clue, *clue["alternatives"])}
    assert not given & {"wand", "spell", "charm", "magic", "wizard"}


def test_a_board_of_ordinary_words_is_of_no_world():
    rng, words = Random(1), [*default_deck(), *load_lexicon().keywords]
    for size in (4, 25):
        assert not any(worlds_of(tuple(rng.sample(words, size))) for _ in range(200))


def test_each_world_is_told_from_its_own_cards_and_is_fit_for_a_family():
    assert len(all_worlds()) >= 33
    for world in all_worlds():
        cards = tuple(each.names[0] for each in Random(1).sample(world.subjects, 25))
        assert worlds_of(cards)[0] is world
        assert not unknown_cards(cards)
        assert source_words("crude").isdisjoint(clues_at(cards))


def test_a_card_never_takes_the_note_of_one_that_looks_like_it():
    assert unknown_cards(["Zorbla", "Zorblas", "Zorblä", "Zorblo"], ABOUT) == (
        "Zorblas",
        "Zorblä",
        "Zorblo",
    )


def offered(language, about):
    first = listener_of(load_lexicon()).in_language(language)
    return set(listener_for(first, [*about][:1], about).clues) - set(first.clues)


def test_a_note_is_read_by_the_grammar_of_its_language(answer):
    about = {"Zorblax": "ein Bär aus den Bergen", "Quixby": "trinkt Cocktails"}
    asked = {"language": "de", "about": about}
    clue = answer(ask="clue", own=["Zorblax"], opponent=["Tisch", "Auto"], **asked)
    assert clue["clue"] in ("Bär", "Berg")
    guess = answer(ask="guess", board=[*about], clue="Bar", number=1, **asked)
    assert guess["guesses"] == ["Quixby"]
    assert unread_in_clue("aus", [*about], about, language="de") == ("aus",)


def test_in_another_language_a_deck_adds_only_its_clean_names_as_it_spells_them():
    about = {
        "Zorblax": "ami d'Uzbélix, the owl, Grosconnard",
        "uzbélix": "barde",
        "Grosconnard": "ami de Zorblax",
    }
    assert offered("fr", about) == {"Uzbélix", "Zorblax"}
