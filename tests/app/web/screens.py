"""People with browsers, who use the pages by their labels."""

import json
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from cluesmith.engine import load_record

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
TELEVISION = {"width": 1920, "height": 1080}
# The address bar's pop-ups start a process for each window, even with no window to be seen.
_LEAN = ["--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"]
expect.set_options(timeout=30_000)


def launch(playwright):
    """With no Chromium on PATH, Playwright uses its own: `playwright install chromium`."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    return playwright.chromium.launch(executable_path=path, args=_LEAN)


class Visitors:
    def __init__(self, browser, link):
        self.browser, self.link, self.faults, self._contexts = browser, link, [], []

    def visit(self, address="", viewport=PHONE, **options):
        """A page in a browser context of its own."""
        context = self.browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
        self._contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._logged)
        page.on("request", self._requested)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address if address.startswith("http") else self.link + address)
        return page

    def open_room(self, game, name, **options):
        page = self.visit(**options)
        page.get_by_role("radio", name=game).check()
        page.get_by_label("Your name").fill(name)
        press(page, "Open a room")
        expect(prompt(page)).to_contain_text("Pick a seat")
        return page

    def join(self, link, name, **options):
        page = self.visit(link, **options)
        page.get_by_label("Your name").fill(name)
        press(page, "Join")
        expect(page.get_by_label("Your name")).to_be_hidden()
        return page

    def resume(self, person, **options):
        """A browser for someone who was seated over the wire."""
        page = self.visit(**options)
        saved = [f"cluesmith.1.token.{person.room}", json.dumps(person.token)]
        page.evaluate("([name, value]) => localStorage.setItem(name, value)", saved)
        page.goto(f"{self.link}r/{person.room}")
        return page

    def leave(self):
        for context in self._contexts:
            context.close()

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _requested(self, request):
        if not request.url.startswith(self.link):
            self.faults.append(f"a request to {request.url}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pick(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


@contextmanager
def failing(page, address, status=None):
    """Every such request fails until the block ends. The route stays, since removing one while
    other requests are under way can strand them."""
    mended = False

    def answer(route):
        if mended:
            return route.fallback()
        return route.fulfill(status=status) if status else route.abort()

    page.route(address, answer)
    yield
    mended = True


def offers_another_try(page):
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def restore(page, sample, **keys):
    """Fills the browser's storage. `keys` replace the words that only a running server can give."""
    text = (Path(__file__).parents[2] / "samples" / f"{sample}.json").read_text("utf-8")
    for name, key in keys.items():
        text = text.replace(name, key)
    page.evaluate("(saved) => Object.assign(localStorage, saved)", json.loads(text))
    return json.loads(text)


def prompt(page):
    return page.locator(".prompt")


def sit(page, place):
    press(page, f"Sit here {place}")
    expect(page.get_by_role("button", name="Leave your seat")).to_be_visible()


def card(page, word):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(word)}(,|$)"))


def hidden_cards(spymaster, identity):
    return spymaster.locator(f".card.{identity}:not(.covered) .word").all_text_contents()


def give_clue(page, clue, number):
    page.get_by_label("Your clue").fill(clue)
    pick(page, str(number))
    press(page, "Give clue")


def guess(page, word):
    expect(prompt(page)).to_contain_text("Your guess")
    card(page, word).click()
    press(page, f"Guess {word.upper()}")
    expect(card(page, word)).to_have_class(re.compile("covered"))


def shown_code(page):
    return [int(digit) for digit in page.locator(".desk .code").get_attribute("aria-label")[::2]]


def write_clues(page, clues):
    for number, clue in enumerate(clues, 1):
        page.get_by_label(f"Clue {number}").fill(clue)
    press(page, "Send clues")


def lock_code(page, code, button="Lock"):
    for line, slot in enumerate(code):
        page.locator(".desk .line").nth(line).get_by_role("button", name=str(slot)).click()
    press(page, f"{button} " + "-".join(map(str, code)))


def in_view(page, selector):
    for element in page.locator(selector).all():
        expect(element).to_be_in_viewport(ratio=0.99)


def first_of(page, *texts):
    """Waits until the prompt says one of these, and tells which."""
    expect(prompt(page)).to_contain_text(re.compile("|".join(texts)))
    return next(text for text in texts if text in prompt(page).inner_text())


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    return load_record(download.value.path().read_text("utf-8"))


def fits(page):
    """Whether the page needs no sideways scrolling."""
    return page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
