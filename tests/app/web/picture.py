"""Makes docs/images/room.png: `python -m tests.app.web.picture`. Bots play the moves shown."""

import asyncio
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from cluesmith.agents import make_agent
from cluesmith.agents.driver import next_move
from cluesmith.app.web.rooms import seating, turns
from cluesmith.app.web.rooms.room import Room
from cluesmith.app.web.rooms.settings import Settings
from cluesmith.app.web.store import Store
from cluesmith.engine import Game, deal

from .screens import Visitors, launch
from .wire import LocalSite, Person

NAMES = ("Player 1", "Player 2", "Player 3")
PAGE = """<body style="margin:0; display:flex; gap:24px; padding:12px">
<style>img {{ height: 720px; border: 6px solid #39445a; border-radius: 22px }}</style>
<img src="data:image/png;base64,{}"><img src="data:image/png;base64,{}">"""


def stage(folder, game, places, ready):
    """Stores a room whose game has been played until it is `ready`, and gives the next move."""
    room = Room(game, Settings.of(game))
    for name, (team, role) in zip(NAMES, places, strict=True):
        seating.admit(room, name, name, frozenset(), len(NAMES))
        place = seating.find_place(room, team, role)
        seating.sit(room, room.members[-1], place, None)
    seating.fill(room, "balanced")
    turns.start(room, {})
    room.game, agent = Game.start(deal(game, seed=game)), make_agent("default")
    while not ready(room.game.state):
        turns.play(room, next_move(room.game, room.game.waiting[0], agent, seed=1))
    store = Store(folder)
    asyncio.run(store.add("room", game, room.to_json(), room.game, 2))
    store.close()
    return next_move(room.game, room.game.waiting[-1], agent, seed=1).action


def photograph(site, visitors, room, controls, **options):
    first, *_ = [Person(site, room, name) for name in NAMES]
    page = visitors.resume(first, device_scale_factor=2, **options)
    for control in controls:
        page.locator(control).click()
    page.evaluate("() => document.fonts.ready")
    return b64encode(page.screenshot()).decode()


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        places = (("red", "guesser"), ("blue", "spymaster"), ("blue", "guesser"))
        guess = stage(
            folder,
            "codenames",
            places,
            lambda s: len(s.turns) > 2 and s.team == "red" and s.phase == "guess",
        )
        places = (("white", "agent"), ("white", "agent"), ("black", "agent"))
        lock = stage(folder, "decrypto", places, lambda s: len(s.history) == 5)
        card = [f'.card[aria-label="{guess.word}"]']
        slots = [f".line:nth-child({n}) .slot-{slot}" for n, slot in enumerate(lock.code, 1)]
        site = LocalSite(folder)
        with sync_playwright() as playwright:
            browser = launch(playwright)
            visitors = Visitors(browser, site.link)
            wide, tall = {"width": 1200, "height": 760}, {"width": 375, "height": 760}
            desktop = photograph(site, visitors, "codenames", card, viewport=wide)
            phone = photograph(
                site, visitors, "decrypto", slots, viewport=tall, color_scheme="dark"
            )
            page = browser.new_page(viewport={"width": 1566, "height": 756})
            page.set_content(PAGE.format(desktop, phone))
            page.screenshot(
                path=Path(__file__).parents[3] / "docs/images/room.png", omit_background=True
            )
        site.stop()


if __name__ == "__main__":
    main()
