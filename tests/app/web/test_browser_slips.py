"""Double taps, the buzzer, two tabs and failed requests, in Chromium."""

import re

from playwright.sync_api import expect

from . import screens as ui
from .screens import in_view, press, prompt
from .wire import DECRYPTO_PLACES, codenames_table, nonsense, play_round, three_clues

SMALL = {"width": 320, "height": 560}
UNDER_A_KEYBOARD = {"width": 360, "height": 300}


def double_tap(page, name):
    """The second tap comes once the first has changed the page, at the same spot."""
    button = page.get_by_role("button", name=name, exact=True)
    page.evaluate("""() => addEventListener("click", ({ clientX: x, clientY: y }) => {
        const changes = { subtree: true, characterData: true, childList: true };
        window.tappedTwice = new Promise((done) => new MutationObserver((_, observer) => {
            observer.disconnect();
            done(document.elementFromPoint(x, y).click());
        }).observe(document.querySelector(".prompt"), changes));
    }, { once: true })""")
    button.click()
    page.evaluate("() => tappedTwice")


def questions(page):
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    return asked


def test_a_double_tap_is_one_tap_and_a_finished_game_stays_readable(visitors, site):
    ada = site.open_room("codenames")
    ada.configure(variant="single-team")
    ada.do("sit", team="red", role="guesser")
    page = visitors.resume(ada, viewport=SMALL)
    page.get_by_role("button", name="Add a bot as Red guesser").dblclick()
    expect(page.locator(".by-bot")).to_have_count(1)
    double_tap(page, "Fill with bots")  # Start takes its place.
    assert (len(ada.sync().state["chairs"]), ada.state["game"]) == (3, 0)
    press(page, "Start the game")
    expect(prompt(page)).to_contain_text("Your guess")
    page.locator(".card").first.dblclick()
    expect(page.locator(".card.selected")).to_have_count(1)

    ada.play("forfeit")
    expect(page.locator(".running-score").first).to_have_text("Games won: 0 of 1")
    press(page, "Seats and settings")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Game 1").click()
    expect(opened.value.locator(".story")).to_contain_text("Ada")
    assert ui.downloaded(opened.value).outcome.reason == "forfeit"
    assert ui.fits(page)


def test_text_typed_up_to_the_buzzer_goes_out(visitors, site):
    ada = site.open_room("decrypto")
    ada.configure(timer=4)
    ada.do("sit", team="white", role="agent")
    ada.do("fill")
    page = visitors.resume(ada, viewport=UNDER_A_KEYBOARD)
    expect(prompt(page)).to_contain_text("Ready")
    # A letter every 50 ms, with no pause, for as long as the box is there.
    page.evaluate("""() => setInterval(() => {
        const box = [...document.querySelectorAll(".writing input")].at(-1);
        if (!box) return;
        box.value += "z";
        box.dispatchEvent(new Event("input"));
        box.scrollIntoView();
        window.typed = box.value;
        window.timerTop = document.querySelector(".timer").getBoundingClientRect().top;
    }, 50)""")
    ada.do("start")
    sent = ada.until(lambda state: state["view"]["current"])["view"]["current"]["clues"][2]
    assert sent and page.evaluate("() => typed").startswith(sent)
    assert 0 <= page.evaluate("() => timerTop") < 60


def test_a_clue_outlasts_an_appeal_and_follows_to_another_tab(visitors, site):
    spymaster, guesser, rival, *_ = codenames_table(site, options={"policy": "penalise"})
    page = visitors.resume(spymaster)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Your clue")).to_be_visible()
    page.get_by_label("Your clue").fill("zq zx")
    expect(other.get_by_label("Your clue")).to_have_value("zq zx")
    press(page, "Ask the other spymaster")
    rival.until(lambda state: state["your_move"])
    rival.play("allow", allowed=False)
    expect(page.locator("#toasts")).to_contain_text("did not allow")
    expect(page.get_by_label("Your clue")).to_have_value("zq zx")

    rival.do("stand-in", chair=rival.chair["id"])
    guesser.do("stand-in", chair=guesser.chair["id"])
    expect(page.get_by_role("button", name="Take the penalty")).to_be_visible()
    expect(page.get_by_role("button", name="Ask the other spymaster")).to_be_hidden()
    page.get_by_label("Your clue").fill("zqzqzq")
    expect(page.locator(".verdict")).to_contain_text("The bot does not know “zqzqzq”")
    asked = questions(page)
    page.get_by_label("Your clue").fill("zq zx")
    press(page, "Take the penalty")
    expect(other.locator(".log")).to_contain_text("Penalised")
    assert asked == ["This clue is illegal. Give it, and take the penalty?"]


