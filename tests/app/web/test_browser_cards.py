"""Duet and the editions with real cards, on a phone."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from cluesmith.engine import deal

from . import screens as ui
from .screens import pick, press, prompt

SAMPLE = Path(__file__).parents[2] / "samples" / "browser-duet-v1.json"
DUET = deal("duet", seed=1)
BOTS_SIDE = dict(zip(DUET.words, DUET.side("south"), strict=True))


def bots(identity):
    return [word for word, was in BOTS_SIDE.items() if was == identity]


def duet_form(visitors):
    page = visitors.visit("cards")
    pick(page, "Duet")
    page.get_by_label("The words on the table, row by row").fill(", ".join(DUET.words))
    return page


def stored(page):
    return json.loads(page.evaluate("localStorage['cluesmith.1.cards.duet']"))


def shows_no_side(page):
    expect(page.locator(".card:is(.agent, .assassin):not(.covered), .own-side")).to_have_count(0)


def double_tap(page, name):
    """The second tap comes once the first is drawn, at wherever the button then is."""
    button = page.get_by_role("button", name=name, exact=True)
    button.click(trial=True)
    button.evaluate(
        """async (button) => {
          button.click();
          await null;
          button.scrollIntoView({ block: "center" });
          const { x, y, width, height } = button.getBoundingClientRect();
          document.elementFromPoint(x + width / 2, y + height / 2).click();
        }"""
    )


def test_a_real_key_cards_far_side_stays_hidden_until_it_is_asked_for(visitors):
    page = duet_form(visitors)
    pick(page, "A real key card")
    press(page, "Enter the bot's side")
    for identity in ("agent", "assassin"):
        expect(page.get_by_role("button", name="Hide the key and start")).to_be_disabled()
        page.get_by_role("radio", name=re.compile(identity, re.IGNORECASE)).click()
        for word in bots(identity):
            ui.card(page, word).dblclick()
    press(page, "Hide the key and start")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    shows_no_side(page)
    expect(page.locator(".card").first).to_have_attribute("tabindex", "0")

    page.get_by_label("Your clue").fill("animal")
    press(page, "Ask the bot")
    expect(prompt(page)).to_contain_text("The bot touches")
    press(page, "Bystander")
    expect(page.locator(".card .miss")).to_have_text("Bot")
    expect(page.locator(".timer-tokens strong")).to_have_text("8")

    def lose():
        ui.card(page, bots("assassin")[0]).click()
        press(page, f"Guess {bots('assassin')[0].upper()}")
        expect(prompt(page)).to_contain_text("You both lose")
        shows_no_side(page)

    lose()
    double_tap(page, "Undo")
    assert len(stored(page)) == 3
    expect(prompt(page)).to_contain_text("Your guess")
    lose()
    press(page, "Show the key")
    expect(page.locator(".card.assassin")).to_have_count(3)
    expect(page.get_by_role("heading", name="What the bot meant")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert ui.fits(page)
    press(page, "New game")
    press(page, "Enter the bot's side")
    expect(prompt(page)).to_contain_text("Not for the bot's partner")
    shows_no_side(page)


def test_a_dealt_key_shows_one_side_and_tells_when_the_bots_is_finished(visitors):
    page = duet_form(visitors)
    page.get_by_label("Timer tokens").select_option(label="12")
    press(page, "Deal the key")
    expect(page.locator(".timer-tokens strong")).to_have_text("12")
    table = stored(page)[-1]["table"]
    own = [w for w, was in zip(DUET.words, table["person_side"], strict=True) if was == "agent"]
    assert ui.hidden_cards(page, "agent") == own
    press(page, "Let the bot begin")
    for word, was in zip(DUET.words, table["bot_side"], strict=True):
        if was == "agent":
            ui.guess(page, word)
    expect(prompt(page)).to_contain_text("All the bot's agents are found")
    press(page, "Pass")
    expect(prompt(page)).to_contain_text(re.compile("Sudden death|You both"))


def test_a_refused_clue_can_be_given_anyway(visitors):
    page = duet_form(visitors)
    press(page, "Deal the key")
    anyway = page.get_by_role("button", name="Give it anyway")
    page.get_by_label("Your clue").fill("blue whale")
    press(page, "Ask the bot")
    expect(anyway).to_be_visible()
    page.get_by_label("Your clue").fill("killer whale")
    expect(anyway).to_be_hidden()
    press(page, "Ask the bot")
    double_tap(page, "Give it anyway")
    expect(page.locator(".log")).to_contain_text("Allowed against the referee's call")
    first = stored(page)[-1]["view"]["history"][0]
    assert (first["clue"], first["illegal"], len(stored(page))) == ("killer whale", None, 2)


def test_a_stored_game_of_duet_goes_on(visitors):
    page = visitors.visit()
    page.evaluate("(saved) => Object.assign(localStorage, saved)", json.loads(SAMPLE.read_text()))
    page.goto(visitors.link + "cards")
    ui.guess(page, "whale")
    expect(page.locator(".card.covered")).to_have_count(2)


def test_an_edition_has_its_own_grid_and_counts(visitors):
    page = visitors.visit("cards")
    pick(page, "Family")
    pick(page, "Guesser")
    pick(page, "Second, with 5")
    page.get_by_label("The words on the table").fill(", ".join(DUET.words[:15]))
    press(page, "Follow the game")
    expect(page.get_by_role("alert")).to_contain_text("16 different cards, and this board has 15")
    page.get_by_label("The words on the table").fill(", ".join(DUET.words[:16]))
    press(page, "Follow the game")
    expect(prompt(page)).to_contain_text("We have 5 left, and they have 6")
    tops = [ui.card(page, word).bounding_box()["y"] for word in DUET.words[:5]]
    assert tops[0] == tops[3] < tops[4]
    ui.card(page, DUET.words[0]).click()
    expect(page.locator(".dock button")).to_have_text(["Ours", "Theirs", "Bystander"])


def test_a_spymasters_key_does_not_come_back_with_the_form(visitors):
    page = visitors.visit("cards")
    page.get_by_label("The key").fill("ours: whale, ship\ntheirs: piano\nassassin: fork")
    press(page, "Follow the game")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    press(page, "New game")
    expect(page.get_by_label("The key")).to_have_value("")
