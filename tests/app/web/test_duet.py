"""Duet in a room, played over the wire."""

import time

import pytest

from .wire import DUET_PLACES, Person, ScriptedPartner, nonsense


def with_a_bot(own_site, **options):
    bot = ScriptedPartner()
    site = own_site(make=lambda spec: bot, **options)
    made = site.post("rooms", game="duet", name="Ada", start=True)
    return Person(site, made["room"], made["token"]), bot


def to_sudden_death(ada, bot, unsure):
    bot.passes, bot.unsure, bot.plan = True, unsure, ada.cards("agent")
    ada.play("pass")
    ada.until(lambda state: state["view"]["sudden_death"])


def test_a_room_can_open_already_dealt_and_its_bot_lets_the_person_begin(own_site):
    ada, _ = with_a_bot(own_site)
    assert ada.state["your_move"] == {"team": "north", "role": "spymaster"}
    assert [(c["person"], c["level"]) for c in ada.state["chairs"]] == [(1, None), (None, "expert")]
    ada.until(lambda state: state["bot_waits"])
    assert ada.state["progress"] == 0
    ada.tell(type="ask-bot", at=ada.state["at"])
    ada.until(lambda state: state["progress"])
    assert (ada.state["your_move"]["role"], ada.state["bot_waits"]) == ("guesser", False)


def test_two_groups_play_and_anyone_moves_for_their_side(site):
    ada, bo, cy, di = site.seat("duet", *DUET_PLACES * 2)
    assert ada.view["cards"] == cy.view["cards"] != bo.view["cards"] == di.view["cards"]
    late = ada.move("clue", clue=nonsense(), number=1)
    di.play("clue", clue=nonsense(), number=9)
    assert "moved on" in ada.refused("play", **late)
    assert bo.cannot("guess", word=bo.cards("agent")[0]) == "It is not your move."
    for at, word in enumerate(bo.cards("agent")):
        (ada, cy)[at % 2].play("guess", word=word)
    cy.play("clue", clue=nonsense(), number=6)
    for word in cy.cards("agent"):
        bo.play("guess", word=word)
    assert bo.view["outcome"] == {"winner": "both", "reason": "agents", "score": 23}
    di.sync().do("rematch")
    assert (di.chair["team"], di.view["agents_left"]) == ("south", 15)


def test_in_sudden_death_an_unsure_bot_waits_until_a_player_asks(own_site):
    ada, bot = with_a_bot(own_site)
    to_sudden_death(ada, bot, unsure=True)
    ada.until(lambda state: state["bot_waits"])
    ada.tell(type="ask-bot", at="an earlier moment")
    assert ada.sync().state["bot_waits"]
    assert ada.view["last_guesses"] == []
    ada.tell(type="ask-bot", at=ada.state["at"])
    ada.until(lambda state: state["view"]["last_guesses"] and state["bot_waits"])
    assert [guess["word"] for guess in ada.view["last_guesses"]] == bot.plan[:1]


def test_an_unsure_bot_guesses_once_the_person_has_nothing_left_to_find(own_site):
    ada, bot = with_a_bot(own_site)
    to_sudden_death(ada, bot, unsure=True)
    for word in bot.side["agent"]:
        ada.play("guess", word=word)
    assert ada.until(lambda state: state["story"])["view"]["outcome"]["winner"] == "both"


def test_a_sure_bot_guesses_unasked_but_at_its_pace(own_site):
    ada, bot = with_a_bot(own_site, pace=0.1)
    began = time.monotonic()
    to_sudden_death(ada, bot, unsure=False)
    ada.until(lambda state: state["view"]["last_guesses"])
    assert time.monotonic() - began >= 0.1 * (3 + 5)  # to pass, and then to guess


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"tokens": 40}, "tokens is a whole number from 6 to 12, not 40"),
        ({"tokens": 5}, "from 6 to 12, not 5"),
        ({"mistakes": -1}, "mistakes is a whole number from 0 to 12, not -1"),
    ],
)
def test_an_option_out_of_range_is_refused_with_its_range(site, options, error):
    host = site.open_room("duet")
    assert error in host.refused(
        "configure", settings=host.state["settings"] | {"options": options}
    )


def test_mistakes_and_an_upheld_challenge_cost_tokens(site):
    north, south = site.seat("duet", *DUET_PLACES, options={"tokens": 11, "mistakes": 0})
    north.play("clue", clue=nonsense(), number=1)
    south.play("challenge")
    north.play("ruling", upheld=True)
    assert north.view["tokens"] == 10
    south.play("guess", word=north.cards("bystander")[0])
    assert south.view["tokens"] == 8


def test_the_timer_spends_a_token_and_starts_again_after_a_pass(site):
    north, south = site.seat("duet", *DUET_PLACES, timer=60)
    deadline = north.state["deadline"]
    north.play("pass")
    assert north.state["deadline"] > deadline
    south.play("pass")
    assert south.state["deadline"] is None  # Sudden death is not timed.
    north, _ = site.seat("duet", *DUET_PLACES, timer=1)
    view = north.until(lambda state: state["view"]["history"])["view"]
    assert (view["history"][0]["timed_out"], view["tokens"]) == (True, 8)
