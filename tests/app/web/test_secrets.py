"""Reads every frame that each connection was sent, and looks for what it may not have."""

import json
import random
import re

import pytest

from cluesmith.agents import ask, make_agent
from cluesmith.engine import load_record
from cluesmith.engine.rules import GAMES

from .wire import (
    DECRYPTO_PLACES,
    DUET_PLACES,
    Person,
    ScriptedPartner,
    codenames_table,
    nonsense,
    three_clues,
)

REASONING = "PRIVATE-REASONING"


class Talkative:
    """A bot whose every answer has reasons that are easy to find."""

    def __getattr__(self, _):
        agent = make_agent("random")
        return lambda request, rng: ask(agent, request).model_copy(update={"why": REASONING})


def in_play(person):
    """The frames from before the game ended."""
    return [frame for frame in person.heard if not json.loads(frame).get("story")]


def values(data, name):
    """Every value under that name, at any depth."""
    if isinstance(data, dict):
        yield from ([data[name]] if name in data else [])
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from values(item, name)


def try_everything(person, site, words):
    """Reconnects, and provokes every kind of error."""
    person.socket.close()
    person.connect(site)
    person.cannot("cover", word=words[0])
    person.cannot("clue", clue=words[0], number=99)
    person.cannot("transmit", clues=[""])
    person.cannot("code", code=[1, 1, 1])
    person.cannot("keywords", keywords=words[:3])
    person.cannot("ruling", upheld=True)
    person.heard.append(site.http.get(f"api/rooms/{person.room}/record").text)


def test_nobody_but_a_spymaster_is_sent_the_key(site):
    spymaster, guesser, _, rivals_guesser, host = codenames_table(site)
    others = [guesser, rivals_guesser, site.join(host.room, "Spectator"), Person(site, host.room)]
    others.append(Person(site, host.room, token="a wrong token"))
    spymaster.play("clue", clue=nonsense(), number=2)
    guesser.play("guess", word=spymaster.cards(spymaster.chair["team"])[0])
    for person in others:
        try_everything(person, site, spymaster.cards("assassin") * 4)
    guesser.play("guess", word=spymaster.cards("assassin")[0])
    for person in others:
        frames = [json.loads(frame) for frame in in_play(person.sync())]
        cards = [card for board in values(frames, "cards") for card in board]
        assert any(card["covered"] for card in cards)
        assert all(card["covered"] or card["identity"] is None for card in cards)
        assert '"assassin"' not in json.dumps(frames).replace('"word": "assassin"', "")
        assert all(card["identity"] for card in person.view["cards"])  # now that it is over


def test_duet_sends_each_player_one_side_of_the_key_and_others_neither(site):
    north, south, ally = site.seat("duet", *DUET_PLACES, "north player")
    watchers = [site.join(north.room, "Spectator"), Person(site, north.room)]
    for giver, guesser in ((north, south), (south, ally)):
        giver.draft("zq zx")
        giver.play("clue", clue=nonsense(), number=1)
        guesser.play("guess", word=giver.cards("agent")[0])
        guesser.play("guess", word=giver.cards("bystander")[-1])
    north.play("pass")
    south.play("pass")
    for person in (north, south, ally, *watchers):
        try_everything(person, site, north.cards("assassin") * 2)
    south.play("guess", word=north.cards("assassin")[0])

    key = south.view["key"]
    sides = [key["north"], key["south"], key["north"], [None] * 25, [None] * 25]
    for person, side in zip((north, south, ally, *watchers), sides, strict=True):
        frames = [json.loads(frame) for frame in in_play(person.sync())]
        views = [frame["view"] for frame in frames if "view" in frame]
        assert views[-1]["sudden_death"]
        for view in views:
            assert [card["identity"] for card in view["cards"]] == side
            assert view["key"] == {}
            view.update(cards=[], history=[])  # Only the guesses made are in the history.
        assert not re.search('"(agent|bystander|assassin)"', json.dumps(frames))


def test_a_duet_bots_suggested_clue_reaches_only_its_own_side(own_site):
    site = own_site(make=lambda spec: ScriptedPartner())
    north, south = site.seat("duet", *DUET_PLACES)
    north.do("lobby")
    north.do("add-bot", team="north", role="player")
    north.do("start")
    advice = north.until(lambda state: state.get("advice"))["advice"]
    assert list(advice) == ["clue", "number"]
    assert advice["clue"] not in "".join(south.sync().heard)
    assert south.state["progress"] == 0


def test_who_has_seen_one_side_of_the_key_cannot_move_to_the_other(site):
    north, _ = site.seat("duet", *DUET_PLACES)
    assert "secrets" in north.refused("sit", team="south", role="player")
    site.join(north.room, "Cy").do("sit", team="south", role="player")
    notice = north.sync().state["notices"][-1]
    assert notice["text"] == "Cy took a seat on South, and now sees its side of the key."


def test_a_refused_clue_and_its_appeal_send_the_guessers_nothing_at_all(site):
    spymaster, guesser, rival, *_ = codenames_table(site)
    guesser.sync().heard.clear()
    spymaster.draft("zq zx")
    spymaster.cannot("clue", clue="zq zx", number=1)
    spymaster.play("clue", clue="zq zx", number=1, insist=True)
    guesser.sync()
    rival.play("allow", allowed=False)
    assert {json.loads(frame)["type"] for frame in guesser.sync().heard} == {"time"}


