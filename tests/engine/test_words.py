import pytest

from cluesmith.engine.errors import InputError
from cluesmith.engine.text import text_key
from cluesmith.engine.words import (
    WordListError,
    decode_text,
    default_deck,
    parse_words,
    read_text_file,
    read_words,
    split_words,
)

WORDS = ("apple", "ice cream", "café", "piano")
LINES = "\n".join(WORDS) + "\n"

LAYOUTS = {
    "lines": LINES,
    "case and blanks": "\n APPLE \n\nIce   Cream\nCAFÉ\n\u00a0piano\u200b\n\n",
    "commas": "apple, ice cream,café,piano,",
    "semicolons": "apple;ice cream;café;piano",
    "tabs": "apple\tice cream\ncafé\tpiano",
    "mixed": "apple, ice cream; café\npiano.",
    "quoted": '"apple","ice cream"\n"café","piano"',
    "curly quotes": "“apple”, “ice cream”, ‘café’, 'piano'",
    "one quoted cell": '"apple, ice cream, café, piano"',
    "empty cells": ",,\n,apple,,\n,ice cream,café\n,piano,",
    "header": "Word\n" + LINES,
    "title and header": "Codenames words\n\nWord\n" + LINES,
    "sep line": "sep=;\nWord;Notes\napple;red\nice cream;\ncafé;a, b\npiano;88 keys",
    "second column": "Party list,\nID,Term\n1,apple\n2,ice cream\n3,café\n4,piano",
    "unnamed index": ",word\n0,apple\n1,ice cream\n2,café\n3,piano",
    "two word columns": "Word 1,Word 2\napple,ice cream\ncafé,piano",
    "note of two lines": 'Word,Notes\napple,"red\nor green"\nice cream\ncafé\npiano',
    "number column": "1,apple\n2,ice cream\n3,café\n4,piano",
    "count column": "apple\t12\nice cream\t3\ncafé\t1.5\npiano\t7",
    "titled grid": "Friday night,\napple,ice cream\ncafé,piano",
    "comments and labels": "# mine\nFood:\napple\nice cream\n// more\ncafé\npiano",
    "numbered": "1. apple\n2) ice cream\n(3) café\n4 - piano",
    "bare numbers": "1 apple\n2 ice cream\n3 café\n4 piano",
    "bullets": "- apple\n* **ice cream**\n•\tcafé\n- [x] piano",
    "markdown table": "| Word |\n|---|\n| apple |\n| ice cream |\n| café |\n| piano |",
    "fenced": f"```csv\n{LINES}```",
    "json": '[\n "apple", "Ice Cream",\n "caf\\u00e9", "piano"]',
    "duplicates": LINES + "Apple\nice-cream\ncafe\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_words(layout):
    assert parse_words(LAYOUTS[layout]) == WORDS


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_gives_the_same_text(encoding, newline):
    assert decode_text(LINES.replace("\n", newline).encode(encoding)) == LINES


def test_lines_pasted_from_two_encodings():
    assert decode_text("café\n".encode() + "piñata".encode("cp1252")) == "café\npiñata"


@pytest.mark.parametrize(
    "entries",
    [
        ["007", "7 wonders", "1984", "catch-22", "3.14", "u.s.a.", "st. louis", "c#"],
        ["name", "number", "card", "apple"],
        ["apple", "word", "pear"],
        ["1", "2", "3"],
    ],
)
def test_cards_that_look_like_furniture_stay(entries):
    assert split_words("\n".join(entries)) == entries


def test_word_is_a_card_in_a_grid():
    assert len(split_words("word,a,b,c,d\ne,f,g,h,i")) == 10


def test_quotes_protect_a_comma():
    assert split_words('"Paris, Texas",rome') == ["paris, texas", "rome"]


def test_splitting_keeps_duplicates():
    assert split_words("Cat,dog,cat") == ["cat", "dog", "cat"]


def test_too_few_words_gives_the_count(tmp_path):
    path = tmp_path / "few.txt"
    path.write_text(LINES + "APPLE", "utf-16")
    assert read_words(path, minimum=4) == WORDS
    with pytest.raises(WordListError, match=r"few\.txt.*4 different words.*25"):
        read_words(path, minimum=25)


def test_an_entry_has_at_most_forty_characters():
    assert parse_words("a" * 40) == ("a" * 40,)
    with pytest.raises(WordListError, match="over 40 characters"):
        parse_words("a" * 41)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "xlsx"),
        (b"{\\rtf1 apple}", "rich text"),
        (bytes(range(200)), "not"),
        (b"\xff\xfea\x00b", "damaged"),
        (b"a" * 1_000_001, "too large"),
    ],
    ids=["xlsx", "rtf", "binary", "cut short", "large"],
)
def test_unreadable_files_name_the_cause(tmp_path, data, cause):
    path = tmp_path / "list"
    path.write_bytes(data)
    with pytest.raises(WordListError, match=cause):
        read_words(path)


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(InputError, match="no file"):
        read_text_file(tmp_path / "absent.txt")
    with pytest.raises(InputError, match="folder"):
        read_text_file(tmp_path)


def test_the_deck_is_a_clean_list():
    deck = default_deck()
    assert len(set(map(text_key, deck))) == len(deck) >= 600
    assert parse_words("\n".join(deck)) == deck
