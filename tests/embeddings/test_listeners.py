import numpy as np
import pytest

from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.judge import labelled_cards, labels_of
from cluesmith.embeddings.lexicon_listener import listener_of
from cluesmith.embeddings.picture_listener import PictureListener


@pytest.fixture
def listener():
    return listener_of(load_lexicon())


@pytest.mark.parametrize(
    ("card", "indirect", "noise"),
    [("spine", "cactus", "spleen"), ("bark", "tree", "janitor"), ("Giant", "beanstalk", "janitor")],
)
def test_the_judge_tells_an_indirect_link_from_noise(listener, card, indirect, noise):
    seen = listener.seen([indirect, noise], [card])[:, 0]
    assert seen[0] > 0.7 > 0.55 > seen[1]


def test_the_judge_also_knows_cards_that_have_no_labels(listener):
    assert "walrus" not in labelled_cards() or "tuba" not in labelled_cards()
    seen = listener.seen(["tusk", "brass"], ["walrus", "tuba"])
    assert ((seen > 0.7) == np.eye(2)).all()


def test_nonsense_has_no_link(listener):
    seen = listener.seen(["zzqx", "ocean"], ["whale", "xqzzv"])
    assert seen[1, 0] > 0.7
    assert np.count_nonzero(seen) == 1
    assert listener.seen([], ["whale"]).shape == (0, 1)


def test_every_label_parses():
    assert sum(len(labels_of(card)) for card in labelled_cards()) > 20_000


def test_a_picture_is_heard_as_either_of_its_things(listener):
    pictures, cards = PictureListener(listener), ["🐙🎸 octopus guitar", "moon"]
    clues = ["tentacle", "strum"]
    for heard, plain in ((pictures.strengths, listener.strengths), (pictures.seen, listener.seen)):
        assert heard(clues, cards)[:, 0] == pytest.approx(
            plain(clues, ["octopus", "guitar"]).diagonal(), abs=1e-3
        )
        assert heard(clues, cards)[:, 1] == pytest.approx(plain(clues, ["moon"])[:, 0], abs=1e-3)
    assert pictures.clue_strengths(cards)[0, listener.clues.index("strum")] > 5
    assert pictures.unknown([], cards) is None
