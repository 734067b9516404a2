"""A real server on loopback, and people who speak to it as a browser does."""

import json
import threading
from contextlib import ExitStack
from itertools import count

import httpx
from websockets.sync.client import connect

from cluesmith.app.practice import Coach
from cluesmith.app.web.addresses import link_to, listen
from cluesmith.app.web.bots import Bots
from cluesmith.app.web.limits import Limits, Rate
from cluesmith.app.web.rooms.hub import Hub
from cluesmith.app.web.server import make_server
from cluesmith.app.web.store import Store

PATIENCE = 30
UNLIMITED = Rate(10_000, 10_000)
_ids = count()


class Site:
    """A server as its users reach it."""

    def __init__(self, link):
        self.link = link
        self._sockets = ExitStack()
        self.http = httpx.Client(base_url=link, trust_env=False, timeout=PATIENCE)

    def hang_up(self):
        self._sockets.close()

    def post(self, path, **body):
        response = self.http.post(f"api/{path}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def socket(self, room, **options):
        address = f"ws{self.link.removeprefix('http')}api/rooms/{room}/socket"
        return self._sockets.enter_context(
            connect(address, proxy=None, max_queue=None, close_timeout=1, **options)
        )

    def open_room(self, game, name="Ada"):
        made = self.post("rooms", game=game, name=name)
        return Person(self, made["room"], made["token"])

    def join(self, room, name):
        return Person(self, room, self.post(f"rooms/{room}/join", name=name)["token"])

    def seat(self, game, *places, **settings):
        """A started game with a person in each place, the first as host, and bots in the rest."""
        host = self.open_room(game)
        people = [host, *(self.join(host.room, f"Guest {n}") for n in range(1, len(places)))]
        host.configure(**settings)
        for person, place in zip(people, places, strict=True):
            team, role = place.split()
            person.do("sit", team=team, role=role)
        host.do("fill")
        host.do("start")
        return [person.sync() for person in people]


class LocalSite(Site):
    """Runs in a thread of the test's process. Bots do not pause unless given a `pace`."""

    def __init__(
        self,
        folder,
        *,
        make=None,
        pace=0,
        guests=None,
        network_links=(),
        deck=(),
        language=None,
        **limits,
    ):
        rates = dict.fromkeys(("messages", "requests", "new_games"), UNLIMITED)
        coach, listener = Coach(), listen("127.0.0.1", 0)
        bots = Bots(make or coach.agent, pace, guests=guests)
        hub = Hub(Store(folder), bots, deck, Limits(**rates | limits), language)
        self._server = make_server(hub, coach, network_links)
        super().__init__(link_to(listener)[0])
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        self.http.get("healthz")

    def stop(self):
        self.hang_up()
        self.http.close()
        self._server.should_exit = True
        self._thread.join(PATIENCE)


class Person:
    """Keeps every frame that it was sent, in `heard`."""

    def __init__(self, site, room, token=""):
        self.room, self.token, self.heard, self.state = room, token, [], None
        self.connect(site)

    def connect(self, site):
        self.socket = site.socket(self.room)
        self.tell(type="hello", token=self.token)
        self._await("state")
        return self

    @property
    def view(self):
        return self.state["view"]

    @property
    def chair(self):
        return next(c for c in self.state["chairs"] if c["person"] == self.state["you"])

    def tell(self, **message):
        self.socket.send(json.dumps(message))

    def hear(self):
        self.heard.append(self.socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, condition):
        while not condition(self.state):
            self.hear()
        return self.state

    def sync(self):
        """Catches up with everything that the server has done."""
        self.tell(type="ping")
        self._await("time")
        return self

    def send(self, type, **fields):
        self.tell(**{"type": type, "id": str(next(_ids)), "game": self.state["game"], **fields})
        return self._await("done", "refused")

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "done", answer
        return answer

    def refused(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "refused", answer
        return answer["reason"]

    def move(self, kind, **fields):
        return {"at": self.sync().state["at"], "action": {"kind": kind, **fields}}

    def play(self, kind, **fields):
        return self.do("play", **self.move(kind, **fields))

    def cannot(self, kind, **fields):
        return self.refused("play", **self.move(kind, **fields))

    def configure(self, **settings):
        return self.do("configure", settings=self.sync().state["settings"] | settings)

    def draft(self, *clues):
        self.tell(type="draft", at=self.sync().state["at"], clues=clues)
        return self._await("verdict")["refusals"]

    def cards(self, identity):
        cards = self.sync().view["cards"]
        return [c["word"] for c in cards if c["identity"] == identity and not c["covered"]]

    def _await(self, *types):
        while (message := self.hear())["type"] not in types:
            pass
        return message


def nonsense():
    """A legal clue that nobody has given."""
    return "zq" + "".join(chr(ord("a") + int(digit)) for digit in str(next(_ids)))


def three_clues():
    return [nonsense() for _ in range(3)]


CODENAMES_PLACES = ("red spymaster", "red guesser", "blue spymaster", "blue guesser")
DECRYPTO_PLACES = ("white agent", "white agent", "black agent", "black agent")

DUET_PLACES = ("north player", "south player")


def codenames_table(site, **settings):
    """Four people: the starting team's spymaster and guesser, then the others'. And the host."""
    people = site.seat("codenames", *CODENAMES_PLACES, **settings)
    starters = people if people[0].view["team"] == "red" else people[2:] + people[:2]
    return (*starters, people[0])


def play_round(people, clues=three_clues):
    """A round of standard Decrypto between four people, in which no token is taken."""
    turn = (people[0].sync().view["round"] - 1) % 2
    writers, readers = people[turn::2], people[1 - turn :: 2]
    codes = [writer.sync().view["code"] for writer in writers]
    for writer in writers:
        writer.play("transmit", clues=clues())
    for side, code in enumerate(codes):
        if readers[1 - side].sync().view["current"]["interceptable"]:
            readers[1 - side].play("code", code=code[::-1])
        readers[side].play("code", code=code)


class ScriptedPartner:
    """A Duet bot that tells the test its side of the key, and guesses what the test tells it."""

    def __init__(self):
        self.side, self.plan, self.passes, self.unsure = {}, [], False, False

    def clue(self, request, rng):
        self.side = {"agent": request.own, "bystander": request.bystander}
        return {"clue": nonsense(), "number": 3, "passes": self.passes, "why": "Its reason."}

    def guess(self, request, rng):
        guesses = [word for word in self.plan if word in request.board]
        return {"guesses": guesses, "unsure": self.unsure}
