"""Someone who goes through every kind of page in one language, and notes each text on the way."""

import re

from playwright.sync_api import expect

from cluesmith.engine import judge_codenames_clue, judge_decrypto_clue
from cluesmith.engine.languages import language_of

from . import screens as ui

SMALL_PHONE = {"width": 320, "height": 640}
NAME = "Zoë"
TEXTS = """() => [document.title, ...[...document.querySelectorAll("#app *, #toasts *, #spoken")]
    .filter((element) => !element.matches("code, .own-address, .avatar, .completion-code"))
    .flatMap((element) => [
        ...[...element.childNodes].map((node) => node.data),
        ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
    ])].filter(Boolean)"""


class Traveller:
    def __init__(self, visitors, code):
        self.language = language_of(code)
        messages = self.language.pack.messages
        self.catalogue = messages.pages | messages.server
        self.visitors, self.texts, self.too_wide = visitors, set(), set()
        self.page = visitors.visit(viewport=SMALL_PHONE, locale=code)
        self.page.on("dialog", lambda dialog: self.texts.add(dialog.message))
        self.page.on("websocket", lambda socket: setattr(self, "socket", socket))
        self._unused = list(self.language.deck())

    def look(self, scene, page=None):
        page = page or self.page
        self.texts.update(page.evaluate(TEXTS))
        if not ui.fits(page):
            self.too_wide.add(scene)

    def press(self, english):
        ui.press(self.page, self.catalogue[english])

    def go(self, address):
        self.page.goto(self.visitors.link + address)

    def clue_for(self, cards):
        """A real word, legal in any of the games."""
        code = self.language.code
        while True:
            word = self._unused.pop()
            judges = judge_codenames_clue, judge_decrypto_clue
            if all(judge(word, cards, language=code).legal for judge in judges):
                return word

    def open_room(self, game):
        page = self.page
        self.go("")
        page.locator(".game").filter(has_text=game).click()
        page.get_by_label(self.catalogue["Your name"]).fill(NAME)
        self.look("front")
        self.press("Open a room")
        page.locator(".chair.vacant button").first.click()
        expect(page.locator(".chair:not(.vacant)")).to_have_count(1)
        self.look(f"{game} lobby")
        self.press("Fill with bots")
        expect(page.locator(".chair.vacant")).to_have_count(0)
        self.look(f"{game} seated")

    def play(self, game):
        """In a room with bots, to the end."""
        self.open_room(game)
        self.press("Start the game")
        self.play_on(game)

    def play_on(self, game):
        moves = {
            ".story": None,
            ".clue-form": self._give_clue,
            ".card.assassin[aria-pressed]": self._guess,
            ".desk.reading": self._choose_code,
            ".desk .code": self._write_clues,
            ".desk .writing": lambda: self.page.locator(".desk .primary"),
        }
        while True:
            expect(self.page.locator(", ".join(moves)).first).to_be_visible()
            offered = next(selector for selector in moves if self.page.locator(selector).count())
            if not moves[offered]:
                return self.look(f"{game} over")
            button = moves[offered]()
            self.look(f"{game} {offered}")
            with self.socket.expect_event("framereceived", lambda frame: '"done"' in frame):
                button.click()

    def _give_clue(self):
        page = self.page
        if page.locator(".duet .log li").count():
            return page.get_by_role("button", name=self.catalogue["Pass"], exact=True)
        cards = page.locator(".card:not(.covered) .word").all_text_contents()
        page.locator(".clue-form > input").fill(cards[0])
        expect(page.locator(".verdict.bad")).to_contain_text(cards[0].upper())
        self.look("refusal")
        page.locator(".clue-form > input").fill(self.clue_for(cards))
        expect(page.locator(".verdict.bad")).to_have_count(0)
        return page.locator(".clue-form > .primary")

    def _guess(self):
        """One of a side's three assassins is the other's too."""
        self.page.locator(".card.assassin[aria-pressed]").first.click()
        return self.page.locator(".dock .primary")

    def _choose_code(self):
        for line in range(3):
            self.page.locator(".desk .line").nth(line).locator("button").nth(line).click()
        return self.page.locator(".desk .primary")

    def _write_clues(self):
        keywords = self.page.locator(".rack .word").all_text_contents()
        for box in self.page.locator(".desk input").all():
            box.fill(self.clue_for(keywords))
        return self.page.locator(".desk .primary")

    def look_back(self):
        """The finished game on the table screen and on its own page, and the list of games."""
        room = self.page.url.removeprefix(self.visitors.link)
        for address, part in ((f"{room}/games/1", ".story"), (f"{room}/table", ".log")):
            self.go(address)
            expect(self.page.locator(part)).to_be_visible()
            self.look(part)
        self.go("")
        expect(self.page.locator(".your-games")).to_be_visible()
        self.look("your games")

    def practise(self):
        page = self.page
        self.go("practice")
        expect(page.locator(".goal")).not_to_be_empty()
        self.look("practice chooser")
        self.press("Play today's deal")
        for played in range(5):
            expect(page.locator(".desk .code, .decided")).to_be_visible()
            if page.locator(".decided").count():
                break
            button = self._write_clues()
            self.look("practice round")
            button.click()
            expect(page.locator(".log .reveal")).to_have_count(played + 1)
        expect(page.locator(".decided")).to_be_visible()
        expect(page.locator(".progress")).to_be_visible()
        self.look("debrief")

    def use_real_cards(self, words):
        page = self.page
        self.go("cards?game=codenames")
        page.locator("#word").fill(",".join(words))
        self.look("cards codenames")
        self.press("Enter the key")
        expect(page.locator(".key-grid")).to_be_visible()
        self.look("cards key")
        self.go("cards?game=duet")
        page.locator("#word").fill(",".join(words))
        expect(page.locator(".card .word").last).to_have_text(re.compile(words[-1], re.IGNORECASE))
        self.look("cards words")
        self.press("Deal the key")
        self.press("Let the bot begin")
        expect(page.locator(".prompt .clue")).to_be_visible()
        self.look("cards duet")
        self.go("cards?game=decrypto")
        self.press("Follow the game")
        for box in page.locator(".desk input").first, page.locator(".desk input").last:
            box.fill(self.clue_for([]))
        self.look("cards clues")
        self.press("On to the guesses")
        expect(page.locator(".desk .slots")).to_have_count(3)
        self.look("cards guess")

    def take_part(self, link, assassin):
        """In a study of one game, as a guesser of Codenames."""
        page = self.page
        self.go(f"s/{link}")
        expect(page.locator(".study .primary")).to_be_visible()
        self.look("study consent")
        self.press("I agree to take part")
        expect(page.locator(".rules")).to_be_visible()
        self.look("study ready")
        self.press("Start the game")
        ui.card(page, assassin).click()
        self.look("study game")
        page.locator(".dock .primary").click()
        expect(page.locator("form.study")).to_be_visible()
        self.look("study questions")
        self.press("Continue")
        expect(page.locator(".completion-code")).to_be_visible()
        self.look("study done")
