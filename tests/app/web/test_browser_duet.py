"""Whole games of Duet in Chromium."""

import re

from playwright.sync_api import expect

from . import screens as ui
from .screens import TELEVISION, downloaded, first_of, in_view, press, prompt, sit
from .wire import DUET_PLACES, ScriptedPartner, nonsense

QUICK_START = "Play Duet with a bot"


def own_side(page):
    """Each uncovered card, with what its label says that it is."""
    labels = page.locator(".board .card:not(.covered)").evaluate_all(
        "all => all.map(card => card.ariaLabel)"
    )
    return dict(re.match(r"(.+), (\w+) on your side", label).groups() for label in labels)


def own_cards(page, identity):
    return [word for word, was in own_side(page).items() if was == identity]


def confirm_guess(page, word):
    """Unlike `ui.guess`, for a guess that leaves its card uncovered, or ends the game."""
    expect(ui.card(page, word)).to_be_enabled()
    guesses = page.locator(".log .chip").count()
    ui.card(page, word).click()
    press(page, f"Guess {word.upper()}")
    expect(page.locator(".log .chip")).not_to_have_count(guesses)


def test_a_double_tap_starts_one_game_and_the_real_bot_plays_it_to_the_end(visitors):
    page, posts = visitors.visit(), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    # The second tap comes once the room exists, while the browser is on its way there.
    page.evaluate("""() => navigation.addEventListener("navigate", () =>
        setTimeout(() => document.querySelector(".hero button").click()))""")
    page.get_by_role("button", name=QUICK_START).dblclick()
    expect(prompt(page)).to_contain_text("Give the first clue")
    assert len(posts) == 1
    assert len(own_cards(page, "agent")) == page.locator(".card.agent").count() == 9
    assert len(own_cards(page, "assassin")) == page.locator(".card.assassin").count() == 3

    assassins = own_cards(page, "assassin")  # One of them is an assassin on both sides.
    press(page, "Pass")
    while first_of(page, "Your guess", "You both lose") == "Your guess":
        confirm_guess(page, assassins.pop())
    expect(page.locator(".story")).to_contain_text("Meant ")
    assert downloaded(page).outcome.reason != "forfeit"


def test_a_person_and_a_bot_win_in_sudden_death(visitors, own_site):
    bot = ScriptedPartner()
    visitors.link = own_site(make=lambda spec: bot).link
    page = visitors.visit()
    press(page, QUICK_START)
    press(page, "Let the bot begin")
    ui.guess(page, bot.side["agent"][0])
    missed = next(word for word in bot.side["bystander"] if own_side(page)[word] == "agent")
    confirm_guess(page, missed)
    expect(ui.card(page, missed).locator(".miss")).to_have_text("You")
    expect(page.locator(".timer-tokens strong")).to_have_text("8")

    bot.passes, bot.unsure, bot.plan = True, True, own_cards(page, "agent")
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    press(page, "Pass")
    expect(prompt(page)).to_contain_text("The bot is unsure, and waits for you")
    assert asked == ["Pass? You will give no more clues in this game."]
    expect(ui.card(page, missed)).to_be_disabled()
    press(page, "Ask the bot to guess")
    expect(ui.card(page, bot.plan[0])).to_have_class(re.compile("covered"))
    for word in [word for word in bot.side["agent"] if word != bot.plan[0]]:
        confirm_guess(page, word)

    expect(prompt(page)).to_contain_text("You both win")
    expect(prompt(page)).to_contain_text("in sudden death. Score: 23.")  # 8 tokens
    for side in ("Your side", "The bot's side"):
        expect(page.get_by_role("region", name=side).locator(".card.agent")).to_have_count(9)
    expect(page.locator(".story")).to_contain_text("Its reason.")
    expect(page.locator(".story")).to_contain_text("Turn 1Bot")
    page.get_by_label("Level of the bot").select_option("Easy")
    press(page, "Rematch")
    expect(prompt(page)).to_contain_text("Give the first clue")
    expect(page.get_by_label("Level of the bot").locator(":checked")).to_have_text("Easy")


def test_two_people_play_a_mission_beside_the_table_screen(visitors):
    ada = visitors.open_room("Duet", "Ada")
    bo, table = visitors.join(ada.url, "Bo"), visitors.visit(f"{ada.url}/table", TELEVISION)
    ada.get_by_label("Timer tokens").select_option("11")
    ada.get_by_label("Mistakes allowed").select_option("0")
    expect(table.locator(".rules")).to_contain_text("one of 11 timer tokens")
    sit(ada, "on North")
    sit(bo, "on South")
    press(ada, "Start the game")
    expect(table.locator(".card")).to_have_count(25)
    expect(table.locator(".card .mark")).to_have_count(0)
    for page in (ada, bo):
        expect(page.locator(".card .mark")).to_have_count(12)
    plain = next(w for w in own_cards(ada, "bystander") if w in own_cards(bo, "bystander"))

    ui.give_clue(bo, nonsense(), 1)
    press(ada, "Challenge the clue")
    press(ada, "The clue stands")
    confirm_guess(ada, plain)
    expect(ui.card(table, plain)).to_have_accessible_name(f"{plain}, bystander when Ada guessed it")
    ui.give_clue(ada, nonsense(), 1)
    ui.guess(bo, plain)  # Now it is closed to both.
    expect(table.locator(".timer-tokens strong")).to_have_text("7")
    in_view(table, ".board, .legend")

    for giver, guesser in ((bo, ada), (ada, bo)):
        *agents, last = own_cards(giver, "agent")
        ui.give_clue(giver, nonsense(), 9)
        for word in agents:
            ui.guess(guesser, word)
        confirm_guess(guesser, last)
        first_of(ada, "All Bo's agents are found", "You both win")
    for page in (ada, bo, table):
        expect(prompt(page)).to_contain_text("with 5 tokens to spare. Score: 17.")
        expect(page.locator(".card.assassin")).to_have_count(6)
        assert ui.fits(page)
    in_view(table, ".board")


def test_a_loss_shows_its_card_and_a_second_tap_cannot_erase_the_game(visitors, site):
    north, south = site.seat("duet", *DUET_PLACES)
    north.play("clue", clue=nonsense(), number=1)
    page, assassin = visitors.resume(south), north.cards("assassin")[0]
    page.clock.install()
    page.reload()
    ui.card(page, assassin).click()
    page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 1)
    press(page, f"Guess {assassin.upper()}")
    expect(prompt(page)).to_contain_text(f"{assassin.upper()} was an assassin on Ada's side")
    expect(page.locator(".key-side.north .card:has(.fatal)")).to_have_text(assassin)
    expect(page.get_by_role("button", name="Rematch")).to_be_disabled()
    page.clock.run_for(1000)
    expect(page.get_by_role("button", name="Rematch")).to_be_enabled()
