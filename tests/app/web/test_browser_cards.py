"""Real cards, on a phone."""

import json
import re

from playwright.sync_api import expect

from cluesmith.engine import deal

from .. import drawn
from . import screens as ui
from .screens import pick, press, prompt

DUET = deal("duet", seed=1)
BOTS_SIDE = dict(zip(DUET.words, DUET.side("south"), strict=True))


def bots(identity):
    return [word for word, was in BOTS_SIDE.items() if was == identity]


def word_input(page):
    return page.get_by_label(re.compile(r"Row \d, card \d"))


def type_words(page, words):
    word_input(page).fill(", ".join(words))


def duet_form(visitors):
    page = visitors.visit("cards")
    pick(page, "Duet")
    type_words(page, DUET.words)
    return page


def stored(page, game="duet"):
    return json.loads(page.evaluate(f"localStorage['cluesmith.1.cards.{game}']"))


def shows_no_side(page):
    expect(page.locator(".card:is(.agent, .assassin):not(.covered), .own-side")).to_have_count(0)


def double_tap(page, name):
    page.get_by_role("button", name=name, exact=True).dblclick(delay=60)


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
    type_words(page, DUET.words)
    pick(page, "A real key card")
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
    ui.restore(page, "browser-duet-v1")
    page.goto(visitors.link + "cards")
    ui.guess(page, "whale")
    expect(page.locator(".card.covered")).to_have_count(2)


def test_an_edition_has_its_own_grid_and_counts(visitors):
    page = visitors.visit("cards")
    pick(page, "Family")
    pick(page, "Guesser")
    pick(page, "Second, with 5")
    type_words(page, DUET.words[:15])
    press(page, "Follow the game")
    expect(page.get_by_role("alert")).to_contain_text("15 of 16")
    word_input(page).fill(DUET.words[15])
    press(page, "Follow the game")
    expect(prompt(page)).to_contain_text("We have 5 left, and they have 6")
    tops = [ui.card(page, word).bounding_box()["y"] for word in DUET.words[:5]]
    assert tops[0] == tops[3] < tops[4]
    ui.card(page, DUET.words[0]).click()
    expect(page.locator(".dock button")).to_have_text(["Ours", "Theirs", "Bystander"])


def spymaster(visitors):
    """On a board of five cards, which is questioned twice."""
    page, asked = visitors.visit("cards"), []
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    page.get_by_text("Paste a list").click()
    page.get_by_label("The words, row by row").fill(
        "ours: whale, ship\ntheirs: piano, moon\nassassin: fork"
    )
    press(page, "Fill the grid")
    expect(ui.card(page, "whale")).to_be_visible()
    pick(page, "Blue")
    press(page, "Enter the key")
    press(page, "Show the key")
    press(page, "Hide the key and start")
    expect(prompt(page)).to_contain_text("Our turn")
    assert "Only 5 of the 25" in asked[0]
    assert "2 red, 2 blue" in asked[-1]
    return page


def shows_no_key(page):
    expect(page.locator(".card:not(.covered) .mark")).to_have_count(0)


def test_no_slip_shows_a_spymasters_key_or_moves_twice(visitors):
    page = spymaster(visitors)
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    double_tap(page, "Our turn: give us a clue")
    ui.card(page, "whale").dblclick()
    double_tap(page, "Cover WHALE")
    double_tap(page, "End our turn")
    expect(prompt(page)).to_contain_text("Their turn")
    ui.card(page, "fork").click()
    double_tap(page, "Cover FORK")
    expect(prompt(page)).to_contain_text("Your team winsThey touched the assassin")
    assert len(stored(page, "codenames")) == 5
    shows_no_key(page)
    double_tap(page, "Undo")
    expect(page.locator(".card.covered")).to_have_text(["whale"])

    press(page, "Correct a card")
    ui.card(page, "ship").click()
    page.get_by_label("Its word").fill("sheep")
    shows_no_key(page)
    press(page, "Correct it")
    ui.card(page, "sheep").click()
    press(page, "Cover SHEEP")
    press(page, "Show the key")
    expect(page.locator(".card.assassin")).to_have_text("fork")
    press(page, "New game")
    expect(prompt(page)).to_contain_text("Enter the words")
    assert "fork" not in page.evaluate("JSON.stringify(localStorage)")


def test_an_older_tab_and_a_failed_request_lose_nothing(visitors):
    page = spymaster(visitors)
    older = page.context.new_page()
    older.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    older.goto(page.url)
    ui.card(older, "moon").click()
    ui.card(page, "piano").click()
    with ui.failing(page, "**/api/cards/codenames"):
        press(page, "Cover PIANO")
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    press(page, "Cover PIANO")
    expect(page.locator(".card.covered")).to_have_text(["piano"])
    press(older, "Cover MOON")
    expect(older.get_by_role("alert")).to_contain_text("another tab")
    expect(older.locator(".card.covered")).to_have_text(["piano"])
    press(older, "Undo")
    expect(page.locator(".card.covered")).to_have_count(0)


def test_typed_words_complete_and_last_and_a_photographed_key_turns(visitors):
    page = visitors.visit("cards", viewport={"width": 320, "height": 560})
    word_input(page).fill("platy")
    press(page, "platypus")
    words = ["platypus", *DUET.words[1:]]
    type_words(page, words[1:])
    page.reload()
    expect(page.locator(".card .word")).to_have_text(words)
    ui.in_view(page, ".photo")
    assert ui.fits(page)
    press(page, "Enter the key")
    key = ["assassin", *["red"] * 9, *["blue"] * 8, *["bystander"] * 7]
    photo = {"name": "key.jpg", "mimeType": "image/jpeg", "buffer": drawn.saved(drawn.key(key))}
    page.get_by_label("Photograph the key").set_input_files(photo)
    expect(page.locator(".card.assassin")).to_have_text("platypus")
    double_tap(page, "Turn the key")
    expect(page.locator(".card.assassin")).to_have_text(words[4])
    assert ui.fits(page)
    page.reload()
    expect(prompt(page)).to_contain_text("The key is hidden")
    press(page, "Show the key")
    press(page, "Hide the key and start")
    expect(prompt(page)).to_contain_text("We have 9 left")
    expect(page.locator(".card .word")).to_have_text(words)
    shows_no_key(page)


