"""What a party does by mistake or by chance, played over the wire."""

import json

import pytest

from cluesmith.app.web.addresses import likeliest_first
from cluesmith.app.web.limits import Limits

from .wire import DECRYPTO_PLACES, DUET_PLACES, codenames_table, three_clues

PENALTIES = {"policy": "penalise"}


def leave(person, witness):
    person.socket.close()
    witness.until(lambda state: not all(member["present"] for member in state["members"]))


def test_a_seat_that_a_bot_stands_in_for_is_kept_until_the_host_frees_it(site):
    ada, bo, cy = site.seat("decrypto", "white agent", "black agent", "black agent")
    chair, watcher = cy.chair["id"], site.join(ada.room, "Di")
    cy.do("stand-in", chair=chair)
    assert "someone away" in ada.refused("clear", chair=chair)
    leave(cy, ada)
    assert watcher.refused("take-over", chair=chair) == "Someone has that seat."
    assert "Only the host" in bo.refused("clear", chair=chair)
    ada.do("clear", chair=chair)
    watcher.do("take-over", chair=chair)


@pytest.mark.parametrize("next_game", ["rematch", "lobby"])
def test_a_bot_stands_in_for_one_game(site, next_game):
    ada, bo = site.seat("duet", *DUET_PLACES)
    bo.do("stand-in", chair=bo.chair["id"])
    ada.play("forfeit")
    ada.do(next_game)
    assert bo.sync().chair["bot"] is None


def test_trying_a_variant_says_whom_it_unseats_and_loses_no_seat(site):
    ada, bo = site.seat("codenames", "red spymaster", "blue spymaster")
    ada.do("lobby")
    before = sorted(ada.state["chairs"], key=lambda chair: chair["id"])
    ada.configure(variant="co-op")
    assert ada.state["unseated"] == [bo.state["you"]]
    assert ada.state["notices"][-1]["text"] == "Guest 1 has no seat in this variant."
    ada.configure(game="duet", variant="duet")
    ada.configure(game="codenames", variant="classic")
    assert sorted(ada.state["chairs"], key=lambda chair: chair["id"]) == before
    assert ada.state["unseated"] == []


def test_a_smaller_team_drops_its_bots_before_its_people(site):
    ada = site.open_room("decrypto")
    ada.do("fill")
    ada.do("sit", team="white", role="agent")
    ada.configure(variant="three-player")
    assert ada.chair["team"] == "white"


def test_the_timer_waits_for_an_appeal_and_the_guessers_hear_nothing(site):
    spymaster, guesser, rival, *_ = codenames_table(site, timer=3)
    first_deadline = guesser.state["deadline"]
    guesser.heard.clear()
    spymaster.play("clue", clue="zq zx", number=1, insist=True)
    later, _ = site.seat("duet", *DUET_PLACES, timer=3)
    later.until(lambda state: state["view"]["history"])  # Its timer began later, and has run out.
    assert (rival.sync().view["phase"], rival.state["deadline"]) == ("appeal", None)
    assert {json.loads(frame)["type"] for frame in guesser.sync().heard} == {"time"}
    rival.play("allow", allowed=False)
    assert rival.state["deadline"] > first_deadline + 3
    assert guesser.until(lambda state: state["view"]["history"])["view"]["history"][0]["timed_out"]


def test_clues_that_the_timer_sent_are_in_the_story(site):
    ada, *_ = site.seat("decrypto", *DECRYPTO_PLACES, timer=2)
    ada.draft("zqa", ada.view["keywords"]["white"][0], "zqc")
    ada.until(lambda state: state["view"]["current"])
    ada.play("forfeit")
    assert [step["events"] for step in ada.state["story"]["steps"][:2]] == [
        ['White\'s clues go out as "zqa", (blank), "zqc".'],
        ["Black's clues go out as (blank), (blank), (blank)."],
    ]


def test_insisting_does_not_escape_a_penalty_and_none_is_taken_unasked(site):
    ada, _ = site.seat("duet", *DUET_PLACES, options=PENALTIES)
    move = ada.move("clue", clue="zq zx", number=1, insist=True)
    assert "not sent" in ada.refused("play", **move, accepts_penalty=False)
    ada.do("play", **move)
    assert ada.view["history"][0]["illegal"]

    ada, _, cy, _ = site.seat("decrypto", *DECRYPTO_PLACES, options=PENALTIES)
    cy.do("play", **cy.move("transmit", clues=three_clues()), accepts_penalty=False)
    clues = ["zqa", "zqa", "zqb"]
    assert ada.draft(*clues)[0]["allowable"]
    ada.play("transmit", clues=clues, insist=True)
    assert ada.view["current"]["illegal"]


@pytest.mark.parametrize(
    ("game", "place", "settings", "clues"),
    [
        ("codenames", "red spymaster", {"variant": "co-op"}, ["zqzqzq"]),
        ("duet", "north player", {}, ["zqzqzq"]),
        ("decrypto", "white agent", {}, ["zqzqzq", "ocean", ""]),
    ],
)
def test_a_clue_that_the_bot_cannot_read_is_named_as_it_is_typed(
    site, game, place, settings, clues
):
    (ada,) = site.seat(game, place, **settings)
    ada.draft(*clues)
    while (message := ada.hear())["type"] != "unread":
        pass
    assert message["words"] == [["zqzqzq"], [], []][: len(clues)]


def test_a_class_behind_one_address_can_play_three_games_and_type_at_once(own_site):
    stated = Limits()
    site = own_site(new_games=stated.new_games, requests=stated.requests)
    for _ in range(30 * 3):
        game = site.post("practice")["id"]
        for clue in ("w", "wa", "wave"):
            site.post(f"practice/{game}/check", clues=[clue, "", ""])


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        (("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.23")),
        (("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "172.20.10.4")),
        (("vEthernet (WSL)", "192.168.80.5"), ("Wi-Fi", "192.168.1.7")),
        (("bridge100", "192.168.64.1"), ("en0", "192.168.1.7")),
        (("utun3", "10.8.0.6"), ("en0", "172.16.4.9")),
        (("docker0", "172.17.0.1"), ("wlan0", "10.42.0.1")),
    ],
)
def test_a_real_network_comes_before_a_virtual_one(virtual, real):
    assert likeliest_first([virtual, real]) == [real[1], virtual[1]]


def test_an_invitation_offers_each_address_except_through_a_proxy(own_site):
    first, second = links = ["http://192.0.2.7:8000/", "http://198.51.100.1:8000/"]
    site = own_site(network_links=links)
    room = site.open_room("duet").room

    def offered(host):
        answer = site.http.get(f"api/rooms/{room}/invitation", headers={"Host": host}).json()
        return [
            link.removesuffix(f"r/{room}") for link in (answer["link"], *answer.get("others", ()))
        ]

    assert offered("localhost:8000") == [first, second]
    assert offered("198.51.100.1:8000") == [second, first]
    assert offered("games.example") == ["http://games.example/"]
    assert len({site.http.get(f"api/rooms/{room}/qr.svg?choice={n}").text for n in (0, 1)}) == 2
