"""What is on the screen is in view, and true of the variant in play."""

import pytest
from playwright.sync_api import expect

from . import screens as ui
from .screens import TELEVISION, in_view, pick
from .wire import DECRYPTO_PLACES, DUET_PLACES, codenames_table, play_round, three_clues

LINES = """(cell) => {
    const text = new Range();
    text.selectNodeContents(cell);
    return text.getClientRects().length;
}"""


def test_a_television_shows_every_round_of_the_note_sheets(visitors, site):
    people = site.seat("decrypto", *DECRYPTO_PLACES)
    table = visitors.visit(f"r/{people[0].room}/table", TELEVISION)
    for _ in range(8):
        play_round(people, lambda: [f"{clue} zqa zqb zqc" for clue in three_clues()])
    expect(table.locator(".sheet tbody tr")).to_have_count(16)
    in_view(table, ".sheet")


def test_a_television_shows_the_whole_board_under_the_longest_clue(visitors, site):
    spymaster, *_ = codenames_table(site, timer=180)
    table = visitors.visit(f"r/{spymaster.room}/table", TELEVISION)
    spymaster.play("clue", clue="zq" * 100, number=1)
    expect(table.locator(".prompt .clue")).to_be_visible()
    in_view(table, ".board")


@pytest.mark.parametrize("variant", ["duet", "pictures", "classic"])
def test_a_small_phone_shows_the_whole_key_above_the_clue_form(visitors, site, variant):
    settings = {"variant": variant, "timer": 180, "options": {"mistakes": 3}}
    if variant == "duet":
        giver, _ = site.seat("duet", *DUET_PLACES, **settings)
    else:
        giver, *_ = codenames_table(site, **settings)
    page = visitors.resume(giver, viewport={"width": 360, "height": 560})
    expect(page.get_by_label("Your clue")).to_be_visible()
    page.evaluate("() => document.fonts.ready")
    board, dock = (page.locator(part).bounding_box() for part in (".board", ".dock"))
    assert board["y"] + board["height"] <= dock["y"]
    page.set_viewport_size({"width": 320, "height": 560})
    assert ui.fits(page)


def test_a_phone_files_long_words_whole_and_intercepts_without_its_own_keywords(visitors, site):
    people = site.seat("decrypto", *DECRYPTO_PLACES)
    play_round(people, lambda: ["zqrandmuther", "zqunderstarm", "Zqakespeare"])
    page = visitors.resume(people[2])
    expect(page.locator(".rack")).to_be_visible()
    page.evaluate("() => document.fonts.ready")
    for cell in page.locator(".sheet td").filter(has_text="r").all():
        assert cell.evaluate(LINES) == 1
    for writer in people[1::2]:
        writer.play("transmit", clues=three_clues())
    expect(ui.prompt(page)).to_contain_text("Intercept White's code")
    expect(page.locator(".rack")).to_have_count(0)


@pytest.mark.parametrize(("variant", "holder"), [("three-player", "black"), ("benchmark", "white")])
def test_a_misread_code_counts_where_the_variant_counts_it(visitors, site, variant, holder):
    writer, reader, interceptor = site.seat(
        "decrypto", "white agent", "white agent", "black interceptor", variant=variant
    )
    code = writer.view["code"]
    writer.play("transmit", clues=three_clues())
    reader.play("code", code=code[::-1])
    if variant == "benchmark":
        interceptor.play("code", code=code[::-1])
    page = visitors.resume(writer)
    expect(page.locator(f".score.{holder} .pip.bad")).to_have_count(1)
    expect(page.locator(".pip")).to_have_count(2 if variant == "three-player" else 4)


def test_how_to_play_follows_the_variant(visitors):
    page = visitors.open_room("Codenames", "Player 1")
    for choice, rule in {
        "Co-op": "covers a blue agent",
        "Single-team": "lower is better",
        "Pictures": "may name it",
        "Family": "5 bystanders and no assassin",
        "Codenames Duet": "one of 9 timer tokens",
        "Decrypto": "Intercept two codes",
        "Three-player": "lasting 5 rounds",
        "Benchmark": "lasting 8 rounds",
    }.items():
        pick(page, choice)
        expect(page.locator(".rules")).to_contain_text(rule)
