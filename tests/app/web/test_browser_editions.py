"""Other grids and the largest table, in Chromium."""

import re

from playwright.sync_api import expect

from cluesmith.engine.games.codenames.variants import VARIANTS, CodenamesVariant, KeyCounts
from cluesmith.engine.variants import Grid

from . import screens as ui
from .screens import DESKTOP, TELEVISION, downloaded, first_of, in_view, pick, press, prompt, sit
from .wire import nonsense


def grid_of(page):
    corners = page.locator(".board .card").evaluate_all(
        "all => all.map(card => [card.offsetLeft, card.offsetTop])"
    )
    return tuple(len(set(axis)) for axis in zip(*corners, strict=True))


def test_two_people_play_pictures_against_two_bots(visitors):
    ada = visitors.open_room("Codenames", "Ada")
    bo = visitors.join(ada.url, "Bo")
    pick(ada, "Your words")
    pick(ada, "Pictures")
    expect(ada.get_by_role("radio", name="Your words")).to_have_count(0)
    sit(ada, "as Red spymaster")
    sit(bo, "as Red guesser")
    press(ada, "Fill with bots")
    press(ada, "Start the game")
    expect(bo.locator(".card .emoji")).to_have_count(20)
    assert grid_of(bo) == (5, 4)
    size = bo.locator(".card .emoji").first.evaluate("emoji => getComputedStyle(emoji).fontSize")
    assert float(size.removesuffix("px")) >= 28

    if first_of(ada, "Give a clue", "wins") == "Give a clue":
        labels = ada.locator(".card.red:not(.covered)").evaluate_all(
            "all => all.map(card => card.ariaLabel)"
        )
        names = [re.fullmatch(r"(\w+ and \w+), red agent", label)[1] for label in labels]
        ui.give_clue(ada, names[0].split()[0], "unlimited")  # A clue may name what is pictured.
        expect(prompt(bo)).to_contain_text("Your guess")
        for name in names:
            ui.card(bo, name).click()
            press(bo, f"Guess {name}")
            expect(ui.card(bo, name)).to_have_class(re.compile("covered"))
        expect(prompt(bo)).to_contain_text("Red wins")
    expect(bo.locator(".card .mark")).to_have_count(20)
    assert ui.fits(bo)
    assert downloaded(bo).setup.variant == "pictures"


def test_a_variant_that_is_one_entry_of_data_is_offered_explained_and_dealt(visitors, monkeypatch):
    wide = CodenamesVariant(
        name="wide",
        title="Extra wide",
        description="Thirty cards, with two assassins.",
        grid=Grid(6, 5),
        key=KeyCounts(11, 10, 7, 2),
    )
    monkeypatch.setitem(VARIANTS, wide.name, wide)
    ada = visitors.open_room("Codenames", "Ada", viewport=DESKTOP)
    bo = visitors.join(ada.url, "Bo")
    pick(ada, "Extra wide")
    expect(ada.locator(".settings")).to_contain_text(wide.description)
    expect(ada.locator(".rules")).to_contain_text(
        "6 × 5 cards hide 11 agents for the team that starts, and 10 for the other. "
        "There are 7 bystanders and 2 assassins"
    )
    sit(ada, "as Red spymaster")
    sit(bo, "as Blue spymaster")
    press(ada, "Fill with bots")
    press(ada, "Start the game")
    expect(ada.locator(".card.assassin")).to_have_count(2)
    assert grid_of(ada) == (6, 5)
    ada.locator(".card").first.focus()
    ada.keyboard.press("ArrowDown")
    expect(ada.locator(".card").nth(6)).to_be_focused()
    ui.give_clue(ada if ada.locator(".score.red.active").count() else bo, nonsense(), 1)
    expect(ada.locator(".card.covered")).not_to_have_count(0)


def test_a_television_shows_the_board_and_all_28_players(visitors, site):
    guessers = ["red guesser", "blue guesser"] * 13
    host, *_ = site.seat("codenames", "red spymaster", "blue spymaster", *guessers)
    table = visitors.visit(f"r/{host.room}/table", TELEVISION)
    expect(table.locator(".chair")).to_have_count(28)
    in_view(table, ".board, .team")
