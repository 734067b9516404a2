import io
import json
import time

import openpyxl
import pytest

from cluesmith.engine import Deck
from cluesmith.engine.errors import InputError
from cluesmith.engine.text import text_key
from cluesmith.engine.words import (
    WordListError,
    decode_text,
    default_deck,
    list_text,
    parse_words,
    read_blocked,
    read_text_file,
    read_words,
    split_words,
)

WORDS = ("apple", "ice cream", "café", "piano")
LINES = "\n".join(WORDS) + "\n"


def each(shape):
    return "".join(map(shape.format, WORDS))


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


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
    "German headings": "Wort;Notiz\n" + each("{};schön\n"),
    "Spanish headings": "Palabra\tCategoría\n" + each("{}\tcosa\n"),
    "French form": "Horodateur,Nom,Mot\n" + each("01/02/2026,Zoé,{}\n"),
    "French header": "Mots\n" + LINES,
    "letters": "a) apple\nb) ice cream\nc) café\nd) piano",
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
    "dashes": "-apple\n-ice cream\n-café\n-piano",
    "title apart": "Friday night\n\n" + LINES,
    "title underlined": "Friday\n======\n" + LINES,
    "title of the game": "Our Codenames pack\n" + LINES,
    "sections": "[Food]\napple\nice cream\ncafé\n[Music]\npiano",
    "four columns": "Word,Part of speech,Level,Unit\n" + each("{},noun,A1,Unit 1\n"),
    "strange columns": "Word,Stress,Rhyme,Root\n" + each("{0},{0}a,{0}b,{0}c\n"),
    "form": "Timestamp,Name,Which word would you add?\n" + each("1/2/2024 10:00,Sam,{}\n"),
    "own heading": "Thing,Notes\n" + each("{},nice\n"),
    "heading over numbers": "Thing,Weight\n" + each("{},3\n"),
    "json records": json.dumps([{"id": 1, "word": word, "pack": "home"} for word in WORDS]),
    "json lines": each('{{"word": "{}"}}\n'),
    "json pack": json.dumps({"name": "Home", "tags": ["easy"], "entries": WORDS}),
    "yaml": "name: Home\ndescription: |\n  For rainy days\nwords:\n" + each("  - {}\n"),
    "javascript": "deck = [\n" + each("{{text: '{}'}},\n") + "];",
    "typescript": "export const WORDS: string[] = [\n" + each("\t'{}',\n") + "];",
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
        ["1984: the novel", "灯[lamp]", 'the "boss"', "[rec] 2", "e=mc2", "-1", "rockin'"],
        ["🦈", "👩\u200d🚀", "🇩🇪", "c++", ".net"],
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


@pytest.mark.parametrize("joint", [", ", "\n"])
def test_cards_that_could_be_headings_stay_in_a_list_of_cards(joint):
    rows = ["otter, card, number, fig, pear", "cat, dog, name, hen, cow", "a, b, c, d, e"]
    assert len(parse_words(joint.join(rows))) == 15


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("0,text\n1,pack\n2,otter", 3),
        (",card\n,otter\n,name", 3),
        ("japan,lime,fig\nunit,poison,pack\ncat,dog,hen", 9),
        ("forge,hen,count,french,name\na,b,c,d,e", 10),
    ],
)
def test_a_row_of_cards_is_no_header(text, count):
    assert len(parse_words(text)) == count


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "яблоко груша москва"),
        ("cp1253", "γάτα σκύλος σπίτι"),
        ("cp932", "りんご さくら 電車"),
        ("cp1252", "piñata naïve straße otter"),
    ],
)
def test_older_code_pages(encoding, words):
    assert parse_words(words.replace(" ", "\r\n").encode(encoding)) == tuple(words.split())


NOTE = "snowy owl, brings the post; Harry's"


@pytest.mark.parametrize(
    "source",
    [
        f"Hedwig = {NOTE}\nwand",
        f"- hedwig={NOTE}\n- wand =",
        f'"hedwig = {NOTE}",,\nwand,,',
        f"word,about\nhedwig,{NOTE}\nwand",
        f'About;Card\n"{NOTE}";hedwig\n;wand',
        json.dumps([{"word": "hedwig", "about": NOTE}, "wand"]),
        json.dumps({"words": ["Hedwig", "wand"], "about": {"HEDWIG": NOTE}}),
        json.dumps({"hedwig": NOTE, "wand": None}),
        f"words:\n- word: hedwig\n  about: {NOTE}\n- word: wand",
        f"words:\n- hedwig = {NOTE}\n- wand",
        workbook(Deck=[["Word", "About"], ["hedwig", NOTE], ["wand"]], Empty=[]),
    ],
    ids=range(11),
)
def test_notes_in_every_format(source):
    deck = parse_words(source)
    assert (deck, deck.about) == (("hedwig", "wand"), {"hedwig": NOTE})


