"""What `default` does in Decrypto, in positions where a good player's choice is plain."""

from functools import cache

import numpy as np
import pytest

from cluesmith.agents import EncryptRequest, make_agent, respond
from cluesmith.agents.planning.decrypto.settings import DecryptoSettings
from cluesmith.agents.planning.decrypto.stakes import stakes_of
from cluesmith.agents.specs import LEVELS
from cluesmith.engine import deal, judge_decrypto_clue
from cluesmith.engine.codes import format_code
from cluesmith.engine.rules import GAMES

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
    huge = [f"{word} {number}" for number in range(3000) for word in ("desk", "form")] + deck
    assert answer("keywords", history=NOTES, deck=huge)["keywords"] == deck[:4]


def test_the_encryptor_varies_with_the_seed():
    sent = {
        tuple(answer("encrypt", keywords=KEYWORDS, code=[3, 1, 4], seed=seed)["clues"])
        for seed in range(10)
    }
    assert len(sent) >= 5


@cache
def rounds_sent(spec):
    """Each round of six games: the keywords, the earlier rounds, the code and the clues."""
    rounds = []
    for seed in range(6):
        setup, history = deal("decrypto", "three-player", seed=seed), []
        for code in map(list, setup.codes[0]):
            known = {"keywords": setup.keywords[0], "history": history, "code": code}
            clues = answer("encrypt", spec, seed=seed, **known)["clues"]
            rounds.append(known | {"clues": clues})
            history = [*history, {"code": code, "clues": clues}]
    return rounds


def right(ask, encryptor, reader="default"):
    rounds = enumerate(rounds_sent(encryptor))
    return sum(answer(ask, reader, seed=n, **sent)["code"] == sent["code"] for n, sent in rounds)


def test_the_encryptor_is_decoded_and_is_harder_to_intercept_than_the_baseline():
    assert right("decode", "default") >= 28
    assert right("intercept", "default") < right("intercept", "cosine") * 0.5


@pytest.mark.parametrize("level", LEVELS)
def test_at_every_level_a_clue_is_seen_in_its_keyword_and_in_no_other(level):
    listener = make_agent("default").listener
    for sent in rounds_sent(f"default,level={level}"):
        for clue, digit in zip(sent["clues"], sent["code"], strict=True):
            seen = listener.seen([clue], sent["keywords"])[0].tolist()
            assert seen.pop(digit - 1) > 0.6, clue
            assert max(seen) < 0.5, clue


def test_weaker_levels_give_more_away_and_catch_less():
    easy, normal, expert = (f"default,level={level}" for level in LEVELS)
    assert right("intercept", easy) > right("intercept", normal) > right("intercept", expert)
    assert right("intercept", easy, easy) < right("intercept", easy, expert)


@pytest.mark.parametrize("level", LEVELS)
def test_reasons_describe_the_guess_that_was_made(level):
    spec, guesses = f"default,level={level}", set()
    for seed in range(30):
        asked = {"clues": ["orange", "sonata", "night"], "history": NOTES[:2], "seed": seed}
        caught = answer("intercept", spec, **asked)
        slots = dict(zip(asked["clues"], caught["code"], strict=True))
        assert all(tell["slot"] == slots[tell["clue"]] for tell in caught["tells"])
        assert format_code(caught["code"]) in caught["why"]
        assert ("hunch" in caught["why"]) == (caught["code"] != caught["ranking"][0]["code"])
        decoded = answer("decode", spec, keywords=KEYWORDS, **asked)
        assert f"'orange' for {KEYWORDS[decoded['code'][0] - 1].upper()}" in decoded["why"]
        guesses.add(tuple(caught["code"]))
    assert (len(guesses) > 1) == (level != "expert")


def test_the_easy_interceptor_recalls_only_the_latest_clue_of_each_slot():
    other_past = [{"code": [1, 2, 3], "clues": ["anchor", "tulip", "lawyer"]}, *NOTES[1:]]

    def forgets(spec):
        asked = {"clues": ["lime", "Beethoven", "cub"]}
        first, second = (answer("intercept", spec, history=h, **asked) for h in (NOTES, other_past))
        return first["ranking"] == second["ranking"]

    assert forgets("default,level=easy")
    assert not forgets("default,level=normal")


