"""The deck screen and the notes on cards, on the narrowest phone."""

import json

from playwright.sync_api import expect

from . import screens as ui
from .screens import press
from .test_own_deck import CARDS, NOTED, lobby

NARROW = {"width": 320, "height": 640}
MARKUP = "<img src=x onerror=alert(1)> small animal"


def test_a_host_uploads_packs_chooses_one_and_teaches_the_bots_a_card(visitors, site):
    page = visitors.resume(lobby(site), viewport=NARROW)
    packs = json.dumps({"Home": [*CARDS[:24], "выдра"], "Work": ["pen"]}).encode()
    file = {"name": "packs.json", "mimeType": "application/json", "buffer": packs}
    page.get_by_label("Upload a file").set_input_files(file)
    expect(page.locator(".deck-trouble")).to_contain_text("2 packs")
    assert ui.fits(page)
    press(page, "Home 25 entries")
    expect(page.locator(".dock")).to_contain_text("The bots do not know 1 of your 25 cards")
    expect(page.get_by_label("The words as read").locator("mark")).to_have_text("выдра")
    assert ui.fits(page)
    page.get_by_role("textbox", name="Note on выдра").fill(MARKUP)
    page.reload()
    expect(page.get_by_role("textbox", name="Note on выдра")).to_have_value(MARKUP)
    press(page, "Add the note on выдра")
    expect(page.get_by_role("textbox", name="Your words")).to_have_value(
        "\n".join([*CARDS[:24], f"выдра = {MARKUP}"])
    )
    press(page, "Start the game")
    ui.card(page, "выдра").click()
    expect(page.locator(".card-note")).to_have_text(f"выдра {MARKUP}")
    assert ui.fits(page)


def test_a_refused_paste_and_start_in_one_tap_deals_nothing(visitors, site):
    host = lobby(site)
    host.do("words", text=NOTED)
    page = visitors.resume(host, viewport=NARROW)
    page.get_by_role("textbox", name="Your words").fill("x" * 41)
    press(page, "Start the game")
    expect(page.locator("#toasts")).to_contain_text("could not be read")
    expect(page.get_by_role("textbox", name="Your words")).to_have_value("x" * 41)
    assert "view" not in host.sync().state
    page.reload()
    expect(page.get_by_role("textbox", name="Your words")).to_have_value("x" * 41)
    press(page, "Keep the earlier 75 words")
    expect(page.get_by_role("textbox", name="Your words")).to_have_value(NOTED.strip())


def test_words_that_never_reached_the_server_outlast_a_reload_and_are_dealt(visitors, site):
    host = lobby(site)
    host.do("words", text="\n".join(CARDS[25:50]))
    page = visitors.resume(host, viewport=NARROW)
    page.get_by_role("textbox", name="Your words").fill("\n".join(CARDS[:25]))
    with ui.failing(page, "**/words?*"):
        press(page, "Save words")
        expect(page.locator("#toasts")).to_contain_text("cannot be reached")
    page.reload()
    press(page, "Start the game")
    expect(page.locator(".card")).to_have_count(25)
    assert {card["word"] for card in host.sync().view["cards"]} == set(CARDS[:25])


def test_a_paste_and_start_in_one_tap_warns_of_unknown_cards(visitors, site):
    page = visitors.resume(lobby(site), viewport=NARROW)
    page.get_by_role("textbox", name="Your words").fill("\n".join([*CARDS, "выдра"]))
    with page.expect_event("dialog") as asked:
        page.get_by_role("button", name="Start the game").dispatch_event("click")
    assert "do not know 1 card" in asked.value.message


def test_reading_a_note_is_no_guess(visitors, site):
    spymaster = lobby(site)
    guesser = site.join(spymaster.room, "Bo")
    guesser.do("take-over", chair=spymaster.state["chairs"][1]["id"])
    spymaster.configure(variant="single-team")
    spymaster.do("words", text=NOTED)
    spymaster.do("start")
    spymaster.play("clue", clue="zqzq", number=1)
    page = visitors.resume(guesser, viewport=NARROW)
    expect(ui.prompt(page)).to_contain_text("Your guess")
    for card in spymaster.view["cards"][:2]:
        ui.card(page, card["word"]).click()
        expect(page.locator(".card-note")).to_contain_text(f"note on {card['word']}")
    assert not any(card["covered"] for card in spymaster.sync().view["cards"])


def test_a_keyword_shows_its_note(visitors, site):
    host = lobby(site, "decrypto")
    host.do("words", text=NOTED)
    host.do("start")
    keyword = host.view["keywords"]["white"][0]
    page = visitors.resume(host, viewport=NARROW)
    press(page, f"Note on {keyword}")
    expect(page.locator(".card-note")).to_have_text(f"{keyword} note on {keyword}")