def test_a_guesser_refuses_a_board_word_and_says_what_it_does_not_know(visitors):
    page = visitors.visit("cards")
    pick(page, "Guesser")
    type_words(page, ["whale", "piano", "moon", "fork"])
    press(page, "Follow the game")
    clue = page.get_by_label("Our spymaster's clue")
    clue.fill("Whale")
    press(page, "Ask the bot")
    expect(page.get_by_role("alert")).to_contain_text("WHALE")
    clue.fill("zqzqzq")
    pick(page, "1")
    press(page, "Ask the bot")
    expect(prompt(page)).to_contain_text("It does not know “zqzqzq”")
    double_tap(page, "Ours")
    expect(prompt(page)).to_contain_text("The bot stops here")
    expect(page.locator(".card.covered")).to_have_count(1)
    press(page, "Undo")
    press(page, "Undo")
    expect(clue).to_have_value("zqzqzq")


def test_a_partial_boards_cards_keep_their_places(visitors):
    page = visitors.visit("cards")
    pick(page, "Guesser")
    for place, word in ((2, "whale"), (3, "piano"), (7, "moon")):
        ui.card(page, f"empty place {place}").click()
        word_input(page).fill(word)
    press(page, "Follow the game")
    expect(prompt(page)).to_contain_text("Our turn")
    ui.card(page, "moon").click()
    press(page, "Theirs")
    press(page, "Correct a card")
    expect(ui.card(page, "empty place 4")).to_be_disabled()
    ui.card(page, "piano").click()
    page.get_by_label("Its word").fill("violin")
    press(page, "Correct it")
    expect(page.locator(".card .word")).to_have_text(["", "whale", "violin", "", "", "", "moon"])
    expect(page.locator(".card.covered")).to_have_text("moon")


def type_clues(page, *clues):
    for number, clue in enumerate(clues, 1):
        page.get_by_label(f"Clue {number}").fill(clue)


def test_decrypto_follows_the_round_and_keeps_its_secrets(visitors):
    page = visitors.visit("cards?game=decrypto")
    for slot, word in enumerate(("whale", "piano", "moon", "fork"), 1):
        page.get_by_label(f"Our keyword {slot}").fill(word)
    press(page, "Follow the game")
    double_tap(page, "Let the bot encrypt")
    expect(prompt(page)).to_contain_text("Round 1: we decode")
    expect(page.locator("main .code, .desk [aria-pressed=true]")).to_have_count(0)
    expect(page.locator("main")).not_to_contain_text("whale")
    code = stored(page, "decrypto")[-1]["sent"]["code"]
    expect(page.get_by_role("button", name="Choose a slot")).to_be_disabled()
    ui.lock_code(page, code[::-1], "We guess")
    double_tap(page, "Reveal the bot's code")
    expect(prompt(page)).to_contain_text("We take a miscommunication token")
    press(page, "On to their clues")

    type_clues(page, "sea", "violin")
    page.get_by_label("Clue 2").press("Enter")
    expect(page.get_by_label("Clue 3")).to_be_focused()
    press(page, "Undo")
    press(page, "On to their clues")
    pick(page, "Duet")
    pick(page, "Decrypto")
    page.reload()
    page.get_by_label("Clue 3").fill("star")
    press(page, "On to the guesses")
    ui.lock_code(page, (3, 1, 4), "They guess")
    press(page, "It was decoded: 3-1-4")
    expect(page.locator(".sheet.black td")).to_have_text(["violin", "", "sea", "star"])
    press(page, "On to our clues")

    type_clues(page, "lunar", "dolphin", "spoon")
    press(page, "On to the guesses")
    press(page, "Ask the bot to decode")
    press(page, "We guess 3-1-4")
    ui.lock_code(page, (1, 2, 3), "They guess")
    ui.lock_code(page, (3, 1, 2), "The code was")
    press(page, "On to their clues")
    type_clues(page, "ocean", "cello", "zqzqzq")
    press(page, "On to the guesses")
    expect(page.locator(".desk")).to_contain_text("It does not know “zqzqzq”")
    press(page, "Undo")
    type_clues(page, "planet", "ocean", "cello")
    press(page, "On to the guesses")
    press(page, "We guess 4-3-1")
    ui.lock_code(page, (4, 3, 1), "They guess")
    press(page, "It was decoded: 4-3-1")
    expect(prompt(page)).to_contain_text("We take an interception token")
    press(page, "See the result")
    expect(prompt(page)).to_contain_text("The other team wins")
    press(page, "Show our keywords")
    expect(page.locator(".sheet.white")).to_contain_text("whale")


def test_a_stored_round_of_decrypto_goes_on_with_the_bots_code(visitors):
    page = visitors.visit()
    saved = ui.restore(page, "browser-cards-round-v1")
    page.goto(visitors.link + "cards")
    expect(prompt(page)).to_contain_text("Round 1: we decode")
    press(page, "We guess 1-2-3")
    press(page, "Reveal the bot's code")
    sent = json.loads(saved["cluesmith.1.cards.decrypto"])[-1]["sent"]
    expect(prompt(page)).to_contain_text("The code was " + "-".join(map(str, sent["code"])))
