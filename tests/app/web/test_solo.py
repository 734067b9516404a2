"""Practice and the real-cards helper, over HTTP."""

import json
from pathlib import Path

import pytest

from cluesmith.engine import default_deck, load_record

from .wire import three_clues

SAMPLES = Path(__file__).parents[2] / "samples"
KEY = "Ours: whale; ship\nTHEIRS: piano, moon\nneutral: fork\nassassin: shark"


def test_a_practice_move_applies_once_and_an_illegal_clue_costs_nothing(site):
    path = "practice/" + site.post("practice", level="easy")["id"]
    keyword = site.http.get(f"api/{path}").json()["view"]["keywords"]["white"][0]
    illegal = ["zq", keyword, "zq"]
    assert [r["at"] for r in site.post(f"{path}/check", clues=illegal)["refusals"]] == [1, 2]
    assert "keyword" in site.http.post(f"api/{path}/move", json={"round": 1, "clues": illegal}).text
    first = site.post(f"{path}/move", round=1, clues=three_clues())
    assert first["view"]["round"] == 2
    assert site.post(f"{path}/move", round=1, clues=three_clues()) == first


def test_practice_in_reverse_keeps_its_secrets_until_the_end(site):
    path = "practice/" + site.post("practice", reverse=True)["id"]
    game = site.http.get(f"api/{path}").json()
    while not game["story"]:
        assert game["view"]["keywords"] == {}
        assert game["view"]["code"] is game["view"]["current"]["code"] is None
        assert site.http.get(f"api/{path}/record").status_code == 403
        assert site.http.get(f"api/{path}/debrief").status_code == 400
        game = site.post(f"{path}/move", round=game["view"]["round"], code=[1, 2, 3])
    keywords = load_record(site.http.get(f"api/{path}/record").text).setup.keywords[0]
    debrief = site.http.get(f"api/{path}/debrief").json()
    assert tuple(slot["keyword"] for slot in debrief["slots"]) == keywords


def test_progress_takes_a_full_browser_and_leaves_out_what_is_damaged(site):
    result = json.loads((SAMPLES / "practice-result-v1.json").read_text())
    result |= {"finished": "2025-03-01T19:30:00.123456+01:00", "level": "normal"}
    found = site.post("practice/progress", results=[result] * 248 + [None, {"version": 2}])
    assert (found["kinds"][0]["total"]["last"], found["left_out"]) == (248, 2)
    assert found["next"]["level"] == "easy"


def test_a_room_cannot_be_read_as_a_practice_game(site):
    (host,) = site.seat("decrypto", "black interceptor", variant="three-player")
    assert site.http.get(f"api/practice/{host.room}").status_code == 404


def test_hints_name_their_targets(site):
    hints = site.post("cards/codenames", step="hints", board=KEY)["hints"]
    assert hints[0]["targets"]
    assert all(set(hint["targets"]) <= {"whale", "ship"} and hint["reasons"] for hint in hints)


def test_the_bot_guesses_at_a_real_table(site):
    table = site.post("cards/codenames", step="guesser", board="whale\nship\npiano", first=True)[
        "table"
    ]
    table = site.post("cards/codenames", step="hear", table=table, clue="music", number=1)["table"]
    after = site.post(
        "cards/codenames", step="cover", table=table, word=table["plan"][0], was="assassin"
    )
    assert after["verdict"] == "assassin"


@pytest.mark.parametrize(("cards", "left"), [(25, {"own": 9, "opponent": 8}), (4, None)])
def test_agents_are_counted_only_on_a_full_board(site, cards, left):
    board = ", ".join(default_deck()[:cards])
    assert (
        site.post("cards/codenames", step="guesser", board=board, first=True)["remaining"] == left
    )


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("practice", {"level": "impossible"}, "no level 'impossible'"),
        ("practice", {"language": "xx"}, "choose en, de"),
        ("practice", {"day": "2999-01-01"}, "not out yet"),
        ("practice/progress", {"results": [0] * 251}, "250"),
        ("cards/codenames", {"step": "hints", "board": "ours: whale\ntheirs: whale"}, "'whale'"),
        ("cards/codenames", {"step": "clue"}, "board first"),
        ("cards/decrypto", {"step": "start", "keywords": ["one"]}, "four different keywords"),
        ("cards/decrypto", {"step": "decode"}, "only intercept"),
        ("cards/decrypto", {"step": "reveal", "code": [1, 1, 2]}, "three different digits"),
        ("cards/decrypto", {"step": "reveal"}, "three different digits"),
    ],
)
def test_bad_input_names_its_cause(site, path, body, cause):
    response = site.http.post(f"api/{path}", json=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


@pytest.mark.parametrize(
    ("query", "size", "status", "cause"),
    [
        ("", 10, 400, "not a whole JPEG"),
        ("", 20_000_001, 413, "20,000,000 bytes"),
        ("?variant=chess", 10, 400, "chess"),
        ("?language=xx", 10, 400, "unknown language"),
    ],
)
def test_a_bad_photo_names_its_cause(site, query, size, status, cause):
    response = site.http.post(f"api/cards/scan{query}", content=bytes(size))
    assert (response.status_code, cause in response.json()["error"]) == (status, True)


def test_a_pasted_boards_notes_reach_the_bot(site):
    read = site.post("cards/pasted", text="moon\nzorblat = a violin\nfork\ntower")
    table = site.post("cards/codenames", step="guesser", words=read["words"])["table"]
    clue = {"clue": "cello", "about": read["about"]}
    heard = site.post("cards/codenames", step="hear", table=table, **clue)
    assert heard["table"]["plan"][0] == "zorblat"


def test_real_cards_complete_and_play_in_their_language(site):
    assert "katze" in site.http.get("api/cards/aids?language=de").json()["words"]
    words = ["mond", "katze", "klavier"]
    table = site.post("cards/codenames", step="guesser", words=words, language="de")["table"]
    table = site.post("cards/codenames", step="hear", table=table, clue="Musik")["table"]
    assert table["plan"][0] == "klavier"
