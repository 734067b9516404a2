"""Bots' levels in a room, and what a room tells its bots of earlier games."""

from queue import Queue

import pytest

from .wire import PATIENCE, nonsense


def levels(person):
    return [chair["level"] for chair in person.sync().state["chairs"] if chair["bot"]]


class Spymaster:
    """Reports each request for a clue, with the spec that it was made from."""

    def __init__(self, spec, asked):
        self.spec, self.asked = spec, asked

    def clue(self, request, rng):
        self.asked.put((self.spec, request))
        return {"clue": nonsense(), "number": 2}


@pytest.fixture
def spied(own_site):
    """Ada guesses for a bot spymaster, in single-team."""
    asked = Queue()
    site = own_site(make=lambda spec: Spymaster(spec, asked))
    (ada,) = site.seat("codenames", "red guesser", variant="single-team")
    return site, ada, lambda: asked.get(timeout=PATIENCE)


def guess_and_lose(person, request, right):
    person.until(lambda state: state["your_move"])
    for word in (*request.own[:right], *request.assassin):
        person.play("guess", word=word)


def deal_again(host):
    host.do("lobby")
    host.do("start")


@pytest.mark.parametrize(
    ("game", "place", "expected"),
    [
        ("codenames", "red guesser", ["expert", "normal", "normal"]),
        ("decrypto", "black agent", ["normal", "normal", "expert"]),
        ("duet", "south player", ["expert"]),
    ],
)
def test_a_bot_is_an_expert_beside_people_and_normal_against_them(site, game, place, expected):
    host = site.open_room(game)
    team, role = place.split()
    host.do("sit", team=team, role=role)
    host.do("fill")
    assert levels(host) == expected
    host.do("stand")
    assert set(levels(host)) == {"expert"}


def test_only_the_host_changes_a_level_and_only_a_bots(site):
    host, guest = site.seat("codenames", "red spymaster", "blue spymaster")
    bot = next(chair["id"] for chair in host.state["chairs"] if chair["bot"])
    assert "Only the host" in guest.refused("level", chair=bot, level="easy")
    assert "Only a bot" in host.refused("level", chair=guest.chair["id"], level="easy")
    assert "'easy', 'normal' or 'expert'" in host.refused("level", chair=bot, level="hard")
    host.do("level", chair=bot, level="easy")
    assert levels(guest) == ["easy", "expert"]
    assert guest.state["notices"][-1]["text"].endswith("now plays at the easy level.")
    host.play("forfeit")
    host.do("rematch")  # The bot moves to another chair, and its level goes with it.
    assert {(c["role"], c["level"]) for c in host.state["chairs"] if c["team"] == "red"} == {
        ("spymaster", "easy"),
        ("guesser", None),
    }


def test_a_bots_level_reaches_the_agent(spied):
    _, ada, next_request = spied
    assert next_request()[0] == "default,level=expert,style=balanced"
    ada.do("lobby")
    ada.do("level", chair=next(c["id"] for c in ada.state["chairs"] if c["bot"]), level="easy")
    ada.do("start")
    assert next_request()[0] == "default,level=easy,style=balanced"


def test_a_bot_spymaster_hears_how_its_partners_fared_until_they_change(spied):
    site, ada, next_request = spied
    for right, recalled in ((2, None), (0, {"right": 2, "wrong": 1})):
        _, request = next_request()
        assert (request.partner and request.partner.to_json()) == recalled
        guess_and_lose(ada, request, right)
        deal_again(ada)
    assert next_request()[1].partner.to_json() == {"right": 2, "wrong": 2}
    site.join(ada.room, "Bo").do("sit", team="red", role="guesser")
    deal_again(ada)
    assert next_request()[1].partner is None


def test_guesses_at_a_persons_clues_are_not_held_against_the_team(own_site):
    asked = Queue()

    class Bot(Spymaster):
        def guess(self, request, rng):
            return {"guesses": assassin}

    (ada,) = own_site(make=lambda spec: Bot(spec, asked)).seat(
        "codenames", "red guesser", variant="single-team"
    )
    guess_and_lose(ada, asked.get(timeout=PATIENCE)[1], right=1)
    ada.do("rematch")
    assassin = ada.cards("assassin")
    ada.play("clue", clue=nonsense(), number=1)
    ada.until(lambda state: state["story"])
    ada.do("rematch")
    assert asked.get(timeout=PATIENCE)[1].partner.to_json() == {"right": 1, "wrong": 1}
