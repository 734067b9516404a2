import json

import pytest
from typer.testing import CliRunner

from cluesmith.app.cli import app
from cluesmith.engine import CluesmithError, read_words

CARDS = [f"card{letter}{other}" for letter in "abcde" for other in "abcdef"]


def asked(call):
    return json.loads(call["messages"][0]["content"].splitlines()[-1])


def describe(call):
    notes = {card.upper(): f'a "{card}",\nx = y' for card in asked(call) if card != "cardab"}
    return f"Here you are:\n```json\n{json.dumps(notes)}\n```"


@pytest.fixture
def notes(chat, tmp_path):
    chat.model = describe
    (tmp_path / "deck.txt").write_text("\n".join(["hedwig = snowy owl", *CARDS]))

    def run(out):
        words = ["notes", tmp_path / "deck.txt", "--agent", chat.spec, "--out", tmp_path / out]
        return CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)

    return run


@pytest.mark.parametrize("out", ["noted.txt", "noted.json"])
def test_the_missing_notes_go_into_a_new_file(notes, chat, tmp_path, out):
    assert "gave none for CARDAB" in notes(out).stdout
    deck = read_words(tmp_path / out)
    assert deck == ("hedwig", *CARDS) and len(deck.about) == 30
    assert (deck.about["hedwig"], deck.about["cardaa"]) == ("snowy owl", "a 'cardaa', x y")
    assert [*map(asked, chat.calls)] == [CARDS[:25], ["cardab"], CARDS[25:]]


@pytest.mark.parametrize(
    ("out", "cause"), [("deck.txt", "exists"), ("a.xlsx", ".json"), ("no/a.txt", "folder")]
)
def test_a_file_that_cannot_be_written_costs_no_call(notes, chat, out, cause):
    with pytest.raises(CluesmithError, match=cause):
        notes(out)
    assert not chat.calls


def test_notes_that_were_paid_for_outlive_a_failure(notes, chat, tmp_path):
    chat.script = [json.dumps(dict.fromkeys(CARDS, "a thing")), (401, {})]
    with pytest.raises(CluesmithError, match="401"):
        notes("noted.txt")
    assert len(read_words(tmp_path / "noted.txt").about) == 26


@pytest.mark.parametrize(
    ("cards", "language"), [("Katze, Apfel, Stuhl", "German"), ("выдра, фонарь", "English")]
)
def test_notes_are_asked_for_in_the_language_that_bots_will_read(
    notes, chat, tmp_path, cards, language
):
    (tmp_path / "deck.txt").write_text(cards, "utf-8")
    notes("noted.txt")
    assert f"Write in {language}," in chat.calls[0]["messages"][0]["content"]
