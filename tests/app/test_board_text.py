import pytest

from cluesmith.app.companion import find_word, parse_board, parse_clue, parse_side
from cluesmith.engine import InputError

CLEAN = (
    "ours: whale, ship, ice cream\ntheirs: piano, moon\nbystanders: fork, tower\nassassin: shark\n"
)
ROWS = [line.replace(": ", ", ").split(", ") for line in CLEAN.splitlines()]
COLUMNS = (
    "ours,theirs,bystanders,assassin\nwhale,piano,fork,shark\nship,moon,tower,\nice cream,,,\n"
)


def each(shape, joint=", "):
    return "".join(shape.format(label, joint.join(cards)) for label, *cards in ROWS)


def test_the_clean_board():
    board = parse_board(CLEAN)
    assert board.own == ("whale", "ship", "ice cream")
    assert (board.opponent, board.bystander) == (("piano", "moon"), ("fork", "tower"))
    assert board.assassin == ("shark",)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        "\n".join(reversed(CLEAN.splitlines())),
        "Our team (3): whale, ship, ice cream\nEnemy: piano, moon\nNeutral words: fork, tower\n"
        "BLACK: shark",
        "Mine: whale, ship, ice cream, whale,\nOpponent's: piano, moon\n"
        "Innocent bystanders: fork, tower\nThe assassin: shark.",
        "Friday night\n" + CLEAN,
        "Our board\n=========\n\n" + CLEAN,
        "Codenames: Friday\n" + CLEAN,
        "Friday, game 2\n\n" + CLEAN,
        "# ours are good today\n" + CLEAN + "# the end: really\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n").replace(" ", "\u00a0"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("ice cream", "and ice cream  # to do: these"),
        CLEAN.replace("\n", "; "),
        *(each("{}: {}\n", joint) for joint in (";", "\t", " | ", " / ", "/", "，", ",\n  ", "\n")),
        *(each(shape) for shape in ("{} = {}\n", "{} - {}\n", "{}\t{}\n", "{} {}\n", "{}:{}\n")),
        *(each(shape) for shape in ("[{}]\n{}\n", "## {}\n{}\n", "{}\n{}\n\n", '"{}: {}",,\n')),
        each("- **{}:** {}\n"),
        each("{}:\n- {}\n", "\n- "),
        each("{}\n{}\n\n", "\n"),
        each("{};{};;\n", ";"),
        each('{}: "{}"\n', '", "'),
        each("{}: [{}]\n"),
        COLUMNS,
        "Game night\n" + COLUMNS.replace(",", "\t"),
        "word,side\n" + "".join(f"{c},{label}\n" for label, *cards in ROWS for c in cards),
        "id,Side,Word\n" + "".join(f"7,{label},{c}\n" for label, *cards in ROWS for c in cards),
        "Friday\n" + "".join(f"{c};{label}\n" for label, *cards in ROWS for c in cards),
        COLUMNS.replace("ice cream", '"ice\ncream"'),
        "".join(f"{label},{c}\n" for label, *cards in ROWS for c in cards),
        parse_board(CLEAN).model_dump_json(include={"own", "opponent", "bystander", "assassin"}),
    ],
)
def test_a_board_as_people_write_it(text):
    assert parse_board(text) == parse_board(CLEAN)


def test_cards_that_look_like_labels_stay_cards():
    board = parse_board("ours:\nmine\nblack\ntheirs: bomb, assassin, word\nassassin: death")
    assert (board.own, board.opponent) == (("mine", "black"), ("bomb", "assassin", "word"))


@pytest.mark.parametrize("nothing", ["", "-", "None", "(none left)", "n/a"])
def test_a_label_may_say_that_it_has_no_cards(nothing):
    board = parse_board(f"ours: c#, rock and roll\ntheirs: {nothing}\nbystanders: {nothing}")
    assert board.board == board.own == ("c#", "rock and roll")


