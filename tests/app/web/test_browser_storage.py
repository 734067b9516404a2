"""What a browser kept under version 1 still brings its owner back to where they were."""

from playwright.sync_api import expect

from . import screens as ui
from .screens import pick, press, prompt
from .test_own_deck import lobby


def returning(visitors, address, sample="browser-storage-v1", **keys):
    page = visitors.visit()
    ui.restore(page, sample, **keys)
    page.goto(visitors.link + address)
    return page


def chosen(page, name):
    expect(page.get_by_role("radio", name=name, exact=True)).to_be_checked()


def test_seat_drafts_name_and_theme_come_back(visitors, site):
    (ada,) = site.seat("codenames", "red spymaster", variant="co-op")
    game = site.post("practice")["id"]
    page = returning(visitors, f"r/{ada.room}", ROOM=ada.room, TOKEN=ada.token, GAME=game)
    expect(page.get_by_label("Your clue")).to_have_value("harbour")
    chosen(page, "3")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.goto(f"{site.link}practice/{game}")
    expect(page.get_by_label("Clue 1")).to_have_value("low tide")
    page.goto(f"{site.link}practice")
    chosen(page, "Easy")
    chosen(page, "8 rounds")
    page.goto(site.link)
    expect(page.get_by_label("Your name")).to_have_value("Ada")


def test_games_with_real_cards_go_on_and_keep_their_own_style(visitors):
    page = returning(visitors, "cards")
    for number, clue in enumerate(("wave", "violin", "star"), 1):
        page.get_by_label(f"Clue {number}").fill(clue)
    press(page, "On to the guesses")
    for button in ("We guess", "They guess", "The code was"):
        ui.lock_code(page, (3, 1, 2), button)
    filed = ["piano", "", "sea", "moon", "violin", "star", "wave", ""]
    expect(page.locator(".sheet.black td")).to_have_text(filed)

    pick(page, "Codenames")
    page.reload()
    expect(page.locator(".card.covered.red")).to_have_text("piano")
    ui.card(page, "moon").click()
    press(page, "Cover MOON")
    expect(prompt(page)).to_contain_text("The other team wins")
    press(page, "New game")
    chosen(page, "Bold")


def test_languages_an_unsent_deck_and_a_partial_board_come_back(visitors, site):
    host = lobby(site)
    page = returning(visitors, "", "browser-languages-v1", ROOM=host.room, TOKEN=host.token)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator(".your-games")).to_contain_text("Runde 2 von 5")
    page.goto(f"{site.link}r/{host.room}")
    expect(page.locator(".own-words textarea")).to_have_value("otter, lamp")
    page.goto(f"{site.link}cards?game=codenames")
    expect(page.locator(".card .word")).to_have_text(["lune", "", "piano"])
    expect(page.locator(".card .word").first).to_have_attribute("lang", "fr")
