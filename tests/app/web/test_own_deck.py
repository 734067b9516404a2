"""A host's own words in a room."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from cluesmith.app.web.rooms import own_deck
from cluesmith.engine import default_deck

from .test_past_games import SAMPLES, stored
from .wire import Person

CARDS = default_deck()[:75]
NOTED = "".join(f"{card} = note on {card}\n" for card in CARDS)


def words(site, person, body=None, **choices):
    method, token = "GET" if body is None else "POST", {"Authorization": f"Bearer {person.token}"}
    address = f"api/rooms/{person.room}/words"
    return site.http.request(method, address, content=body, params=choices, headers=token)


def lobby(site, game="codenames", deck="own"):
    host = site.open_room(game)
    host.configure(deck=deck)
    host.do("sit", **{name: host.state["places"][0][name] for name in ("team", "role")})
    host.do("fill")
    return host


def dealt(host):
    host.do("start")
    cards = [card["word"] for card in host.view["cards"]]
    host.do("lobby")
    return cards


def test_the_host_alone_uploads_and_sees_the_cards_as_read(site):
    host = lobby(site)
    guest = site.join(host.room, "Bo")
    assert words(site, host, "яблоко\r\nгруша\r\nмосква\r\notter".encode("cp1251")).json()["read"]
    shown = words(site, host).json()
    assert shown["cards"] == [*shown["unknown"], "otter"] == ["яблоко", "груша", "москва", "otter"]
    assert [words(site, guest, body).status_code for body in (None, "cat")] == [403, 403]
    guest.refused("note", card="otter", text="swims")
    assert "limit is 300" in host.refused("note", card="otter", text="a" * 301)
    assert "not among" in host.refused("note", card="eel", text="swims")
    host.do("note", card="OTTER", text="swims")
    assert words(site, host).json()["about"] == {"otter": "swims"}
    assert "яблоко" not in "".join(guest.sync().heard)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("x" * 41, "over 40 characters"),
        ("a\n" * 150_001, "at most 300,000 bytes"),
        ("".join(f"w{n} = {'a' * 300}\n" for n in range(501)), "150,000 characters of notes"),
        (json.dumps({"Home": ["cat"], "Work": ["pen"]}), "2 packs"),
    ],
    ids=["card", "file", "notes", "packs"],
)
def test_refused_words_never_let_the_earlier_ones_be_dealt_unasked(site, body, cause):
    host = lobby(site)
    host.do("words", text=NOTED)
    assert not words(site, host, body).json()["read"]
    assert cause in host.sync().state["unread_words"]["reason"]
    assert "could not be read" in host.refused("start")
    host.do("keep-words")
    assert set(dealt(host)) < set(CARDS)
    host.refused("words", text="x" * 41)
    assert "could not be read" in host.refused("start")


def test_a_slow_list_holds_up_no_room(site, monkeypatch):
    reading, go_on, read = Event(), Event(), own_deck.read
    monkeypatch.setattr(own_deck, "read", lambda *a: (reading.set(), go_on.wait(60), read(*a))[2])
    host, other = lobby(site), lobby(site)
    with ThreadPoolExecutor() as pool:
        pasted = pool.submit(host.do, "words", text=NOTED)
        assert reading.wait(30)
        other.configure(timer=30)
        assert not pasted.done()
        go_on.set()
    assert host.state["own_word_count"] == 75


@pytest.mark.parametrize(("deck", "games"), [("own", 3), ("mixed", 2), ("standard", 12)])
def test_no_card_returns_until_the_deck_is_spent_even_after_a_restart(own_site, deck, games):
    site = own_site()
    host = lobby(site, deck=deck)
    host.do("words", text=NOTED)
    cards = dealt(host)
    site.stop()
    host = Person(own_site(), host.room, host.token)
    for _ in range(games - 1):
        cards += dealt(host)
    assert len(set(cards)) == 25 * games
    host.do("start")
    own = {card["word"] for card in host.view["cards"]} & set(CARDS) if deck == "own" else set()
    assert all(host.view["about"][card] == f"note on {card}" for card in own)


def test_in_decrypto_only_a_keywords_team_is_sent_its_note(site):
    host = lobby(site, "decrypto")
    watcher = site.join(host.room, "Bo")
    host.do("words", text=NOTED)
    host.do("start")
    (ours,) = host.view["keywords"].values()
    assert host.view["about"] == {card: f"note on {card}" for card in ours}
    assert "note on" not in "".join(watcher.sync().heard)
    assert words(site, host).status_code == 409


def test_a_stored_room_keeps_its_notes_its_refusal_and_its_dealt_cards(own_site, tmp_path):
    stored(tmp_path, sample := (SAMPLES / "rooms-v2-own-deck.sql").read_text("utf-8"))
    host = Person(own_site(idle_seconds=float("inf")), "noted", "sample-token")
    assert "could not be read" in host.refused("start")
    host.do("keep-words")
    host.do("start")
    earlier = json.loads(re.search(r'"dealt":(\[.*?\])', sample)[1])
    assert len(earlier) == len(host.view["about"]) == 25
    assert set(earlier).isdisjoint(host.view["about"])
