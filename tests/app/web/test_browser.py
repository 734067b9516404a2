"""Whole games in Chromium: several browser contexts and bots together."""

import re

from playwright.sync_api import expect

from . import screens as ui
from .screens import DESKTOP, downloaded, first_of, pick, press, prompt, sit
from .wire import DECRYPTO_PLACES, codenames_table, nonsense, play_round, three_clues

MARKUP = "<img src=x id=bad>"


def test_three_friends_and_a_bot_play_codenames(visitors):
    ada = visitors.open_room("Codenames", "Ada")
    bo, cy = visitors.join(ada.url, MARKUP), visitors.join(ada.url, "Cy")
    table = visitors.visit(f"{ada.url}/table", DESKTOP)
    sit(ada, "as Red spymaster")
    sit(bo, "as Red guesser")
    sit(cy, "as Blue guesser")
    press(ada, "Fill with bots")
    press(ada, "Start the game")
    for page in (bo, cy, table):
        expect(page.locator(".card")).to_have_count(25)
        expect(page.locator(".card .mark")).to_have_count(0)
    expect(ada.locator(".card .mark")).to_have_count(25)
    assert (
        len(set(ada.locator(".card .mark path").evaluate_all("all => all.map(p => p.outerHTML)")))
        == 4
    )

    if not ada.locator(".score.red.active").count():
        ui.guess(cy, ui.hidden_cards(ada, "bystander")[0])
    first, *rest = ui.hidden_cards(ada, "red")
    ada.get_by_label("Your clue").fill(first)
    expect(ada.locator(".verdict")).to_contain_text("itself")
    expect(ada.get_by_role("button", name="Give clue")).to_be_disabled()
    ui.give_clue(ada, nonsense(), 1)
    expect(prompt(bo)).to_contain_text("Your guess")
    ui.card(bo, first).click()
    expect(ui.card(table, first)).to_contain_text(MARKUP)  # selected, and not yet guessed
    bo.reload()
    press(bo, f"Guess {first.upper()}")
    press(bo, "End turn")
    ui.guess(cy, ui.hidden_cards(ada, "bystander")[0])

    ada.get_by_label("Your clue").fill("zqkept")
    ada.reload()
    expect(ada.get_by_label("Your clue")).to_have_value("zqkept")
    ui.give_clue(ada, "zqkept", "unlimited")
    for word in rest:
        ui.guess(bo, word)
    for page in (ada, bo, cy, table):
        expect(prompt(page)).to_contain_text("Red wins")
        expect(page.locator(".card .mark")).to_have_count(25)
        expect(page.locator("#bad")).to_have_count(0)
        assert ui.fits(page)
    expect(cy.locator(".story")).to_contain_text("Meant ")
    assert downloaded(cy).outcome.winner == "red"
    press(ada, "Rematch")
    expect(ada.locator(".card .mark")).to_have_count(0)
    expect(bo.locator(".card .mark")).to_have_count(25)


def test_three_friends_and_a_bot_play_decrypto(visitors):
    ada = visitors.open_room("Decrypto", "Ada")
    bo, cy = visitors.join(ada.url, "Bo"), visitors.join(ada.url, "Cy", color_scheme="dark")
    sit(ada, "on White")
    sit(bo, "on White")
    sit(cy, "on Black")
    press(ada, "Fill with bots")
    press(ada, "Start the game")
    writer, reader = ada, bo
    # White misreads twice. Cy intercepts, so White loses whatever the bot makes of Cy's clues.
    for round in (1, 2):
        expect(prompt(writer)).to_contain_text(f"Round {round} of 8. Only you")
        expect(reader.locator(".desk .code")).to_have_count(0)
        code = ui.shown_code(writer)
        ui.write_clues(writer, [MARKUP + nonsense(), *three_clues()[1:]])
        if round == 1:
            ui.write_clues(cy, three_clues())
        expect(writer.locator(".desk")).to_contain_text("decodes without you")
        ui.lock_code(reader, code[::-1])
        if round == 2:
            expect(reader.locator(".desk")).to_contain_text("Your team locked")
            expect(cy.locator(".advice")).to_contain_text("The bot suggests")
            ui.lock_code(cy, code)
            expect(prompt(cy)).to_contain_text("Decode your team's clues")
            ui.lock_code(cy, [1, 2, 3])
            ui.lock_code(ada, [1, 2, 3])
        filed = cy.locator(".sheet.white tbody tr").nth(round - 1).locator("td")
        expect(filed.nth(code[0] - 1)).to_contain_text(MARKUP)
        writer, reader = reader, writer
    for page in (ada, bo, cy):
        expect(prompt(page)).to_contain_text("Black wins")
        expect(page.locator(".rack .word")).to_have_count(8)
        expect(page.locator("#bad")).to_have_count(0)
        assert ui.fits(page)
    assert len(downloaded(ada).state.history) == 4


