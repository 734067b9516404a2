"""A deck of one's own, through the commands."""

import json

import pytest
from typer.testing import CliRunner

from cluesmith.agents import GuessRequest, ask
from cluesmith.app.cli import app
from cluesmith.app.companion.with_notes import WithNotes
from cluesmith.engine import InputError, default_deck, load_record
from cluesmith.eval import read_experiment

CARDS = default_deck()[:50]
NOTED = "".join(f"{card} = note on {card}\n" for card in CARDS)


@pytest.fixture
def file(tmp_path):
    def write(text, name="deck.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def run(*words):
    return CliRunner().invoke(app, words, catch_exceptions=False)


def test_words_shows_the_cards_and_the_unknown_ones(file):
    path = file("Our Codenames pack\nOtter\nвыдра\npiano = [bold]88 keys\n")
    assert json.loads(run("words", path, "--json").stdout) == {
        "cards": ["otter", "выдра", "piano"],
        "unknown": ["выдра"],
        "about": {"piano": "[bold]88 keys"},
    }
    shown = run("words", path)
    assert "2. выдра  (unknown)\n3. piano = [bold]88 keys" in shown.stdout
    assert "'Our Codenames pack' is skipped" in shown.output


def test_play_warns_before_the_deal_and_shows_only_your_own_keywords_notes(terminal, file):
    path = file(NOTED + "выдра")
    typed = ["/about", "/about zzz"]
    shown = terminal.run(f"play decrypto --seat white --seed 1 --words {path}", typed)
    assert shown.startswith("The bots do not know 1 of the 51 cards: ВЫДРА")
    ours, theirs = terminal.game.setup.keywords
    assert [f"{card.upper()}: note on {card}" in shown for card in ours] == [True] * 4
    assert not any(f"note on {card}" in shown for card in theirs)
    assert "note on" in terminal.run("play decrypto", ["/about"], resume=True)


def test_play_deals_no_card_twice_until_the_deck_is_spent(terminal, file):
    path, dealt = file(json.dumps({"a": CARDS, "b": ["x"]})), []
    for _ in range(2):
        terminal.run(f"play codenames --seat all --words {path} --pack a")
        dealt += terminal.game.setup.words
    assert sorted(dealt) == sorted(CARDS)


def test_play_reads_the_stored_list_of_dealt_cards(terminal, file, tmp_path, pytestconfig):
    stored = (pytestconfig.rootpath / "tests/samples/dealt-v1.json").read_text()
    file(stored, "dealt.json")
    path = file("\n".join([*json.loads(stored)["dealt"], *CARDS[:8]]))
    terminal.run(f"play decrypto --seat all --words {path}")
    assert set(terminal.game.setup.words) == set(CARDS[:8])


def test_an_experiment_takes_a_column_and_keeps_notes_that_a_resume_must_share(file, tmp_path):
    table = "English,German,about\n" + "".join(f"{c},{c}chen,note on {c}\n" for c in CARDS)
    file(table, "deck.csv")
    settings = 'game = "decrypto"\nagents = "random"\ngames = 2\nwords = "deck.csv"\n'
    (tournament,) = read_experiment(file(settings + 'column = "english"', "run.toml"))
    tournament.run(out=tmp_path / "run")
    setup = load_record((tmp_path / "run/games.jsonl").read_text().splitlines()[0]).setup
    assert setup.about == {card: f"note on {card}" for card in setup.words}
    file(table.replace("note on", "all about"), "deck.csv")
    with pytest.raises(InputError, match="deck digest"):
        tournament.run(out=tmp_path / "run")


def test_an_experiment_that_is_nested_too_deeply(file):
    with pytest.raises(InputError, match="nested too deeply"):
        read_experiment(file("agents = " + "[" * 5000 + "]" * 5000, "deep.toml"))


def test_hint_gives_its_bot_the_notes_of_the_cards_in_play_alone():
    class Listening:
        def guess(self, request, rng):
            return {"guesses": [*request.about]}

    bot = WithNotes(Listening(), {"HEDWIG": "snowy owl", "wand": "stick"})
    request = GuessRequest(board=["ship", "hedwig"], clue="bird", number=1)
    assert ask(bot, request).guesses == ("hedwig",)


def test_hint_offers_the_language_of_a_board(file):
    board = file("ours: Hund, Katze, Apfel\ntheirs: Tisch")
    assert "Add --language de." in run("hint", board).stdout
    assert "--language" not in run("hint", board, "--language", "de").stdout
