"""A study's server, and participants who speak to it as a browser does."""

import json
import secrets
import threading
import tomllib
from pathlib import Path

from cluesmith.agents import make_agent
from cluesmith.app.web.addresses import link_to, listen
from cluesmith.app.web.bots import Bots
from cluesmith.app.web.limits import Limits
from cluesmith.app.web.study.design import read_study
from cluesmith.app.web.study.folder import StudyFolder
from cluesmith.app.web.study.hub import StudyHub
from cluesmith.app.web.study.routes import study_server

from .wire import PATIENCE, UNLIMITED, LocalSite, Person, Site, nonsense, three_clues

EXAMPLE = Path(__file__).parents[3] / "experiments" / "study.toml"
QUESTIONS = "[[questions]]" + EXAMPLE.read_text("utf-8").split("[[questions]]", 1)[1]
PLAIN = tomllib.loads("""
title = "A study"
consent = "Will you?"
variant = "single-team"
role = "guesser"
partners = ["random", "cosine"]
participants = 4
links = "open"
""")


def write_study(folder, tail="", **changed):
    settings = {name: value for name, value in (PLAIN | changed).items() if value is not None}
    lines = (f"{name} = {json.dumps(value)}\n" for name, value in settings.items())
    (folder / "study.toml").write_text("".join(lines) + tail, "utf-8")
    return folder / "study.toml"


class StudySite(LocalSite):
    """Bots do not pause."""

    def __init__(self, file, out):
        design, self.out = read_study(file), out
        limits = Limits(**dict.fromkeys(("messages", "requests", "new_games"), UNLIMITED))
        bots = Bots(make_agent, 0, guests=design.guests(PATIENCE))
        hub = StudyHub(design, StudyFolder(out, design), bots, limits)
        self.links, self._server, listener = hub.links, study_server(hub), listen("127.0.0.1", 0)
        Site.__init__(self, link_to(listener)[0])
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        self.http.get("healthz")


def records(out):
    return [json.loads(line) for line in (out / "games.jsonl").read_text("utf-8").splitlines()]


class Participant(Person):
    def __init__(self, site, link, token=None):
        joined = site.post("study/agree", link=link, token=token or secrets.token_hex(16))["joined"]
        super().__init__(site, joined["room"], joined["token"])

    def connect(self, site):
        self.site = site
        return super().connect(site)

    @property
    def study(self):
        return self.sync().state["study"]

    def start(self):
        self.site.post("study/start", token=self.token, game=self.sync().state["game"] + 1)
        return self.sync()

    def answer(self, **answers):
        self.site.post("study/answer", token=self.token, game=self.state["game"], answers=answers)

    def step(self):
        """Makes some legal move, once it is theirs. False if the game is over."""
        self.sync().until(lambda state: state["your_move"] or state["view"]["outcome"])
        if self.view["outcome"]:
            return False
        self.send("play", at=self.state["at"], action=self._any_action())
        return True

    def play_out(self):
        while self.step():
            pass
        return self

    def _any_action(self):
        view, seat = self.view, self.state["your_move"]
        if view["phase"] == "tiebreak":
            return {"kind": "keywords", "keywords": ["a", "b", "c", "d"]}
        if seat["role"] == "spymaster":
            return {"kind": "clue", "clue": nonsense(), "number": 1}
        if seat["role"] == "encryptor":
            return {"kind": "transmit", "clues": three_clues()}
        if seat["role"] != "guesser":
            return {"kind": "code", "code": [1, 2, 3]}
        left = [card["word"] for card in view["cards"] if not card["covered"]]
        return {"kind": "guess", "word": secrets.choice(left)}