def test_decrypto_keeps_keywords_codes_unread_clues_and_locked_guesses(site):
    ada, bo, cy, di = people = site.seat(
        "decrypto", *DECRYPTO_PLACES, options={"policy": "penalise"}
    )
    screen = Person(site, ada.room)
    white, black = ada.view["keywords"]["white"], cy.view["keywords"]["black"]
    unread = three_clues()
    cy.play("transmit", clues=unread)
    assert ada.draft(*unread) == []  # A refusal would give Black's clues away.
    ada.play("transmit", clues=three_clues())
    for person in (*people, screen):
        try_everything(person, site, ["zq"] * 4)
    for person in (ada, bo, di, screen):
        assert unread[0] not in "".join(frame for frame in person.heard if '"verdict"' not in frame)
    for person in (bo, di, screen):
        assert not any(values([json.loads(frame) for frame in person.heard], "code"))
    bo.play("code", code=ada.view["code"])
    di.play("code", code=cy.view["code"])
    for writer in (bo, di):
        writer.play("transmit", clues=three_clues())
    ada.play("code", code=[1, 2, 3])
    for person in (cy, di, screen):
        assert person.sync().view["current"]["decoded"] is None
    for person, hidden in (
        (ada, black),
        (bo, black),
        (cy, white),
        (di, white),
        (screen, white + black),
    ):
        shown = values([json.loads(frame) for frame in person.sync().heard], "keywords")
        assert not any(set(words) & set(hidden) for teams in shown for words in teams.values())


def test_a_penalty_does_not_name_the_keyword_to_the_other_team(site):
    ada, bo, cy, _ = site.seat("decrypto", *DECRYPTO_PLACES, options={"policy": "penalise"})
    keyword = ada.view["keywords"]["white"][0]
    ada.play("transmit", clues=[f"zq {keyword}", nonsense(), nonsense()])
    cy.play("transmit", clues=three_clues())
    assert keyword.upper() in bo.sync().view["current"]["illegal"]
    assert cy.view["current"]["illegal"] == "an illegal clue"


@pytest.mark.parametrize("game", list(GAMES))
def test_bots_reasons_seeds_and_tokens_stay_off_the_wire(own_site, game):
    site = own_site(make=lambda spec: Talkative())
    host = site.open_room(game)
    host.do("words", text="zqalpha zqone, zqbeta, zqgamma, zqdelta")
    host.do("configure", settings=host.state["settings"] | {"deck": "mixed"})
    guest, screen = site.join(host.room, "Bo"), Person(site, host.room)
    host.do("fill")
    host.do("start")
    for person in (guest, screen):
        person.until(lambda state: state.get("story"))
        assert REASONING in person.heard[-1]
        assert any('"view"' in frame for frame in in_play(person))
        forbidden = [REASONING, host.token, guest.token]
        forbidden += [f'"{field}":' for field in ("fingerprint", "note", "setup", "seed", "key")]
        forbidden += ["zqalpha"] if game == "decrypto" else []
        sent = "".join(in_play(person)).replace('"key":{}', "")  # Duet's, empty until the end
        assert [secret for secret in forbidden if secret in sent] == []


def test_nobody_can_act_as_the_clock_or_name_a_seat(site):
    host, *_ = site.seat("decrypto", *DECRYPTO_PLACES)
    assert "timeout" in host.cannot("timeout", team="black")
    move = host.move("transmit", clues=three_clues())
    assert "seat" in host.refused("play", seat={"team": None, "role": "clock"}, **move)
    assert "role" in host.refused("sit", team="white", role="clock")
    assert host.state["progress"] == 0


def test_a_move_to_a_secret_seat_is_announced_and_cannot_be_undone(site):
    _, guesser, rival, rivals_guesser, _ = codenames_table(site)
    chair, team = rival.chair["id"], rival.chair["team"]
    assert guesser.refused("take-over", chair=chair) == "Someone has that seat."
    rival.do("stand")
    assert "secrets" in rival.refused("sit", team=team, role="guesser")
    rivals_guesser.do("take-over", chair=chair)
    notice = guesser.sync().state["notices"][-1]
    assert notice["secret_seat"]
    assert notice["text"].endswith(
        f"took a seat as {team.capitalize()} spymaster, and now sees the key."
    )


def test_an_encryptor_cannot_change_chairs_to_decode(site):
    ada, *_ = site.seat("decrypto", "white agent", "black agent")
    for chair in ada.state["chairs"]:
        if chair["bot"]:
            assert "secrets" in ada.refused("take-over", chair=chair["id"])
    assert "secrets" in ada.refused("sit", team="white", role="agent")


def test_links_tokens_and_deals_ignore_pythons_seed(site):
    def start():
        random.seed(0)
        (host,) = site.seat("codenames", "red spymaster", variant="single-team")
        host.play("forfeit")
        return (
            host.room,
            host.token,
            load_record(site.http.get(f"api/rooms/{host.room}/record").text).setup,
        )

    first, second = start(), start()
    assert all(a != b for a, b in zip(first, second, strict=True))
    assert len(first[0]) == len(first[1]) == 22  # 128 bits
