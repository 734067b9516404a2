from dataclasses import replace

import pytest

from cluesmith.engine import Game, GiveClue, Guess, MalformedAction, deal, judge_codenames_clue
from cluesmith.engine.text import text_key, tidy

DIFFERENT = [
    "Bar Bär",
    "schon schön",
    "pena peña",
    "cote côte côté",
    "rose rosé",
    "ma má mà mã",
    "कल काल कील कुल केला कला",
    "ปา ป่า ป้า ปู",
    "かき かぎ",
    "мои мой",
    "C C++ C#",
    "net .NET",
    "314 3.14",
    "1 -1 $1 1%",
    "🦈 🐙 🔴ball 🔵ball ball 👍 👍🏿 🇩🇪 🇫🇷",
]
SAME = [
    ("café", "CAFE", "cafe\u0301", "Ｃａｆé"),
    ("crème brûlée", "Creme-Brulee"),
    ("jalapeños", "jalapenos"),
    ("ice cream", "ICE-CREAM", "icecream!", "ice–cream"),
    ("U.S.A.", "usa"),
    ("o’clock", "o'clock"),
    ("Bär", "BÄR", "Ba\u0308r"),
    ("İzmir", "izmir"),
    ("❤", "❤\ufe0f"),
]


@pytest.mark.parametrize("words", DIFFERENT)
def test_different_words_stay_different(words):
    assert len(set(map(text_key, words.split()))) == len(words.split())


@pytest.mark.parametrize("spellings", SAME)
def test_one_word_is_one_however_it_is_typed(spellings):
    assert len(set(map(text_key, spellings))) == 1


def test_an_emoji_of_several_parts_stays_whole():
    assert tidy("👩\u200d🚀 a\u200db") == "👩\u200d🚀 ab"


def guessed(cards, typed):
    setup = deal("codenames", seed=1)
    game = Game.start(replace(setup, words=(*cards, *setup.words[len(cards) :])))
    game = game.play(game.waiting[0], GiveClue("zzz", 1))
    game = game.play(game.waiting[0], Guess(typed))
    return game.state.history[0].guesses[0].word


def test_a_guess_finds_its_own_card_first_and_else_the_only_one_that_it_fits():
    assert guessed(["bär", "bar"], "BAR") == "bar"
    assert guessed(["bar", "bär"], "BÄR") == "bär"
    assert guessed(["bär"], "bar") == "bär"
    assert guessed(["ёлка"], "елка") == "ёлка"
    with pytest.raises(MalformedAction, match=r"could be C\+\+ or C#"):
        guessed(["c++", "c#"], "c")


@pytest.mark.parametrize(("clue", "card"), [("केला", "कील"), ("かぎ", "かき"), ("мой", "мои")])
def test_the_referee_tells_words_apart_in_other_scripts(clue, card):
    assert judge_codenames_clue(clue, [card]).legal
    assert not judge_codenames_clue(card, [card]).legal


def test_an_accent_does_not_make_a_card_a_legal_clue():
    assert not judge_codenames_clue("ápple", ["apple"]).legal