def test_an_appeal_a_challenge_and_a_guess_by_keyboard(visitors, site):
    spymaster, guesser, rival, _, host = codenames_table(site)
    giver, judge = visitors.resume(spymaster), visitors.resume(rival)
    giver.get_by_label("Your clue").fill("zq zx")
    press(giver, "Ask the other spymaster")
    press(judge, "Allow it")
    press(judge, "Challenge the clue")
    press(giver if host is spymaster else judge, "The clue stands")
    page = visitors.resume(guesser, viewport=DESKTOP)
    expect(page.locator("#spoken")).to_contain_text("clue: zq zx, 2 — Your guess")
    page.locator(".card").first.focus()
    for key in ("ArrowDown", "ArrowRight", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    covered = guesser.until(lambda state: state["view"]["cards"][6]["covered"])["view"]["cards"][6]
    expect(page.locator(".card").nth(6)).to_have_accessible_name(
        re.compile(f"{covered['word']}, {covered['identity']}.*, covered")
    )


def test_a_move_made_on_a_dropped_connection_arrives_once(visitors, site):
    ada, bo = site.seat("codenames", "red spymaster", "red guesser", variant="co-op")
    page, dropped = visitors.resume(ada), []

    def drop_the_first_move(socket):
        server = socket.connect_to_server()

        def relay(message):
            if '"play"' in message and not dropped:
                dropped.append(message)
                socket.close()
            else:
                server.send(message)

        socket.on_message(relay)

    page.route_web_socket(re.compile("/socket$"), drop_the_first_move)
    page.reload()
    ui.give_clue(page, "zqonce", 1)
    expect(prompt(page)).to_contain_text("Red is guessing")
    assert dropped
    assert bo.sync().state["progress"] == 1


def test_the_host_sets_up_the_room_and_a_latecomer_takes_over_from_a_bot(visitors):
    ada = visitors.open_room("Decrypto", "Ada", viewport=DESKTOP)
    for name in ("Codenames", "Co-op", "Your words"):
        pick(ada, name)
    words = [nonsense() for _ in range(25)]
    ada.get_by_role("textbox", name="Your words").fill(", ".join(words))
    press(ada, "Save words")
    expect(ada.locator(".settings")).to_contain_text("25 words saved")
    sit(ada, "as Red spymaster")
    press(ada, "Fill with bots")
    press(ada, "Start the game")
    bo = visitors.join(ada.url, "Bo")
    assert sorted(bo.locator(".card .word").all_text_contents()) == sorted(words)
    press(bo, "Take over as Red guesser")
    expect(ada.locator("#toasts")).to_contain_text("Bo took a seat as Red guesser")
    press(bo, "Hand to bot: the seat of Bo")
    press(bo, "Take my seat back")
    ui.give_clue(ada, nonsense(), 1)
    ui.guess(bo, ui.hidden_cards(ada, "bystander")[0])
    opposing = ui.hidden_cards(ada, "blue")[0]
    expect(prompt(ada)).to_contain_text("Cover a blue agent")
    ui.card(ada, opposing).click()
    press(ada, f"Cover {opposing.upper()}")
    expect(bo.locator(".score.blue strong")).to_have_text("7")


def test_one_tap_saves_pasted_words_and_starts_the_game(visitors, site):
    host = site.open_room("codenames")
    host.do("configure", settings=host.state["settings"] | {"deck": "mixed"})
    host.do("sit", team="red", role="spymaster")
    host.do("fill")
    page = visitors.resume(host)
    page.get_by_role("textbox", name="Your words").fill("1. Zqa\n2. zqb\n3. ZQA")
    press(page, "Save words")
    expect(page.get_by_label("The words as read")).to_have_text("zqa · zqb")
    page.get_by_role("textbox", name="Your words").fill("zqc")
    press(page, "Start the game")  # Leaving the box saves it, and that is still unanswered.
    expect(ui.card(page, "zqc")).to_be_visible()


def test_saved_words_are_the_same_when_saved_again(visitors, site):
    host = site.open_room("codenames")
    host.do("configure", settings=host.state["settings"] | {"deck": "own"})
    host.do("words", text='whale\n"Paris, Texas"\nship')
    page = visitors.resume(host)
    box = page.get_by_role("textbox", name="Your words")
    box.fill(box.input_value() + "\nmoon")
    press(page, "Save words")
    expect(page.get_by_label("The words as read")).to_have_text(
        "whale · paris, texas · ship · moon"
    )


def test_the_tiebreak_asks_before_it_locks_blank_keywords(visitors, site):
    people = site.seat("decrypto", *DECRYPTO_PLACES)
    for _ in range(8):
        play_round(people)
    page, asked = visitors.resume(people[0]), []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    page.get_by_label("Keyword 1").fill("zqa")
    page.keyboard.press("Enter")
    expect(page.locator(".desk")).to_contain_text("Your team locked: zqa.")
    assert asked == ["Lock with 3 keywords left blank?"]


def test_a_dead_link_says_so(visitors):
    expect(visitors.visit("r/gone").get_by_role("main")).to_contain_text("no such room")


def test_practice_ends_in_a_chart_of_each_keyword(visitors):
    page = visitors.visit()
    page.get_by_role("link", name="Practise Decrypto").click()
    press(page, "Start")
    rounds = 0
    while first_of(page, f"Round {rounds + 1} ", "You win", "You lose").startswith("Round"):
        ui.write_clues(page, three_clues())
        rounds += 1
    expect(page.locator("figcaption .keyword")).to_have_text(
        page.locator(".rack .word").all_text_contents()
    )
    expect(page.locator(".chart .point")).to_have_count(4 * rounds)
    assert ui.fits(page)
    assert downloaded(page).state.round == rounds