def test_decrypto_says_what_to_do_when_scrolled_and_marks_its_tiebreak(visitors, site):
    people = site.seat("decrypto", *DECRYPTO_PLACES)
    for _ in range(7):
        play_round(people)
    codes = [writer.sync().view["code"] for writer in people[1::2]]
    for writer in people[1::2]:
        writer.play("transmit", clues=three_clues())
    page = visitors.resume(people[0], viewport=SMALL)
    for side, task in enumerate(("Decode your team's clues", "Intercept Black's code")):
        expect(prompt(page)).to_contain_text(task)
        page.locator(".menu").scroll_into_view_if_needed()
        in_view(page, ".prompt")
        people[0].play("code", code=codes[side][:: -1 if side else 1])
        people[2].play("code", code=codes[side][:: 1 if side else -1])
    expect(page.locator(".sheet h2").first).to_have_text("Black's clues")
    right = people[2].view["keywords"]["black"][1]
    people[0].play("keywords", keywords=["zqwrong", right, "", ""])
    people[2].play("keywords", keywords=["", "", "", ""])
    expect(page.locator(".secret.black .named")).to_contain_text("White named 1 of these 4.")
    expect(page.locator(".named .good")).to_contain_text(right)
    expect(page.locator(".story h3")).to_have_count(9)
    assert ui.fits(page)


def test_a_watcher_is_asked_before_a_seat_shows_its_secrets(visitors, site):
    (ada,) = site.seat("duet", "north player")
    page = visitors.join(f"r/{ada.room}", "Bo")
    asked = questions(page)
    press(page, "Take over on South")
    expect(page.locator(".card.assassin")).to_have_count(3)
    assert "You will see its secrets" in asked[0]


def test_the_front_page_leads_back_and_offers_another_try(visitors, site):
    (ada,) = site.seat("codenames", "red spymaster", variant="co-op")
    page = visitors.visit()
    ui.restore(page, "browser-drafts-v1", ROOM=ada.room, TOKEN=ada.token)
    with ui.failing(page, "**/api/rooms/mine"):
        page.reload()
        ui.offers_another_try(page)
    press(page, "Try again")
    expect(page.locator(".your-games a")).to_have_text(
        [re.compile("Co-op.*It is your move"), re.compile("Real cards")]
    )
    with ui.failing(page, "**/api/games", 502):
        page.get_by_role("link", name="Co-op").click()
        ui.offers_another_try(page)
    press(page, "Try again")
    expect(page.get_by_label("Your clue")).to_have_value("harbour")


def test_a_browser_that_cannot_play_is_told_why(visitors, site):
    page = visitors.visit()
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script("CSS.supports = () => false")
    page.route_web_socket(re.compile("/socket$"), lambda socket: None)
    page.clock.install()
    page.goto(f"{site.link}r/{site.open_room('duet').room}")
    expect(page.locator("#too-old")).to_contain_text("Safari 16.2")
    expect(page.get_by_role("main")).to_contain_text("Connecting…")
    page.clock.fast_forward(5000)
    expect(page.get_by_role("main")).to_contain_text("(a WebSocket) does not open")


def test_a_long_card_stays_legible_on_a_small_phone(visitors, site):
    host = site.open_room("codenames")
    host.configure(variant="co-op", deck="own")
    host.do("words", text="\n".join(f"{nonsense()}schiffahrtsgesellschaft" for _ in range(25)))
    host.do("sit", team="red", role="spymaster")
    host.do("fill")
    host.do("start")
    page = visitors.resume(host, viewport=SMALL)
    word = page.locator(".card .word").first
    assert word.evaluate("(word) => parseFloat(getComputedStyle(word).fontSize)") >= 11
    assert ui.fits(page)