@pytest.mark.parametrize("name", ["out.txt", "out.json"])
def test_a_written_deck_reads_back(name):
    deck = Deck(["paris, texas", "newton", "c#"], {"paris, texas": NOTE, "newton": "law, F = ma"})
    again = parse_words(list_text(deck, name))
    assert (again, again.about) == (deck, deck.about)


PACKS = {"Home": ["cat", "dog"], "Work": [1984], "Sea": ["eel"]}


@pytest.mark.parametrize(
    "source",
    [
        json.dumps(PACKS),
        json.dumps({"packs": [{"name": name, "words": PACKS[name]} for name in PACKS]}),
        "".join(f"{name}: {cards}\n" for name, cards in PACKS.items()),
        workbook(**{name: [[card] for card in PACKS[name]] for name in PACKS}),
    ],
    ids=["json", "json list", "yaml", "sheets"],
)
def test_packs_are_named_and_not_merged_unasked(source):
    for pack in (None, "office"):
        with pytest.raises(WordListError, match=r"--pack:\s+Home: 2 entries\s+Work"):
            parse_words(source, name="packs.yaml", pack=pack)
    assert parse_words(source, name="packs.yaml", pack="home, WORK") == ("cat", "dog", "1984")
    assert len(parse_words(source, name="packs.yaml", pack="all")) == 4


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("English,German\n" + each("{0},{0}chen\n"), "english"),
        ("Thing,Room,Legs\n" + each("{},hall,4\n"), "Thing"),
        (each("noun,{}\n"), "2"),
        (each("{},something that we all know well\n"), "1"),
        (json.dumps([{"de": "x", "en": word} for word in WORDS]), "en"),
    ],
)
def test_a_doubtful_column_is_asked_for(text, column):
    for wrong in (None, "colour", "9"):
        with pytest.raises(WordListError, match=f"(?is)--column:.* {column}: "):
            parse_words(text, column=wrong)
    assert parse_words(text, column=column) == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("function deck() {\n  return ['cat'];\n}", "code"),
        ('const a = [\n"cat", // mine\n"dog"];', "code"),
        ("<li>cat</li>", "code"),
        ('{"words": ["cat",\n"dog"', "not valid JSON or YAML at line 2"),
        ("[" * 5000, "nested too deeply"),
        ('{a: &a ["x"], b: [*a, *a]}', "aliases"),
        ("cat = purrs; dog = barks", "one card or several"),
        ("Pets: cat, dog\nFood: pie, fig", "a label and its cards"),
        (workbook(Far=[{18_000: "far"}] * 30), "at most 500,000 cells"),
        (workbook(Cut=[["cat"]])[:-30], "damaged"),
    ],
    ids=range(10),
)
def test_what_is_no_list_is_refused(text, cause):
    with pytest.raises(WordListError, match=cause):
        parse_words(text)


def test_a_possible_title_is_pointed_out():
    deck = parse_words("Things from our holiday\n" + LINES)
    assert len(deck) == 5 and "'things from our holiday' is read as a card" in deck.remarks[0]


def test_a_block_list_with_only_spaces_blocks_each_word(tmp_path):
    (path := tmp_path / "block.txt").write_text("chocolate fleet glacier " * 3)
    assert read_blocked(path) == ("chocolate", "fleet", "glacier")
    path.write_text("ice cream\nfleet")
    blocked = read_blocked(path)
    assert blocked == ("ice cream", "fleet") and "one phrase" in blocked.remarks[0]


@pytest.mark.parametrize("cell", ["word,", "x,"])
def test_a_wide_and_long_paste_takes_linear_time(cell):
    def seconds(size):
        began = time.process_time()
        assert "a" in parse_words(cell * size + "\n" + "a\n" * size)
        return time.process_time() - began

    assert seconds(16_000) < 24 * min(seconds(2_000), seconds(2_000)) + 0.2  # The square is 64.


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Palabra\n" + LINES, "'palabra' is read as a card"),
        (each("{} - a thing\n"), "'apple - a thing' is read as one card"),
        (each("{}: a thing\n"), "'apple: a thing' is read as one card"),
    ],
)
def test_a_heading_or_a_note_that_is_read_as_a_card_is_pointed_out(text, told):
    (remark,) = parse_words(text).remarks
    assert told in remark
