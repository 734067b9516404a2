import json
import pickle
from pathlib import Path
from random import Random

import pytest

from cluesmith.engine import (
    SPECTATOR,
    Deck,
    Forfeit,
    Game,
    InputError,
    Seat,
    deal,
    default_deck,
    dump_record,
    load_record,
)
from cluesmith.engine.decks import draw

DECK = Deck(default_deck(), {card.upper(): f" all about\n{card}" for card in default_deck()})
GAMES = ["codenames", "duet", "decrypto"]


def notes(cards):
    return {card: f"all about {card}" for card in cards}


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_and_its_record_keep_the_notes_of_the_dealt_cards(game):
    played = Game.start(deal(game, words=pickle.loads(pickle.dumps(DECK)), seed=1))
    assert played.setup.words == deal(game, seed=1).words
    assert played.setup.about == notes(played.setup.words)
    assert load_record(dump_record(played)) == played
    assert "about" not in json.loads(dump_record(Game.start(deal(game, seed=1))))["setup"]


@pytest.mark.parametrize("game", ["codenames", "duet"])
def test_everyone_sees_the_notes_of_a_board(game):
    played = Game.start(deal(game, about=DECK.about))
    setup = played.rules.for_people(played.setup)
    assert Game.start(setup).view(SPECTATOR).about == notes(setup.words)


def test_a_keywords_note_is_as_secret_as_the_keyword():
    game = Game.start(deal("decrypto", words=DECK))
    assert game.view(SPECTATOR).about == {}
    assert game.view(Seat("black", "decoder")).about == notes(game.setup.keywords[1])
    over = game.play(Seat("white", "decoder"), Forfeit())
    assert over.view(SPECTATOR).about == notes(game.setup.words)


def test_a_note_has_at_most_300_characters():
    assert Deck(["owl"], {"owl": "o" * 300}).about == {"owl": "o" * 300}
    with pytest.raises(InputError, match="OWL has 301 characters, and the limit is 300"):
        Deck(["owl"], {"owl": "o" * 301})


def test_stored_records_with_notes_replay_to_the_same_bytes():
    sample = Path(__file__).parents[1] / "samples" / "records-notes-v1.jsonl"
    for line in sample.read_text().splitlines():
        assert load_record(line).setup.about
        assert dump_record(load_record(line)) == line


def test_no_card_is_drawn_again_until_the_deck_is_spent():
    deck, dealt, hands = DECK[:110], ("another deck's",), []
    for _ in range(6):
        hand, dealt = draw(deck, 25, dealt, Random(1))
        hands.append(set(hand))
    assert [len(set().union(*hands[:games])) for games in (4, 5)] == [100, 110]
    assert all(len(hands[at] | hands[at + 1]) == 50 for at in range(5))
    assert dealt[0] == "another deck's"
