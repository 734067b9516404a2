import json
import shutil
import subprocess
import sys
import tracemalloc
from itertools import combinations, islice
from pathlib import Path

import numpy as np
import pytest

from cluesmith.agents.requests import MAX_DECK
from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.associates import source_lists, source_words
from cluesmith.embeddings.choice import meant
from cluesmith.embeddings.senses import near_by_sense
from cluesmith.embeddings.storage import DEFAULT_FOLDER
from cluesmith.engine import InputError, default_deck
from cluesmith.engine.text import tokens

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
        ("1969", "moon"), ("88", "piano"), ("1940s", "war"), ("MI6", "spy"),
        ("Dracula's pet", "bat"), ("w-h-a-l-e-r", "whale"),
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
        "8372946",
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
        ("k-n-i-g-h-t", "knight"), ("F L O U R", "flour"), ("knight (k-n-i-g-h-t)", "knight"),
    ],
)  # fmt: skip
def test_the_likeliest_reading_of_a_slip_is_the_word_that_was_meant(typed, word):
    assert near_by_sense(load_lexicon(), typed, 5) == near_by_sense(load_lexicon(), word, 5)


def test_a_piece_of_a_saying_calls_up_the_whole():
    lexicon = load_lexicon()
    whole, piece, word = lexicon.strengths(["Game of Thrones", "of Thrones", "thrones"], ["winter"])
    assert piece == pytest.approx(whole) and piece > word


def test_phrase_clues_are_entries_fit_for_a_family_table():
    lexicon = load_lexicon()
    assert len(lexicon.phrase_clues) >= 1000
    assert not {clue.lower() for clue in lexicon.phrase_clues} & set(lexicon.clues)
    assert not {w for clue in lexicon.phrase_clues for w in tokens(clue)} & source_words("crude")
    every = lexicon.phrase_clue_strengths(lexicon.meanings(BOARD))
    assert pytest.approx(lexicon.strengths(lexicon.phrase_clues, BOARD), abs=1e-4) == every.T
    assert BOARD[every[:, lexicon.phrase_clues.index("James Bond")].argmax()] == "spy"


def test_abstract_nouns_are_possible_keywords():
    assert {"value", "loss", "source", "issue", "matter"} <= set(load_lexicon().keywords)


def test_a_foreign_card_is_unknown_and_no_rare_english_word():
    cards = ("Katze", "Schlüssel", "fromage")
    assert load_lexicon().unknown([], cards) == cards


def test_a_card_is_no_slip_for_a_common_word():
    lexicon = load_lexicon()
    assert lexicon.unknown([], ["Marlok", "theremin", "elephnat"]) == ("Marlok",)


def test_nonsense_inside_a_phrase_is_flagged():
    assert load_lexicon().unknown(["zzqx whale"]) == ("zzqx",)


def test_a_rare_word_with_no_entry_is_read_as_a_clue_and_as_a_card():
    assert "harpsichordist" not in load_lexicon().reader.rows
    assert best("harpsichordist") == "piano"
    assert best("music", ["tractor", "harpsichordist", "lemon"]) == "harpsichordist"


@pytest.mark.parametrize("card", ["🐙🎸 octopus guitar", "squid's banjo"])
@pytest.mark.parametrize("clue", ["tentacle", "strum"])
def test_a_card_of_two_things_answers_to_either(card, clue):
    assert best(clue, ["tractor", card, "lemon", "bank"]) == card


def test_a_text_reads_the_same_whatever_is_asked_with_it():
    clues = ["ocean", "a loud clap of thunder", "zzqx", "lightening", "harpsichordist"]
    alone = np.vstack([load_lexicon().strengths([clue], BOARD) for clue in clues])
    assert load_lexicon().strengths(clues, BOARD) == pytest.approx(alone, abs=1e-4)


def test_the_pass_over_every_clue_agrees_with_single_clues():
    lexicon, some = load_lexicon(), [0, 63, 64, 5000, -1]
    every = lexicon.clue_strengths(lexicon.meanings(BOARD))
    single = lexicon.strengths([lexicon.clues[at] for at in some], BOARD)
    assert every.shape == (len(BOARD), len(lexicon.clues))
    assert pytest.approx(single, abs=1e-4) == every[:, some].T


def test_phrases_are_read_with_no_socket_no_file_and_no_notice(tmp_path):
    requests = [
        {"ask": "guess", "board": BOARD, "clue": clue, "number": 1}
        for clue in ("deep blue ocean", "loud thunder clap", "harpsichordist")
    ]
    program = (
        "import sys; from cluesmith.app.cli import main;"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and sys.exit(event)); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "bot"],
        input="".join(json.dumps(request) + "\n" for request in requests),
        env={"HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, "", [])
    guesses = [json.loads(line)["guesses"][0] for line in done.stdout.splitlines()]
    assert guesses == ["whale", "storm", "piano"]


def test_a_deck_of_phrases_at_the_protocols_limit_is_answered():
    pairs = combinations(sorted(set(default_deck()) - {"whale"}), 2)
    deck = ["blue whale", *map(" ".join, islice(pairs, MAX_DECK - 1))]
    history = [{"code": [1, 2, 3], "clues": ["Moby Dick", "Mozart", "sour"]}]
    request = {"ask": "keywords", "deck": deck, "history": history}
    done = subprocess.run(
        [sys.executable, "-m", "cluesmith.app", "bot"],
        input=json.dumps(request),
        capture_output=True,
        text=True,
    )
    assert json.loads(done.stdout)["keywords"][0] == "blue whale"


def test_memory_stays_flat_however_many_phrases_are_read():
    lexicon = load_lexicon()
    phrases = (f"{a} near {b}" for a, b in combinations(default_deck(), 2))
    lexicon.strengths(["a first phrase"], BOARD)
    held = []
    tracemalloc.start()
    for _ in range(2):
        for _ in range(10):
            lexicon.strengths(list(islice(phrases, 500)), BOARD)
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[0] < 10e6
    assert held[1] - held[0] < 1e6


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


@pytest.mark.parametrize(("version", "phrases"), [(1, ()), (2, ("Big Ben", "solar system"))])
def test_a_stored_lexicon_opens_whole(version, phrases):
    lexicon = load_lexicon(SAMPLE.with_name(f"lexicon-v{version}"))
    board = ["whale", "piano", "tiger"]
    assert (len(lexicon.clues), lexicon.phrase_clues) == (120, phrases)
    assert lexicon.phrase_clue_strengths(lexicon.meanings(board)).shape == (3, len(phrases))
    assert lexicon.strengths(["ocean", "guitar", "lion"], board).argmax(axis=1).tolist() == [
        0,
        1,
        2,
    ]


def test_a_lexicon_of_version_1_gives_the_releases_strengths():
    strengths = load_lexicon(SAMPLE).strengths(["ocean"], ["whale", "piano"])
    assert strengths[0] == pytest.approx([6.5017, -0.7265], abs=1e-3)


def test_a_small_lexicon_reads_other_words_through_the_shipped_one():
    lexicon, clues = load_lexicon(SAMPLE), ["narwhal", "Beethoven", "Lion King", "zzqx"]
    assert lexicon.reader.rows.keys().isdisjoint(map(str.lower, clues))
    strengths = lexicon.strengths(clues, ["whale", "piano", "tiger"])
    assert strengths[:3].argmax(axis=1).tolist() == [0, 1, 2]
    assert not strengths[3].any()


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
