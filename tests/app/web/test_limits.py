"""The stated limits, the origin check, the content policy and malformed input."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cluesmith.app.web.limits import Rate

from .wire import PATIENCE, Person, codenames_table

ONCE = 1e-9  # a rate that never refills
NEW_ROOM = {"game": "codenames", "name": "Ada"}


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code


@pytest.mark.parametrize("path", ["", "r/any", "static/js/main.js", "api/rooms/none/record"])
def test_every_answer_carries_the_content_policy(site, path):
    headers = site.http.get(path).headers
    assert "default-src 'none'; script-src 'self';" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    "origin", ["http://other.example", "http://127.0.0.1:1", "null", "http://["]
)
def test_another_sites_page_is_refused(site, origin):
    room = site.open_room("codenames").room
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(room, origin=origin)
    assert site.http.post("api/rooms", json=NEW_ROOM, headers={"Origin": origin}).status_code == 403


def test_behind_a_proxy_the_public_name_is_the_origin_and_the_link(site):
    headers = {
        "Host": "games.example",
        "Origin": "https://games.example",
        "X-Forwarded-Proto": "https",
    }
    room = site.http.post("api/rooms", json=NEW_ROOM, headers=headers).json()["room"]
    assert site.http.get(f"api/rooms/{room}/invitation", headers=headers).json() == {
        "link": f"https://games.example/r/{room}",
        "this_computer_only": False,
    }


def test_messages_and_requests_have_a_size_limit(site):
    host = site.open_room("codenames")
    assert "2,000 words" in host.refused("words", text=",".join(f"word{n}x" for n in range(2001)))
    host.socket.send("x" * 64_001)
    assert closing_code(host.socket) == 1009
    assert site.http.post("api/rooms", content=b"x" * 64_001).status_code == 413


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 21, 7, None])
def test_a_bad_name_is_refused(site, name):
    response = site.http.post("api/rooms", json=NEW_ROOM | {"name": name})
    assert response.status_code == 400
    assert "name" in response.json()["error"]


def test_a_malformed_message_is_refused_and_the_next_is_served(site):
    (host,) = site.seat("codenames", "red spymaster", variant="single-team")
    for text in (
        "",
        "[]",
        "null",
        "{",
        "[" * 5000,
        '{"type": "\\ud800"}',
        '{"type": "play", "id": 1}',
    ):
        host.socket.send(text)
        assert host.hear()["type"] == "refused"
    assert "200 characters" in host.cannot("clue", clue="x" * 201, number=1)
    assert "0 to 9" in host.cannot("clue", clue="zq", number=10)
    assert host.play("clue", clue="zq", number="unlimited")["progress"] == 1


def test_a_silent_socket_is_closed(own_site):
    assert closing_code(own_site(hello_seconds=0.1).socket("none")) == 4400


def test_a_socket_to_no_room_is_closed(site):
    socket = site.socket("none")
    socket.send(json.dumps({"type": "hello"}))
    assert closing_code(socket) == 4404


def test_rates_are_limited(own_site):
    site = own_site(messages=Rate(ONCE, 3), new_games=Rate(ONCE, 1), requests=Rate(ONCE, 4))
    host = site.open_room("codenames").sync().sync().sync()
    host.tell(type="ping")
    assert closing_code(host.socket) == 4429
    errors = [
        site.http.post(path, json=NEW_ROOM) for path in ("api/rooms", "api/practice", "api/rooms")
    ]
    assert [error.status_code for error in errors] == [429] * 3
    assert ["new games" in error.text for error in errors] == [True, True, False]
    elsewhere = {"X-Forwarded-For": "192.0.2.1"}
    assert site.http.post("api/rooms", json=NEW_ROOM, headers=elsewhere).status_code == 200


def test_rooms_and_their_people_are_limited(own_site):
    site = own_site(rooms=1, people_per_room=2)
    host = site.open_room("codenames")
    assert site.http.post("api/rooms", json=NEW_ROOM).status_code == 503
    guest = site.join(host.room, "Bo")
    assert "full" in site.http.post(f"api/rooms/{host.room}/join", json={"name": "Cy"}).text
    host.sync()  # or the state from before the guest connected would pass for their leaving
    guest.socket.close()
    host.until(lambda state: [member["present"] for member in state["members"]] == [True, False])
    assert [m["name"] for m in site.join(host.room, "Cy").state["members"]] == ["Ada", "Cy"]


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_connections_are_limited(own_site, limit):
    site = own_site(**{limit: 2})
    host = site.open_room("codenames")
    Person(site, host.room)
    with pytest.raises(InvalidStatus, match="403"):
        site.socket(host.room)


def test_a_rooms_connections_are_limited(own_site):
    site = own_site(connections_per_room=1)
    socket = site.socket(site.open_room("codenames").room)
    socket.send(json.dumps({"type": "hello"}))
    assert closing_code(socket) == 4503


def test_an_idle_room_expires(own_site):
    site = own_site(idle_seconds=1, sweep_seconds=0.1, rooms=1)
    host = site.open_room("codenames")
    assert closing_code(host.socket) == 4404
    assert site.http.get(f"api/rooms/{host.room}/invitation").status_code == 404
    assert site.open_room("codenames").room != host.room


def test_failed_appeals_cannot_grow_a_record_for_ever(site):
    spymaster, _, rival, *_ = codenames_table(site)
    for _ in range(50):
        spymaster.play("clue", clue="zq zx", number=1, insist=True)
        rival.play("allow", allowed=False)
    assert "50 appeals" in spymaster.cannot("clue", clue="zq zx", number=1, insist=True)
    spymaster.play("clue", clue="zqx", number=1)
