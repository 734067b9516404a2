"""The pages in German, Spanish and French, and in a language that shows up any stray English."""

import re
import shutil
import string
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from cluesmith.agents.narration import narrate
from cluesmith.app.web.study.design import read_study
from cluesmith.engine.languages import OWN_PACKS, language_of

from . import screens as ui
from .studies import StudySite, write_study
from .templates import as_toml, templates
from .test_past_games import SAMPLES
from .traveller import NAME, Traveller

CYRILLIC = str.maketrans(string.ascii_letters, "абцдефгхийклмнопярстувшжыз" * 2)
NAMES = "Cluesmith Codenames Duet Decrypto English Deutsch Español Français RU s min"


def latin_words(text):
    return set(re.findall(r"[a-zß-ÿœ]+", text.casefold()))


@pytest.fixture
def own_pack(tmp_path, monkeypatch):
    """The German pack, but with no Latin letter in any message."""
    folder = tmp_path / "ru"
    shutil.copytree(language_of("de").pack.folder, folder)

    def disguised(text):
        return re.sub(
            r"\{\w+|\w", lambda m: m[0] if m[0][0] == "{" else m[0].translate(CYRILLIC), text
        )

    tables = {
        name: {text: disguised(text) for text in texts} for name, texts in templates().items()
    }
    (folder / "messages.toml").write_text(as_toml(tables), "utf-8")
    monkeypatch.setenv(OWN_PACKS, str(folder))
    return language_of("ru").pack


def test_no_english_bypasses_the_catalogue(own_pack, visitors, tmp_path):
    traveller = Traveller(visitors, "ru")
    for game in ("Codenames", "Decrypto", "Duet"):
        traveller.play(game)
    traveller.look_back()
    traveller.practise()
    traveller.use_real_cards(traveller.language.deck()[:25])
    traveller.go("r/gone")
    expect(traveller.page.locator(".narrow a")).to_be_visible()
    traveller.look("closed")
    traveller.page.goto("about:blank")  # No late request to this server counts against the next.
    words = {"title": NAME, "consent": NAME, "language": "ru", "partners": ["default"], "games": 1}
    file = write_study(tmp_path, **words)
    with ThreadPoolExecutor() as thread:  # Playwright holds this thread's event loop.
        study = thread.submit(StudySite, file, tmp_path / "run").result()
    try:
        visitors.link = study.link
        setup = read_study(file).assignment(0, 0).setup
        traveller.take_part(study.links[0], setup.words[setup.key.index("assassin")])
    finally:
        study.stop()

    cards_and_clues = [*own_pack.deck, *(entry.shown for entry in own_pack.entries.values())]
    allowed = latin_words(" ".join([NAME, NAMES, *cards_and_clues]))
    assert len(traveller.texts) > 300
    assert {text for text in traveller.texts if latin_words(text) - allowed} == set()


@pytest.mark.parametrize(
    ("code", "game", "told"),
    [("de", "Codenames", " gibt „"), ("es", "Duet", " da «"), ("fr", "Decrypto", " envoie «")],
)
def test_a_whole_game_on_a_small_phone(visitors, code, game, told):
    traveller = Traveller(visitors, code)
    traveller.play(game)
    page = traveller.page
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator(".word").first).to_have_attribute("lang", code)
    assert traveller.too_wide == set()

    with page.expect_download() as download:
        page.locator("a[download]").click()
    record = ui.load_record(download.value.path().read_text("utf-8"))
    assert record.setup.options.language == code
    assert set(record.setup.words) <= set(language_of(code).deck())
    story = page.locator(".story").text_content()
    english = [
        line for step in narrate(record) for line in (step.text, *step.events, *step.reasons)
    ]
    assert [line for line in english if line in story] == []
    assert told in story


def test_each_player_reads_their_own_language_whatever_the_cards_are_in(visitors):
    host = visitors.open_room("Duet", "Red", locale="pt-BR")  # which we lack
    host.get_by_label("Language of the cards").select_option("fr")
    ui.sit(host, "on North")
    guest = visitors.visit(host.url, locale="de-AT")
    guest.get_by_label("Dein Name").fill("Host")
    ui.press(guest, "Mitspielen")
    ui.press(guest, "Hinsetzen bei Süd")
    ui.press(host, "Start the game")
    expect(ui.prompt(host)).to_contain_text("Give the first clue")
    expect(ui.prompt(guest)).to_contain_text("Oder lass Red beginnen.")
    expect(guest.locator(".notices")).to_contain_text("Host ist dazugekommen.")
    cards = guest.locator(".card .word").all_text_contents()
    assert set(cards) <= set(language_of("fr").deck())

    card = next(card for card in cards if card.isalpha())
    guest.get_by_label("Dein Hinweis").fill(card)
    expect(guest.locator(".verdict")).to_have_text(f"„{card}“ ist das Wort {card.upper()} selbst")
    guest.get_by_label("Sprache der Seite").select_option("es")
    expect(guest.get_by_label("Tu pista")).to_have_value(card)
    guest.goto(visitors.link)
    expect(guest.get_by_label("Idioma de las cartas")).to_have_value("es")
    guest.get_by_label("Idioma de las cartas").select_option("de")
    ui.press(guest, "Jugar a Duet con un bot")
    expect(ui.prompt(guest)).to_contain_text("Da la primera pista")
    assert set(guest.locator(".card .word").all_text_contents()) <= set(language_of("de").deck())


def test_the_servers_sentences_are_translated_around_what_people_wrote(visitors):
    page = visitors.visit(locale="de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    cases = {
        'White encryptor sends "Mr. Red, Host", (blank), "{clue} $&".': (
            "Der Verschlüssler von Weiß sendet „Mr. Red, Host“, (leer), „{clue} $&“."
        ),
        "Chances of an own agent: ICE CREAM 80%; RED 41%, for 'a; b'; stops before X (under 1%).": (
            "Chancen auf einen eigenen Agenten: ICE CREAM 80 %; RED 41 %, für „a; b“; "
            "hört auf vor X (unter 1 %)."
        ),
        "It played a hunch. The note sheet gives 1-2-3 a chance of 9%.": (
            "Er folgte seinem Bauchgefühl. Das Notizblatt gibt 1-2-3 eine Chance von 9 %."
        ),
        'White encryptor names the keywords "RED", (blank).': (
            "Der Verschlüssler von Weiß nennt die Schlüsselwörter „RED“, (leer)."
        ),
        "Cluesmith 2026-03-01 · English · easy": "Cluesmith 2026-03-01 · English · leicht",
        "Line 3: 'red' is not a label.": "Zeile 3: 'red' ist keine Überschrift.",
        "A list is at most 300,000 bytes.": "Eine Liste hat höchstens 300.000 Bytes.",
        "I took sea from the list. It is safe": "I took sea from the list. It is safe",
    }
    script = "async (all) => all.map((await import('/static/js/lib/messages.js')).told)"
    told = [text.replace("\xa0", " ") for text in page.evaluate(script, list(cases))]
    assert told == list(cases.values())


def test_a_stored_catalogue_falls_back_to_english(visitors, tmp_path, monkeypatch):
    (folder := tmp_path / "it").mkdir()
    (folder / "language.toml").write_text('version = 1\nname = "Italian"\nown_name = "Italiano"')
    shutil.copy(SAMPLES / "messages-v1.toml", folder / "messages.toml")
    monkeypatch.setenv(OWN_PACKS, str(folder))
    page = visitors.visit(locale="it-IT")
    expect(page.get_by_role("button", name="Apri una stanza")).to_be_visible()
    expect(page.get_by_label("Your name")).to_be_visible()
