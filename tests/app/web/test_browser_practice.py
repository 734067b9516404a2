"""Practice in a browser: slips, failures, progress and the daily deal."""

from datetime import datetime
from functools import partial

from playwright.sync_api import expect

from cluesmith.app import practice

from . import screens as ui
from .screens import first_of, press, prompt
from .wire import three_clues

CLUES = ["harbour", "oboe", "tundra"]  # No deal refuses them: none is in the deck.


def fill(page, clues):
    for number, clue in enumerate(clues, 1):
        page.get_by_label(f"Clue {number}").fill(clue)


def moves_of(page):
    moves = []
    page.on("request", lambda request: request.url.endswith("/move") and moves.append(request))
    return moves


def test_double_taps_make_one_game_and_one_move(visitors):
    page, started = visitors.visit("practice"), []
    page.on("request", lambda request: request.url.endswith("api/practice") and started.append(1))
    expect(page.locator(".goal")).to_contain_text("Two tokens, and you lose.")
    moves = moves_of(page)
    page.get_by_role("button", name="Start").dblclick()
    fill(page, CLUES)
    page.get_by_role("button", name="Send clues").dblclick()
    expect(prompt(page)).to_contain_text("Round 2 ")
    assert (len(started), len(moves)) == (1, 1)
    page.set_viewport_size({"width": 320, "height": 300})
    page.evaluate("() => scrollTo(0, document.body.scrollHeight)")
    ui.in_view(page, ".prompt")
    assert ui.fits(page)

    page.goto(visitors.link)
    page.get_by_role("link", name="It is your move in round 2 of 5.").click()
    expect(prompt(page)).to_contain_text("Round 2 ")


def test_two_tabs_share_what_is_typed_and_follow_each_others_moves(visitors, site):
    page = visitors.visit(f"practice/{site.post('practice')['id']}")
    fill(page, CLUES)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Clue 3")).to_have_value("tundra")
    press(other, "Send clues")
    expect(prompt(page)).to_contain_text("Round 2 ")
    expect(page.get_by_label("Clue 1")).to_have_value("")


def test_a_move_from_a_stale_device_is_not_played_in_the_next_round(visitors, site):
    path = f"practice/{site.post('practice')['id']}"
    page = visitors.visit(path)
    fill(page, CLUES)
    site.post(f"{path}/move", round=1, clues=three_clues())
    press(page, "Send clues")
    expect(page.locator("#toasts")).to_contain_text("the earlier move stands")
    expect(page.locator(".log .reveal")).to_have_count(1)


def test_a_failed_request_loses_nothing_and_can_be_tried_again(visitors, site):
    path = f"practice/{site.post('practice')['id']}"
    page = visitors.visit(path)
    fill(page, CLUES)
    with ui.failing(page, "**/api/practice/**"):
        press(page, "Send clues")
        expect(page.locator("#toasts")).to_contain_text("cannot be reached")
        page.reload()
        ui.offers_another_try(page)
    press(page, "Try again")
    expect(page.get_by_label("Clue 2")).to_have_value("oboe")

    page.route("**/move", lambda route: (route.fetch(), route.abort()))  # Only the answer is lost.
    press(page, "Send clues")
    expect(prompt(page)).to_contain_text("Round 2 ")
    page.goto(f"{site.link}practice/gone")
    expect(page.get_by_role("heading", name="This game is closed")).to_be_visible()


def test_an_unreadable_clue_is_flagged_and_asked_about(visitors, site):
    context = visitors.visit().context
    page = context.new_page()  # with nothing that accepts its questions
    page.goto(f"{site.link}practice/{site.post('practice')['id']}")
    moves = moves_of(page)
    fill(page, ["zzqx", *CLUES[1:]])
    page.reload()
    expect(page.locator(".verdict").first).to_contain_text("does not know “zzqx”")
    page.on("dialog", lambda question: question.dismiss())
    with page.expect_event("dialog"):
        press(page, "Send clues")
    expect(prompt(page)).to_contain_text("Write your clues")
    assert moves == []


def test_your_own_interceptions_are_good_news_and_count_once(visitors, site, monkeypatch):
    monkeypatch.setattr(practice, "start_practice", partial(practice.start_practice, seed=5))
    path = f"practice/{site.post('practice', reverse=True, level='easy')['id']}"
    page = visitors.visit(path)
    page.locator(".desk .line").first.get_by_role("button", name="4").click()
    page.reload()
    expect(page.locator(".desk [aria-pressed=true]")).to_have_text("4")
    codes = practice.start_practice().setup.codes[0]
    round = 2
    while first_of(page, f"Round {round} ", "You win").startswith("Round"):
        ui.lock_code(page, codes[round - 1])
        round += 1
    expect(page.locator(".log .badge.good").first).to_be_visible()
    expect(page.locator(".badge.bad")).to_have_count(0)
    page.reload()
    expect(page.locator(".decided .good").first).to_be_visible()
    expect(page.locator(".progress tfoot td").first).to_have_text("1 of 1")
    assert "White" not in page.locator("main").text_content()
    page.goto(site.link)
    expect(page.get_by_role("link", name="Practise Decrypto")).to_be_visible()
    expect(page.locator(".your-games")).to_have_count(0)


def test_the_daily_deal_is_played_once_and_shared_without_a_clipboard_api(visitors):
    page = visitors.visit("practice")
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.get_by_label("Language of the cards").select_option("de")
    press(page, "Play today's deal")
    expect(prompt(page)).to_contain_text("Round 1 ")
    keywords = page.locator(".rack .word").all_text_contents()
    round = 1
    with ui.failing(page, "**/debrief"):
        while first_of(page, f"Round {round} ", "You win", "You lose").startswith("Round"):
            ui.write_clues(page, three_clues())
            round += 1
        ui.offers_another_try(page)
    press(page, "Try again")
    expect(page.get_by_role("heading", name="What decided the game")).to_be_in_viewport()
    shared = page.locator(".shared").input_value()
    assert "Deutsch" in shared
    assert not any(keyword in shared for keyword in keywords)
    press(page, "Copy the result")
    expect(page.locator("#toasts")).to_contain_text("Your result is copied.")
    page.get_by_role("link", name="Change level").click()
    expect(page.locator(".shared")).to_have_value(shared)


def test_stored_progress_comes_back_and_suggests_the_next_level(visitors):
    page = visitors.visit()
    page.clock.set_fixed_time(datetime(2026, 3, 1, 12))
    ui.restore(page, "browser-practice-v1")
    page.goto(f"{visitors.link}practice")
    expect(page.locator(".progress tfoot td")).to_have_text(["2 of 2", "1 of 10", "13%"])
    assert "I lasted all 5 rounds." in page.locator(".shared").input_value()
    press(page, "Choose that")
    expect(page.get_by_role("radio", name="Normal")).to_be_checked()


def test_enter_goes_to_the_next_clue_with_no_complaint(visitors, site):
    page = visitors.visit(f"practice/{site.post('practice')['id']}")
    page.evaluate("() => addEventListener('invalid', () => (window.complained = true), true)")
    page.get_by_label("Clue 1").click()
    for clue in CLUES:
        page.keyboard.type(clue + "\n")
    expect(prompt(page)).to_contain_text("Round 2 ")
    assert not page.evaluate("() => window.complained")
