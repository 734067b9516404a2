"""A room's finished games: their stories, their records, and the list of a browser's rooms."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cluesmith.engine import load_record

from .wire import DECRYPTO_PLACES, Person, codenames_table, nonsense, play_round

SAMPLES = Path(__file__).parents[2] / "samples"


def stored(folder, script):
    with closing(sqlite3.connect(folder / "rooms.sqlite")) as db:
        db.executescript(script)


def past(site, room, number, part=""):
    return site.http.get(f"api/rooms/{room}/games/{number}{part}")


@pytest.mark.parametrize("leave", ["rematch", "lobby"])
def test_a_finished_game_outlasts_the_next(site, leave):
    spymaster, guesser, rival, rivals_guesser, host = codenames_table(site)
    spymaster.play("clue", clue="zqkept", number=1)
    assert past(site, host.room, 1).status_code == 404
    guesser.play("guess", word=spymaster.cards("assassin")[0])
    story, record = guesser.state["story"], site.http.get(f"api/rooms/{host.room}/record").text
    guesser.do(leave)
    assert past(site, host.room, 1).json()["story"] == story
    assert past(site, host.room, 1, "/record").text == record
    assert [past(site, host.room, n, "/record").status_code for n in (2, 10**30)] == [404] * 2
    latest = site.http.get(f"api/rooms/{host.room}/record")
    assert latest.text == record if leave == "lobby" else latest.status_code == 403
    (result,) = host.sync().state["past"]
    assert set(result["winners"]) == {rival.state["you"], rivals_guesser.state["you"]}
    assert len(result["players"]) == 4


def test_a_room_keeps_its_last_fifty_games_until_it_expires(own_site, tmp_path):
    site = own_site()
    ada, _ = site.seat("codenames", "red spymaster", "red guesser", variant="single-team")
    for _ in range(51):
        ada.play("forfeit")
        ada.do("rematch")
    assert [result["number"] for result in ada.state["past"]] == list(range(2, 52))
    site.stop()
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as db:
        assert db.execute("SELECT min(number), count(*) FROM past_games").fetchone() == (2, 50)
        site = own_site(idle_seconds=0)
        assert past(site, ada.room, 2).status_code == 404
        assert db.execute("SELECT count(*) FROM past_games").fetchone() == (0,)


def test_the_story_has_rounds_names_and_the_tiebreaks_marks(site):
    ada, _, cy, _ = people = site.seat("decrypto", *DECRYPTO_PLACES)
    for _ in range(8):
        play_round(people)
    theirs = cy.sync().view["keywords"]["black"]
    ada.play("keywords", keywords=[theirs[2], "zq", theirs[2], theirs[0]])
    cy.play("keywords", keywords=["", "", "", ""])
    story = cy.state["story"]
    assert story["named"]["white"] == {"right": 2, "marks": [True, False, False, True]}
    told = [(*step["chapter"].values(), step["person"]) for step in story["steps"]]
    assert told[3:5] == [("round", 1, "Guest 3"), ("round", 2, "Guest 1")]
    assert told[-2:] == [("tiebreak", None, "Ada"), ("tiebreak", None, "Guest 2")]


def test_a_browsers_rooms_are_listed_latest_first(site):
    waiting = site.open_room("decrypto")
    spymaster, guesser, *_ = codenames_table(site)
    strange = site.open_room("duet")
    tokens = {p.room: p.token for p in (waiting, spymaster)} | {strange.room: "no", "gone": "no"}
    listed = site.post("rooms/mine", tokens=tokens)
    assert [(r["room"], r["stage"], r["your_move"], len(r["others"])) for r in listed] == [
        (spymaster.room, "playing", True, 3),
        (waiting.room, "lobby", False, 0),
    ]
    spymaster.play("clue", clue=nonsense(), number=1)
    assert site.post("rooms/mine", tokens={guesser.room: guesser.token})[0]["your_move"]


def test_a_game_that_ended_before_rooms_kept_any_is_kept_too(own_site, tmp_path):
    stored(tmp_path, (SAMPLES / "rooms-v1.sql").read_text("utf-8"))
    site = own_site(idle_seconds=float("inf"))
    Person(site, "codenames", "sample-token").play("forfeit")
    site.stop()
    stored(tmp_path, "DROP TABLE past_games; UPDATE rooms SET state = json_remove(state, '$.past')")
    site = own_site(idle_seconds=float("inf"))
    Person(site, "codenames", "sample-token").do("rematch")
    assert past(site, "codenames", 1).json()["view"]["history"][0]["clue"] == "sample"


def test_stored_past_games_still_open(own_site, tmp_path):
    stored(tmp_path, (SAMPLES / "rooms-v2-past-games.sql").read_text("utf-8"))
    site = own_site(idle_seconds=float("inf"))
    ada = Person(site, "played", "sample-token")
    assert [(r["variant"], r["winner"]) for r in ada.state["past"]] == [("classic", "blue")]
    assert past(site, "played", 1).json()["story"]["steps"][-1]["person"] == "Ada"
    assert load_record(past(site, "played", 1, "/record").text).outcome.reason == "forfeit"
    ada.configure(variant="classic")
    assert len(ada.state["chairs"]) == 4


def test_bots_stored_without_a_level_stay_experts(own_site, tmp_path):
    sample = (SAMPLES / "rooms-v1.sql").read_text("utf-8")
    people_apart = '"team":"black","role":"agent","person":3,"bot":null'
    assert people_apart in sample
    stored(
        tmp_path,
        sample.replace(people_apart, people_apart.replace('3,"bot":null', 'null,"bot":"bold"')),
    )
    ada = Person(own_site(idle_seconds=float("inf")), "decrypto", "sample-token")
    assert [c["level"] for c in ada.state["chairs"] if c["team"] == "black"] == ["expert"] * 2


@pytest.mark.parametrize(
    "damage",
    [
        "state = '{'",
        "state = '[]'",
        "state = json_set(state, '$.chairs', 7)",
        "record = substr(record, 1, 99)",
        "record = (SELECT record FROM rooms WHERE id = 'decrypto'), state = '{}'",
    ],
)
def test_a_damaged_row_is_named_as_such_and_spoils_no_other(own_site, tmp_path, damage):
    stored(tmp_path, (SAMPLES / "rooms-v1.sql").read_text("utf-8"))
    stored(tmp_path, f"UPDATE rooms SET {damage} WHERE id = 'codenames'")
    site = own_site(idle_seconds=float("inf"))
    answer = site.http.post("api/rooms/codenames/join", json={"name": "Bo"})
    assert (answer.status_code, "damaged" in answer.text) == (410, True)
    tokens = dict.fromkeys(("codenames", "decrypto"), "sample-token")
    assert [room["room"] for room in site.post("rooms/mine", tokens=tokens)] == ["decrypto"]