def test_colours_need_a_team():
    text = CLEAN.replace("ours", "Blue").replace("theirs", "Red team")
    assert parse_board(text, "blue") == parse_board(CLEAN)
    assert parse_board(text, "RED").own == ("piano", "moon")
    with pytest.raises(InputError, match="'Blue' does not say which team"):
        parse_board(text)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (CLEAN + "theirs: Ice-Cream", "'ice-cream' is under both ours and theirs"),
        (CLEAN + "purple: cat", "Line 5: 'purple' is an unknown label"),
        ("purple: cat\n" + CLEAN, "Line 1: 'purple' is an unknown label"),
        ("purple:\ncat\n" + CLEAN, "'purple' is an unknown label"),
        (each("## {}\n{}\n") + "## Purple\ncat", "'Purple' is an unknown label"),
        (each("{},{}\n") + "purple,cat", "'purple' is not a label"),
        (COLUMNS.replace("theirs", "purple"), "'purple' is an unknown label"),
        (CLEAN + "\nHave fun", "'have fun' is not a label"),
        ("cat, dog\n" + CLEAN, "'cat' is not a label"),
        (each("{}: {}\n", " "), "is 'whale ship ice cream' one card or several"),
        ("theirs: piano, moon", "no words of ours"),
        ("word,side\nwhale,ours\nice,cream,ours", "Line 3: expected one card"),
        ("", "no words of ours"),
        ('{"ours": 3}', "must hold a list"),
        ("ours: a, " + "x" * 41, "over 40 characters"),
        ("ours: " + ", ".join(f"w{n}" for n in range(201)), "2 to 200 cards"),
        ("x" * 100_001, "at most 100,000"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_its_cause(text, named):
    with pytest.raises(InputError, match=named):
        parse_board(text)


def test_a_mistyped_card_is_offered_and_not_taken():
    words = ["whale", "ice cream", "tower"]
    assert find_word(" ICE-cream", words) == "ice cream"
    for typed, message in [
        ("whael", "Did you mean WHALE"),
        ("to", "Did you mean TOWER"),
        ("zzz", r"not on the board\.$"),
        ("ship", "SHIP is already covered"),
    ]:
        with pytest.raises(InputError, match=message):
            find_word(typed, words, ["ship"])


def test_green_labels_a_duet_key_and_may_still_be_a_card():
    board = parse_board("green: whale, ship\nblack: fork, moon, piano")
    assert (board.own, board.assassin) == (("whale", "ship"), ("fork", "moon", "piano"))
    for cards in ("green\nmoon", "green, moon"):
        assert parse_board(f"ours:\nwhale\ntheirs:\n{cards}").opponent == ("green", "moon")


def test_clues_and_sides_as_typed():
    for text in ("sea 2", "sea, 2", "sea:2", "sea for two", '"sea" (2)', "sea - 2"):
        assert parse_clue(text) == ("sea", 2)
    assert parse_clue("big fish Unlimited") == ("big fish", "unlimited")
    for text in ("sea", "sea 12", "2", "sea -1", ""):
        with pytest.raises(InputError):
            parse_clue(text)
    with pytest.raises(InputError, match="from 0 to 9, such as"):
        parse_clue("sea unlimited", unlimited=False)
    assert [parse_side(t) for t in ("O", "them", "neutral")] == ["own", "opponent", "bystander"]


def test_a_picture_goes_by_either_name_unless_two_cards_share_it():
    cards = ["🐙🎸 octopus guitar", "🐙🚗 octopus car", "🍎🦴 apple bone"]
    for typed in ("Guitar", "guitar octopus", "🎸", cards[0]):
        assert find_word(typed, cards) == cards[0]
    assert find_word("octopus", cards[1:], covered=cards[:1]) == cards[1]
    for typed, cause in (("octopus", "type both names"), ("gitar", "Did you mean GUITAR")):
        with pytest.raises(InputError, match=cause):
            find_word(typed, cards)
    with pytest.raises(InputError, match="BONE is already covered"):
        find_word("bone", cards[:2], covered=cards[2:])


@pytest.mark.parametrize(
    "slip",
    ["assassin shark", "assassin; shark", "Assassin\nshark", "asassin shark", "black shark"],
)
@pytest.mark.parametrize("shape", ["{}\n{}", "{1}\n{0}"])
def test_a_label_without_its_colon_moves_no_card(slip, shape):
    with pytest.raises(InputError, match=r"is '.*' a card\?|is not a label"):
        parse_board(shape.format("theirs: piano\nours: whale, ship", slip))


@pytest.mark.parametrize("run_on", [", assassin shark", " assassin: shark", " theirs moon"])
def test_a_label_in_mid_line_moves_no_card(run_on):
    with pytest.raises(InputError, match=r"a card\?"):
        parse_board(f"theirs: piano\nours: whale, ship{run_on}")


def test_quotes_make_a_card_of_what_could_be_a_label():
    assert parse_board('ours: whale, "assassin"').own == ("whale", "assassin")


@pytest.mark.parametrize(
    "text",
    [
        "word,side,covered\nwhale,ours,yes\nship,ours,no\n🦈,assassin,",
        "word;in play;side\nwhale;FALSE;ours\nship;TRUE;ours\n🦈;TRUE;assassin",
        "word,side,status\nwhale,ours,revealed\nship,ours,hidden\n🦈,assassin,hidden",
        "ours: whale (covered), ship, ~~eel~~\nassassin:\n🦈",
        "ours,assassin\nwhale (covered),🦈\nship,",
    ],
)
def test_covered_cards_are_left_out_and_an_emoji_is_not(text):
    board = parse_board(text)
    assert (board.own, board.assassin) == (("ship",), ("🦈",))


def test_a_column_that_may_mean_covered_is_asked_about():
    with pytest.raises(InputError, match="Line 2: does 'x' under 'seen' mean"):
        parse_board("word,side,seen\nwhale,ours,x\nship,ours,")


def test_another_separator_in_a_cell_moves_no_card():
    assert parse_board("ours;theirs\nparis, texas;moon\nrome;").opponent == ("moon",)


@pytest.mark.parametrize(
    "text",
    [
        "ours: Hedwig, ship\nhedwig = owl, brings post",
        "ours: Hedwig, ship\n\nabout:\nhedwig = owl, brings post",
        "ours:\n- hedwig = owl, brings post\n- ship",
        "word,side,about\nhedwig,ours,owl, brings post\nship,ours",
        '{"ours": ["hedwig", "ship"], "about": {"hedwig": "owl, brings post"}}',
    ],
)
def test_a_board_takes_notes(text):
    board = parse_board(text, about={"ship": "boat", "hedwig": "bird", "wand": "stick"})
    assert board.own == ("hedwig", "ship")
    assert board.about == {"hedwig": "owl, brings post", "ship": "boat"}
