import json
import os
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.associates import source_lists, source_words
from cluesmith.embeddings.choice import meant
from cluesmith.embeddings.senses import near_by_sense
from cluesmith.embeddings.storage import DEFAULT_FOLDER
from cluesmith.engine import InputError, default_deck

SAMPLE = Path(__file__).parents[1] / "samples" / "lexicon-v1"
BOARD = [
    "storm",
    "left",
    "whale",
    "piano",
    "ball",
    "spy",
    "tiger",
    "moon",
    "ice cream",
    "war",
    "bat",
]


def best(clue, board=BOARD):
    return board[load_lexicon().strengths([clue], board)[0].argmax()]


def test_the_shipped_lexicon_is_wide_and_fits_its_size():
    lexicon = load_lexicon()
    sizes = [path.stat().st_size for path in DEFAULT_FOLDER.iterdir()]
    assert sum(sizes) <= 60e6
    assert max(sizes) <= 40e6
    assert len(lexicon.contents.words) >= 40_000
    assert len(lexicon.clues) >= 12_000


def test_the_whole_deck_has_full_associate_lists():
    lists = source_lists("cards")
    lengths = [sum(len(sense.words) for sense in lists[word]) for word in default_deck()]
    assert min(lengths) >= 35
    assert np.mean(lengths) >= 44
    assert len(lists) >= 1500


def test_no_clue_word_is_unfit_for_a_family_table():
    clues = set(load_lexicon().clues)
    assert not clues & (
        source_words("crude") | source_words("function_words") | source_words("unfit")
    )
    assert not clues & {
        "the",
        "rape",
        "raped",
        "whore",
        "avery",
        "clive",
        "karnataka",
        "applicable",
    }
    assert not clues & {"naked", "pee", "claus", "york", "abraham", "alberta"}
    assert "grape" in clues
    assert all(clue.isascii() and clue.isalpha() for clue in clues)


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("OCEAN", "whale"), ("Oceans!", "whale"), ("rigth", "left"), ("lightening", "storm"),
        ("snow", "ball"), ("cave", "bat"), ("007", "spy"), ("1914", "war"), ("Beethoven", "piano"),
        ("Shere Khan", "tiger"), ("jamesbond", "spy"), ("Neil Armstrong's small step", "moon"),
        ("something cold and sweet for dessert", "ice cream"),
        ("🐅", "tiger"), ("gélato", "ice cream"),
    ],
)  # fmt: skip
def test_it_reads_what_people_type(clue, word):
    assert (
        best(
            clue, [w for w in BOARD if (clue, w) not in {("snow", "storm"), ("snow", "ice cream")}]
        )
        == word
    )


@pytest.mark.parametrize(
    "text",
    [
        "zzqx",
        "asdfghjkl",
        "xkqjw vbnmz",
        "the zzqx",
        "asdf jkl",
        "aaaaaaa",
        "x q z",
        "rbno",
        "???",
        "",
    ],
)
def test_nonsense_is_unknown_and_no_evidence(text):
    lexicon = load_lexicon()
    assert not lexicon.knows(text)
    assert not lexicon.strengths([text], BOARD).any()
    assert not lexicon.strengths(["ocean"], [text]).any()


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("rigth", "right"), ("freind", "friend"), ("elefant", "elephant"), ("nife", "knife"),
        ("skool", "school"), ("tounge", "tongue"), ("mountian", "mountain"), ("dgo", "dog"),
        ("rythm", "rhythm"), ("R2-D2", "r2d2"), ("$", "dollar"), ("π", "pi"),
    ],
)  # fmt: skip
def test_the_likeliest_reading_of_a_slip_is_the_word_that_was_meant(typed, word):
    assert near_by_sense(load_lexicon(), typed, 5) == near_by_sense(load_lexicon(), word, 5)


def test_a_card_is_no_slip_for_a_common_word():
    lexicon = load_lexicon()
    assert lexicon.unknown([], ["Marlok", "theremin", "elephnat"]) == ("Marlok",)


def test_nonsense_inside_a_phrase_is_flagged():
    assert load_lexicon().unknown(["zzqx whale"]) == ("zzqx",)


def test_a_word_outside_the_lexicon_goes_through_the_encoder():
    assert "harpsichordist" not in load_lexicon().reader.rows
    assert best("harpsichordist") == "piano"
    assert best("music", ["tractor", "harpsichordist", "lemon"]) == "harpsichordist"


def test_with_no_encoder_play_goes_on_with_one_notice(tmp_path):
    requests = [
        {"ask": "guess", "board": BOARD, "clue": c, "number": 1}
        for c in ("deep blue ocean", "loud thunder clap")
    ]
    done = subprocess.run(
        [sys.executable, "-m", "cluesmith.app", "bot"],
        input="".join(json.dumps(request) + "\n" for request in requests),
        env={**os.environ, "HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert [json.loads(line)["guesses"][0] for line in done.stdout.splitlines()] == [
        "whale",
        "storm",
    ]
    assert len(done.stderr.splitlines()) == 1
    assert "Play goes on" in done.stderr


@pytest.mark.parametrize(
    ("word", "one", "other"),
    [("bat", "vampire", "baseball"), ("Springs", "april", "coil"), ("bond", "spy", "glue")],
)
def test_near_keeps_the_senses_apart(word, one, other):
    homes = {
        w: sense.label for sense in near_by_sense(load_lexicon(), word, 40) for w in sense.words
    }
    assert homes[one] != homes[other]


def test_near_refuses_nonsense():
    with pytest.raises(InputError, match="zzqx"):
        near_by_sense(load_lexicon(), "zzqx", 5)


@pytest.mark.parametrize("number", [1, 2, 3, 6])
def test_chances_of_being_meant_match_a_count_over_every_set(number):
    strengths = np.random.default_rng(number).normal(0, 3, 6)
    sets = np.array([np.isin(range(6), chosen) for chosen in combinations(range(6), number)])
    odds = np.exp(sets @ strengths)
    chances, log_total = meant(strengths, number)
    assert chances == pytest.approx(odds @ sets / odds.sum())
    assert log_total == pytest.approx(np.log(odds.sum()))


def test_a_stored_lexicon_of_version_1_opens_whole():
    lexicon = load_lexicon(SAMPLE)
    board = ["whale", "piano", "tiger"]
    assert len(lexicon.clues) == 120
    assert lexicon.strengths(["ocean", "guitar", "lion"], board).argmax(axis=1).tolist() == [
        0,
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("lexicon.json", '{"version": 99}', "version 99"),
        ("lexicon.json", "{", "damaged"),
        ("vectors.npy", "", "damaged"),
        ("words.txt", "one\n", "one row for each"),
    ],
)
def test_a_damaged_lexicon_names_its_fault(tmp_path, name, content, message):
    folder = shutil.copytree(SAMPLE, tmp_path / "lexicon")
    (folder / name).write_text(content)
    with pytest.raises(InputError, match=message):
        load_lexicon(folder)
