import csv
import gzip
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesmith.engine import forms
from cluesmith.engine.referee import judge_codenames_clue, judge_decrypto_clue, roots, same_word

HERE = Path(__file__).parent
JUDGES = {"codenames": judge_codenames_clue, "decrypto": judge_decrypto_clue}


def misjudged(name):
    """The rows that the referee gets wrong, and the number of rows."""
    with (HERE / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    wrong = []
    for row in rows:
        verdict = JUDGES[row["game"]](row["clue"], [row["word"]], used=[row["used"]])
        if verdict.legal != (row["verdict"] == "legal"):
            wrong.append((row["word"], row["clue"], verdict.reason))
    return wrong, len(rows)


@pytest.mark.parametrize("name", ["legality.tsv", "legality_development.tsv"])
def test_labelled_cases(name):
    wrong, count = misjudged(name)
    assert count and not wrong


def test_accuracy_on_the_held_back_cases():
    wrong, count = misjudged("legality_held_back.tsv")
    print(f"{count - len(wrong)} of {count} right; wrong:", *wrong, sep="\n")
    assert len(wrong) <= 0.05 * count


@pytest.mark.parametrize(
    ("word", "clue", "reason"),
    [
        ("piano", " Piano ", "'Piano' is the word PIANO itself"),
        ("mouse", "mice", "'mice' is a form of MOUSE"),
        ("luck", "unlucky", "'unlucky' is a form of LUCK"),
        ("bermuda", "bermudian", "'bermudian' is a form of BERMUDA"),
        ("whiskey", "whisky", "'whisky' is a form of WHISKEY"),
        ("teacher", "teaching", "'teaching' comes from the same word as TEACHER"),
        ("ball", "footballs", "'footballs' is a compound that holds BALL"),
        ("hunter", "manhunt", "'manhunt' is a compound that holds a form of HUNTER"),
        ("ice cream", "cream", "'cream' is part of ICE CREAM"),
        ("horseshoe", "shoes", "'shoes' is a form of part of HORSESHOE"),
        ("horseshoe", "snowshoe", "'snowshoe' shares the part 'shoe' with HORSESHOE"),
        ("whale", "big fish", "'big fish' is more than one word"),
        ("whale", "🐟", "'🐟' is not a word"),
    ],
)
def test_reasons(word, clue, reason):
    verdict = judge_codenames_clue(clue, ["desk", word, "lamp"])
    assert (verdict.legal, verdict.reason) == (False, reason)


@pytest.mark.parametrize(
    "clue", ["icecream", "Ice-Cream", "ice_cream", "ice\u200bcream", "íce cream!", "", " ", "?!"]
)
@pytest.mark.parametrize("judge", JUDGES.values())
def test_nobody_may_allow_the_word_itself_or_nothing(judge, clue):
    verdict = judge(clue, ["iceberg", "ice cream"])
    assert not verdict.legal and not verdict.allowable


@pytest.mark.parametrize("clue", ["icecreams", "creamy", "big fish", "cream2", "cream's"])
def test_other_faults_may_be_allowed(clue):
    verdict = judge_codenames_clue(clue, ["ice cream"])
    assert not verdict.legal and verdict.allowable


@pytest.mark.parametrize(
    "clue", ["o'clock", "ahab’s", "U.S.A.", "R&B", "007", "3.14", "R2D2", "ocean!", '"ocean"']
)
def test_single_words(clue):
    assert judge_codenames_clue(clue, ["whale"]).legal


@pytest.mark.parametrize("joint", [" ", "_", ".", "/", "+", "'", "\u00a0", "\u3164", " - ", "—"])
def test_joined_words_need_the_multi_word_option(joint):
    clue = f"big{joint}fish"
    assert not judge_codenames_clue(clue, ["whale"], hyphens=True).legal
    assert judge_codenames_clue(clue, ["whale"], multi_word=True).legal
    assert not judge_codenames_clue(clue, ["fish"], multi_word=True).legal


@pytest.mark.parametrize("clue", ["x-ray", "x\u2011ray"])
def test_hyphens_need_their_option(clue):
    assert not judge_codenames_clue(clue, ["bone"]).legal
    assert judge_codenames_clue(clue, ["bone"], hyphens=True).legal
    assert not judge_codenames_clue(clue, ["ray"], hyphens=True).legal


def test_a_card_does_not_own_its_grammar_words():
    assert judge_codenames_clue("Bay of Pigs", ["statue of liberty"], multi_word=True).legal


def test_repeats_need_their_option():
    assert judge_codenames_clue("Ocean", ["whale"], used=["ocean"]).legal
    assert not judge_codenames_clue("Ocean", ["whale"], used=["ocean"], no_repeats=True).legal
    assert judge_codenames_clue("oceans", ["whale"], used=["ocean"], no_repeats=True).legal


def test_a_homograph_is_tied_only_to_its_own_lemma():
    assert not judge_codenames_clue("rose", ["rise"]).legal
    assert judge_codenames_clue("roses", ["rise"]).legal
    assert judge_codenames_clue("sunrise", ["rose"]).legal


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("zorb", "zorbing"),
        ("zorbs", "zorbed"),
        ("quidditch", "quidditches"),
        ("octopus", "octopuslike"),
        ("penguin", "unpenguin"),
        ("walrus", "walrusburger"),
        ("dragonpickle", "pickles"),
    ],
)
def test_words_outside_the_table(word, clue):
    assert not (forms.is_listed(word) and forms.is_listed(clue))
    assert not judge_codenames_clue(clue, [word]).legal


