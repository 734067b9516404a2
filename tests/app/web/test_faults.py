"""Doubled and stale actions, lost connections, a killed server, and the stored format."""

import json
import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from itertools import takewhile
from pathlib import Path
from queue import Queue

import pytest

from cluesmith.agents import ask, make_agent
from cluesmith.app.web.store import Store
from cluesmith.engine import InputError

from .wire import PATIENCE, Person, Site, codenames_table, nonsense

SAMPLES = Path(__file__).parents[2] / "samples"
SERVE = [sys.executable, "-m", "cluesmith.app", "serve"]


@contextmanager
def served(folder):
    """The real command. It is killed, with no chance to tidy up."""
    command = [*SERVE, "--port", "0", "--data", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            banner = "".join(takewhile(lambda line: "Ctrl-C" not in line, server.stdout))
            site = Site(re.search(r"http://127\.0\.0\.1:\d+/", banner)[0])
            assert "█" in banner  # the QR code
            assert site.http.get("healthz").status_code == 200
            yield site
        finally:
            server.kill()
    site.hang_up()


def test_a_killed_server_comes_back_with_everyone_in_their_seat(tmp_path):
    with served(tmp_path) as site:
        *people, _ = spymaster, guesser, *_ = codenames_table(site)
        spymaster.play("clue", clue=nonsense(), number=3)
        first, second, *_ = spymaster.cards(spymaster.chair["team"])
        move = guesser.move("guess", word=first)
        guesser.do("play", id="once", **move)
        before = [person.sync().view for person in people]
    with served(tmp_path) as site:
        assert [person.connect(site).view for person in people] == before
        assert guesser.do("play", id="once", **move)["progress"] == 2
        assert guesser.play("guess", word=second)["progress"] == 3


def test_a_doubled_action_applies_once_and_a_stale_one_not_at_all(site):
    spymaster, guesser, *_, host = codenames_table(site)
    spymaster.play("clue", clue=nonsense(), number=3)
    first, second, *_ = spymaster.cards(spymaster.chair["team"])
    move, stale = guesser.move("guess", word=first), guesser.move("guess", word=second)
    other_tab = Person(site, guesser.room, guesser.token)
    assert [p.do("play", id="twice", **move)["progress"] for p in (guesser, other_tab)] == [2, 2]
    assert "moved on" in guesser.refused("play", **stale)
    guesser.play("forfeit")
    guesser.do("rematch")
    assert "moved on" in host.refused("lobby", game=1)


def test_a_move_that_cannot_be_stored_is_neither_acknowledged_nor_shown(own_site, tmp_path):
    spymaster, guesser, *_ = codenames_table(own_site())
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as db:
        db.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        assert "nothing changed" in spymaster.cannot("clue", clue=nonsense(), number=1)
        assert guesser.sync().view["history"] == []
        db.execute("DROP TRIGGER full")
    assert spymaster.play("clue", clue=nonsense(), number=1)["progress"] == 1


def test_a_bot_that_is_thinking_blocks_no_room(own_site):
    thinking, release = threading.Event(), threading.Event()

    class Stuck:
        def clue(self, request, rng):
            thinking.set()
            release.wait(PATIENCE * 2)
            return ask(make_agent("random"), request)

    site = own_site(make=lambda spec: Stuck() if "cautious" in spec else make_agent("random"))
    stuck, other = site.open_room("codenames"), site.open_room("codenames")
    try:
        for host, style in ((stuck, "cautious"), (other, "bold")):
            host.do("fill", style=style)
            host.do("start")
            assert thinking.wait(PATIENCE)
        other.until(lambda state: state["story"])
        stuck.do("sit", team="red", role="guesser")
        assert stuck.state["progress"] == 0
    finally:
        release.set()
    stuck.until(lambda state: state["progress"])


def test_the_first_stored_format_still_opens(own_site, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as db:
        db.executescript((SAMPLES / "rooms-v1.sql").read_text("utf-8"))
    site = own_site(idle_seconds=float("inf"))
    spymaster = Person(site, "codenames", "sample-token")
    assert spymaster.view["seat"] == {"team": "red", "role": "spymaster"}
    assert spymaster.view["history"][0]["clue"] == "sample"
    encryptor = Person(site, "decrypto", "sample-token")
    assert encryptor.view["written"] == ["first", "second", "third"]
    assert site.http.get("api/practice/practice").json()["view"]["round"] == 2


def test_the_second_stored_format_still_opens(own_site, tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms.sqlite")) as db:
        db.executescript((SAMPLES / "rooms-v2.sql").read_text("utf-8"))
    asked = Queue()

    class Partner:
        def clue(self, request, rng):
            asked.put(request.partner)
            return {"clue": "zqsample", "number": 1}

    site = own_site(idle_seconds=float("inf"), make=lambda spec: Partner())
    north = Person(site, "duet", "sample-token")
    assert north.view["tokens"] == 11
    assert [chair["level"] for chair in north.state["chairs"]] == [None, "easy"]
    north.play("pass")
    assert asked.get(timeout=PATIENCE).to_json() == {"right": 2, "wrong": 1}


def test_a_later_damaged_or_busy_database_is_refused_and_left_alone(tmp_path):
    store = Store(tmp_path)
    with pytest.raises(InputError, match="Another server"):
        Store(tmp_path)
    store.close()
    path = tmp_path / "rooms.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 3")
    with pytest.raises(InputError, match="version 3: update Cluesmith"):
        Store(tmp_path)
    path.write_text("not a database, but somebody's notes")
    with pytest.raises(InputError, match="cannot be opened"):
        Store(tmp_path)
    assert path.read_text() == "not a database, but somebody's notes"


def test_a_port_in_use_is_a_clear_error(site, tmp_path):
    port = str(site.http.base_url.port)
    run = subprocess.run(
        [*SERVE, "--port", port, "--data", tmp_path], capture_output=True, text=True
    )
    assert run.returncode == 2
    assert run.stderr.startswith(f"Error: Cannot listen on 127.0.0.1, port {port}")


def test_the_load_benchmark_accounts_for_every_move():
    options = ["--rooms", "4", "--seconds", "2", "--pause", "0.2"]
    run = subprocess.run(
        [sys.executable, "-m", "cluesmith.app.web.load", *options], capture_output=True
    )
    result = json.loads(run.stdout)
    assert (result["connections"], result["lost"]) == (16, 0)
    assert result["peoples_moves"] >= 2
