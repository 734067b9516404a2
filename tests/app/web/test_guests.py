"""`serve --agent`: the server's own agents in rooms."""

import json
import time
from pathlib import Path

import psutil
import pytest

from cluesmith.agents import make_agent
from cluesmith.app.web import guests as module
from cluesmith.app.web.guests import Guests, named_specs
from cluesmith.engine import InputError

from .wire import PATIENCE, nonsense

GUEST = f"python:{Path(__file__).with_name('guest.py')}"


def eventually(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def logged(log):
    lines = log.read_text().split("\n")[:-1] if log.exists() else []
    return [json.loads(line) for line in lines]


def bot(person, role):
    return next(c for c in person.sync().state["chairs"] if c["bot"] and c["role"] == role)


def with_a_bot_guessing(site):
    (host,) = site.seat("codenames", "red spymaster", variant="single-team")
    host.play("clue", clue=nonsense(), number=1)
    return host


def test_names_hold_no_path_or_option():
    typed = ["cosine,k=4", "exec:bot --token=1", "Ours = llm:m,url=http://a", "cosine", "llm:m"]
    assert list(named_specs(typed)) == ["cosine", "Agent 2", "Ours", "Agent 4", "llm:m"]
    with pytest.raises(InputError, match="name of its own"):
        named_specs(["a=cosine", "a=random"])
    with pytest.raises(InputError, match="unknown agent 'nobody'"):
        Guests({"a": "nobody"}, make_agent, 1)


def test_each_seat_has_its_own_process_which_hears_the_end_and_stops(own_site, tmp_path):
    log = tmp_path / "log"
    site = own_site(guests=Guests({"Mine": f"{GUEST}:Player,log={log}"}, make_agent, PATIENCE))
    host = site.open_room("codenames")
    host.configure(variant="single-team")
    host.do("fill")
    host.do("start")
    assert {chair["agent"] for chair in host.state["chairs"]} == {"Mine"}
    host.until(lambda state: state["story"])
    eventually(lambda: sum(each["ask"] == "end_of_game" for each in logged(log)) == 2)
    asks = {}
    for each in logged(log):
        asks.setdefault(each["pid"], set()).add(each["ask"])
    assert sorted(map(sorted, asks.values())) == [["clue", "end_of_game"], ["end_of_game", "guess"]]
    assert len({each["game_id"] for each in logged(log)}) == 1
    assert host.room not in log.read_text()
    eventually(lambda: not any(map(psutil.pid_exists, asks)))


def test_a_failing_agent_gives_way_and_the_room_is_told(own_site):
    specs = {"Mine": f"{GUEST}:Guesser,fault=crash", "cosine": "cosine"}
    site = own_site(guests=Guests(specs, make_agent, PATIENCE))
    host = with_a_bot_guessing(site)
    host.until(lambda state: state["progress"] > 1)
    told = "Mine stopped working, so the built-in bot now plays its seat."
    assert host.state["notices"][-1]["text"] == told
    assert "telltale" not in "".join(host.heard)
    chair = bot(host, "guesser")
    assert (chair.get("agent"), chair["agents"]) == (None, ["Mine", "cosine"])
    assert "Only the host" in _seated_guest(site, host).refused(
        "agent", chair=chair["id"], name="cosine"
    )
    assert "no such agent" in host.refused("agent", chair=chair["id"], name="exec:true")
    host.do("agent", chair=chair["id"], name="cosine")
    assert bot(host, "guesser")["agent"] == "cosine"


def _seated_guest(site, host):
    guest = site.join(host.room, "Bo")
    guest.do("sit", team="red", role="guesser")
    return guest


def test_a_hung_agent_holds_up_no_other_room_nor_the_servers_end(own_site, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "MAX_AGENT_PROCESSES", 2)
    log = tmp_path / "log"
    specs = {"Slow": f"{GUEST}:Guesser,fault=hang,timeout=600,log={log}"}
    site = own_site(guests=Guests(specs, make_agent, 600))
    stuck = [with_a_bot_guessing(site) for _ in range(2)]
    eventually(lambda: len(logged(log)) == 2)
    third = with_a_bot_guessing(site)
    third.until(lambda state: state["progress"] > 1)
    assert [host.sync().state["progress"] for host in stuck] == [1, 1]
    site.stop()
    eventually(lambda: not any(psutil.pid_exists(each["pid"]) for each in logged(log)))
    assert len(logged(log)) == 2


def test_patience_runs_out(own_site):
    site = own_site(guests=Guests({"Slow": f"{GUEST}:Guesser,fault=hang"}, make_agent, 0.2))
    host = with_a_bot_guessing(site)
    host.until(lambda state: state["progress"] > 1)
    assert host.state["notices"][-1]["text"].startswith("Slow took too long")