@pytest.mark.parametrize("clue", ["314", "3 1 4", "3,1,4", "Three-One-Four", "try 2.4.1", "３１４"])
def test_codes(clue):
    assert judge_decrypto_clue(clue, ["tiger"]).reason.endswith("is shaped like a code")


@pytest.mark.parametrize("clue", ["1234", "1914", "911", "3.14", "one or two", "🐅", "24/7"])
def test_numbers_and_symbols_with_a_meaning(clue):
    assert judge_decrypto_clue(clue, ["tiger"]).legal


@pytest.mark.parametrize(
    ("keyword", "clue", "legal"),
    [
        ("ice cream", "two icecreams please", False),
        ("ice cream", "ice skates and sour cream", True),
        ("statue of liberty", "tiny statue of liberty toy", False),
        ("snowman", "build a snow man", False),
        ("snowman", "snow", True),
        ("carpet", "my car pet", True),
        ("win", "won't", True),
    ],
)
def test_keywords_of_several_parts(keyword, clue, legal):
    assert judge_decrypto_clue(clue, ["lamp", keyword]).legal == legal


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Mice", "mouse", True),
        ("centres", "center", True),
        ("hot dogs", "hotdog", True),
        ("statues of liberty", "Statue of Liberty", True),
        ("teach", "teacher", False),
        ("football", "ball", False),
        ("hot dog", "dog", False),
        ("", "", False),
    ],
)
def test_same_word(a, b, same):
    assert same_word(a, b) == same_word(b, a) == same


def test_roots():
    assert {"snow", "man", "luck"} <= roots("Unlucky snowmen")
    assert "car" not in roots("carpet")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(max_size=12), st.text(min_size=1, max_size=12))
def test_any_text_gets_a_verdict_and_no_word_is_its_own_clue(clue, word):
    for judge in JUDGES.values():
        assert judge(clue, [word]).reason
        assert not judge(word, [word]).allowable


def test_the_table_is_sorted_and_keeps_the_stored_format():
    header, *lines = gzip.decompress(forms.TABLE_PATH.read_bytes()).decode().splitlines()
    sample_header, *sample = (HERE.parent / "samples" / "wordforms_v1.txt").read_text().splitlines()
    assert header == sample_header
    assert lines == sorted(lines)
    assert set(sample) <= set(lines)


@pytest.mark.parametrize(
    ("word", "clue", "legal"),
    [
        ("judge", "judgment", False),
        ("navy", "naval", False),
        ("cell", "cellular", False),
        ("galaxy", "galactic", False),
        ("mix", "mixture", False),
        ("energy", "energetic", False),
        ("moon", "lunar", True),
        ("drive", "drift", True),
        ("circle", "circulate", True),
    ],
)
def test_a_derivation_may_change_its_stem(word, clue, legal):
    assert judge_codenames_clue(clue, [word]).legal == legal


@pytest.mark.parametrize(
    "clue",
    [
        "k-n-i-g-h-t", "K N I G H T", "k.n.i.g.h.t.", "K, N, I, G, H, T", "k – n – i – g – h – t",
        "knight (k-n-i-g-h-t)",
    ],
)  # fmt: skip
def test_a_clue_that_is_spelled_out_is_judged_as_its_word(clue):
    assert judge_codenames_clue(clue, ["night"]).legal
    assert not judge_codenames_clue(clue, ["knight"]).allowable
    assert "form of KNIGHTS" in judge_codenames_clue(clue, ["knights"]).reason
    assert not judge_decrypto_clue(f"the dark {clue} rises", ["knight"]).legal


@pytest.mark.parametrize(
    "clue", ["x-ray", "rock-a-bye", "c-a-t-nap", "b-i-g f-i-s-h", "night k-n-i-g-h-t", "bye-bye"]
)
def test_spelling_lets_no_second_word_through(clue):
    assert "more than one word" in judge_codenames_clue(clue, ["piano"]).reason


def test_a_spelled_compound_still_holds_its_part():
    assert "holds BALL" in judge_codenames_clue("f-o-o-t-b-a-l-l", ["ball"]).reason
