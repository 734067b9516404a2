"""What `default` does in Decrypto, in positions where a good player's choice is plain."""

from random import Random

import numpy as np
import pytest

from cluesmith.agents import make_agent, respond
from cluesmith.engine import deal

KEYWORDS = ["tiger", "piano", "lemon", "moon"]
NOTES = [
    {"code": [1, 2, 3], "clues": ["stripes", "keys", "sour"]},
    {"code": [4, 1, 2], "clues": ["crater", "Bengal", "Chopin"]},
    {"code": [3, 4, 1], "clues": ["meringue", "werewolf", "roar"]},
]


def answer(ask, spec="default", block=(), **fields):
    given = respond(make_agent(spec, block=block), {"ask": ask, **fields})
    assert "error" not in given, given
    return given


@pytest.mark.parametrize("spec", ["default", "cosine"])
def test_a_block_list_holds(spec):
    clues = answer("encrypt", spec, keywords=KEYWORDS, code=[1, 2, 3])["clues"]
    assert not {*clues} & {
        *answer("encrypt", spec, block=clues, keywords=KEYWORDS, code=[1, 2, 3])["clues"]
    }


def test_the_decoder_reads_an_unknown_keyword_from_its_earlier_clues():
    keywords = ["zzqx", "piano", "lemon", "xqzzv"]
    decode = answer(
        "decode", keywords=keywords, clues=["astronaut", "concert", "leopard"], history=NOTES
    )
    assert decode["code"] == [4, 2, 1]
    assert sum(scored["p"] for scored in decode["ranking"]) == pytest.approx(1, abs=1e-3)


def test_the_interceptor_names_keywords_and_what_gave_a_clue_away():
    caught = answer("intercept", clues=["lime", "Beethoven", "Apollo 11"], history=NOTES)
    assert caught["code"] == [3, 2, 4]
    assert {"clue": "Beethoven", "slot": 2, "earlier": "Chopin"} in caught["tells"]
    assert answer("keywords", history=NOTES)["keywords"] == KEYWORDS
    deck = ["Lion", "Organ", "Lime", "Planet", "Desk"]
    assert answer("keywords", history=NOTES, deck=deck)["keywords"] == deck[:4]


def test_the_encryptor_varies_with_the_seed():
    sent = {
        tuple(answer("encrypt", keywords=KEYWORDS, code=[3, 1, 4], seed=seed)["clues"])
        for seed in range(10)
    }
    assert len(sent) >= 5


def test_the_encryptor_is_decoded_and_is_harder_to_intercept_than_the_baseline():
    def fates(spec):
        decoded = caught = 0
        for seed in range(6):
            setup, history = deal("decrypto", "three-player", seed=seed), []
            for code in setup.codes[0]:
                seen = {"keywords": setup.keywords[0], "history": history}
                clues = answer(
                    "encrypt", spec, code=code, seed=Random(seed).getrandbits(32), **seen
                )["clues"]
                decoded += answer("decode", clues=clues, **seen)["code"] == list(code)
                caught += answer("intercept", clues=clues, history=history)["code"] == list(code)
                history.append({"code": code, "clues": clues})
        return decoded, caught

    (decoded, caught), (_, baseline_caught) = fates("default"), fates("cosine")
    assert decoded >= 28
    assert caught < baseline_caught * 0.7


def test_the_encryptor_guards_against_the_token_that_would_end_the_game():
    def mean_risk(tokens):
        sent = [
            answer("encrypt", keywords=KEYWORDS, code=c, history=NOTES, tokens=tokens)
            for c in ([1, 2, 3], [4, 3, 2], [2, 4, 1], [3, 1, 4])
        ]
        return np.mean([each["p_intercepted"] for each in sent])

    assert mean_risk({"opponent": {"interceptions": 1}}) < mean_risk(
        {"own": {"miscommunications": 1}}
    )