def test_the_interceptor_thinks_of_abstract_keywords():
    history = [
        {"code": [1, 2, 3], "clues": ["price", "defeat", "origin"]},
        {"code": [1, 2, 3], "clues": ["morals", "grief", "citation"]},
        {"code": [1, 2, 3], "clues": ["variable", "profit", "river"]},
    ]
    assert answer("keywords", history=history)["keywords"][:3] == ["value", "loss", "source"]


def test_blank_and_unknown_clues_are_no_evidence():
    history = [{"code": [1, 2, 3], "clues": ["", "zzqx", " "]}]
    decoded = answer("decode", keywords=KEYWORDS, clues=["", "xqzzv", ""], history=history)
    assert len({scored["p"] for scored in decoded["ranking"]}) == 1
    assert answer("intercept", clues=["", "Beethoven", "xqzzv"], history=NOTES)["code"][1] == 2


def stakes(**fields):
    request = EncryptRequest(keywords=KEYWORDS, code=[1, 2, 3], **fields)
    return stakes_of(request, DecryptoSettings.shipped())


def test_a_token_weighs_what_it_does_to_the_chance_of_winning():
    even = stakes(round=4)
    assert stakes(round=4, tokens={"own": {"miscommunications": 1}}).misread > even.misread
    assert stakes(round=4, tokens={"opponent": {"interceptions": 1}}).misread < even.misread
    assert stakes(round=1).interception == 0 < stakes(round=1, variant="benchmark").interception
    assert stakes(round=1).leak > even.leak > stakes(round=8).leak == 0
    # Where tokens add up, either kind is the last.
    last = stakes(round=5, variant="three-player", tokens={"own": {"miscommunications": 1}})
    assert last.leak == 0
    assert last.misread == pytest.approx(1, abs=0.25)


@pytest.mark.parametrize("variant", GAMES["decrypto"].variants)
def test_a_position_beyond_the_end_of_a_game_still_gets_clues(variant):
    many = {"interceptions": 9, "miscommunications": 9}
    position = {"variant": variant, "round": 200, "tokens": {"own": many, "opponent": many}}
    assert len(answer("encrypt", keywords=KEYWORDS, code=[1, 2, 3], **position)["clues"]) == 3


def test_a_partner_who_has_misread_gets_plainer_clues():
    listener = make_agent("default").listener

    def plainness(partner):
        total = 0
        for sent in rounds_sent("default")[:10]:
            clues = answer("encrypt", partner=partner, **sent)["clues"]
            total += listener.seen(clues, [sent["keywords"][d - 1] for d in sent["code"]]).trace()
        return total

    assert plainness({"wrong": 6}) > plainness({"right": 6})


def test_the_encryptor_goes_further_afield_when_every_near_clue_is_spent():
    listener = make_agent("default").listener
    used = [listener.clues[at] for at in np.argsort(-listener.clue_strengths(["tiger"])[0])[:500]]
    clues = answer("encrypt", keywords=KEYWORDS, code=[1, 2, 3], used=used)["clues"]
    assert all(judge_decrypto_clue(clue, KEYWORDS, used=used).legal for clue in clues)


def test_a_bold_encryptor_takes_more_risk_with_its_teammate_than_a_cautious_one():
    def risk(style):
        sent = (answer("encrypt", f"default,style={style}", **s) for s in rounds_sent("default"))
        return sum(1 - each["p_decoded"] for each in sent)

    assert risk("cautious") < risk("bold")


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


def test_the_encryptor_may_give_a_phrase_but_none_that_holds_a_keyword_or_a_blocked_word():
    keywords, words = ["snowman", "chimney", "piano", "lemon"], make_agent("default").listener.clues
    nearest = make_agent("default").listener.clue_strengths(keywords).max(axis=0).argsort()[-1500:]

    def given(block):
        asked = {"keywords": keywords, "code": [1, 2, 4], "used": [words[at] for at in nearest]}
        return {
            c for n in range(4) for c in answer("encrypt", block=block, seed=n, **asked)["clues"]
        }

    phrases = [clue for clue in given(()) if " " in clue]
    assert phrases
    assert all(judge_decrypto_clue(clue, keywords).legal for clue in phrases)
    assert given([phrase.split()[-1] for phrase in phrases]).isdisjoint(phrases)
    assert given(phrases).isdisjoint(phrases)
