"""Codenames on other grids: pictures, family, and any that is added as data."""

import unicodedata
from collections import Counter

import pytest

from cluesmith.engine import Game, GiveClue, Guess, IllegalClue, InputError, deal
from cluesmith.engine.cards import face_of, shipped_deck
from cluesmith.engine.rules import GAMES, all_variants


@pytest.mark.parametrize(
    ("variant", "grid", "counts"),
    [("pictures", (5, 4), [8, 7, 4, 1]), ("family", (4, 4), [6, 5, 5, 0])],
)
def test_an_edition_has_its_grid_and_key(variant, grid, counts):
    for seed in range(6):
        setup = deal("codenames", variant, seed=seed)
        key = Counter(setup.key)
        assert [key[side] for side in (*setup.teams, "bystander", "assassin")] == counts
        assert (setup.facts.grid.columns, setup.facts.grid.rows) == grid


def test_a_deck_too_small_for_the_grid_is_refused_with_the_count():
    with pytest.raises(InputError, match="needs 16 words, but there are only 15"):
        deal("codenames", "family", words=[f"card{letter}" for letter in "abcdefghijklmno"])


def test_a_clue_may_name_what_is_pictured_but_is_still_one_word():
    game = Game.start(deal("codenames", "pictures", seed=1))
    spymaster, card = game.waiting[0], game.setup.words[0]
    with pytest.raises(IllegalClue, match="more than one word"):
        game.play(spymaster, GiveClue(" ".join(face_of(card).things), 1))
    game = game.play(spymaster, GiveClue(face_of(card).things[1], 1))
    assert game.play(game.waiting[0], Guess(card)).state.covered == {0}


def test_every_picture_is_two_wide_emoji_with_their_names():
    faces = [face_of(card) for card in shipped_deck("pictures")]
    assert len({frozenset(face.things) for face in faces}) == len(faces) >= 200
    for face in faces:
        assert [unicodedata.east_asian_width(emoji) for emoji in face.emoji] == ["W", "W"]
    assert face_of("ice cream") is face_of("# two words") is None


def test_no_two_games_share_a_variants_name():
    assert len(all_variants()) == sum(len(rules.variants) for rules in GAMES.values())
