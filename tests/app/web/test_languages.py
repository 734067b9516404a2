"""The catalogues of messages, and the language of a room's cards."""

import ast
import re

import pytest

from cluesmith.engine.languages import OWN_PACKS, language_of
from cluesmith.engine.messages import PLACEHOLDER

from .templates import MARKED, SCRIPTS, code_of, first_arguments, templates
from .test_own_deck import dealt, lobby, words
from .wire import Person

CODES = ("de", "es", "fr")


def names_in(text):
    return {name for name, _ in PLACEHOLDER.findall(text)}


@pytest.mark.parametrize("table", ["pages", "server"])
@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_message_and_no_other(code, table):
    catalogue = getattr(language_of(code).pack.messages, table)
    assert [text for text in templates()[table] if not catalogue.get(text)] == [], "missing"
    assert [text for text in catalogue if text not in templates()[table]] == [], "unused"
    assert {a: b for a, b in catalogue.items() if names_in(a) != names_in(b)} == {}


def test_no_sentence_is_made_without_its_template():
    made = [(path.name, n.lineno) for path, n in first_arguments() if isinstance(n, ast.JoinedStr)]
    assert made == []
    sentence = re.compile(r"""["`](?:[A-Z][a-z]*|\$\{[^}]*\}(?:'s)?) [a-z]{2}[^"`\n]*["`]""")
    unmarked = {s.name: sentence.findall(MARKED.sub("", code_of(s))) for s in SCRIPTS}
    assert {name: found for name, found in unmarked.items() if found} == {}


@pytest.mark.parametrize(
    ("wanted", "code"), [("", "en"), ("pt-BR,fr-CA,de", "fr"), ("en-US,de", "en"), ("ES", "es")]
)
def test_the_pages_come_in_the_first_language_that_we_have(site, wanted, code):
    answer = site.http.get("api/messages", params={"wanted": wanted}).json()
    assert (answer["language"], bool(answer["pages"])) == (code, code != "en")


def test_a_users_pack_may_lack_messages_and_is_told_of_broken_ones(site, tmp_path, monkeypatch):
    (tmp_path / "it").mkdir()
    (tmp_path / "it/language.toml").write_text('version = 1\nname = "Italian"\nown_name = "Ita"')
    monkeypatch.setenv(OWN_PACKS, str(tmp_path))
    answer = site.http.get("api/messages?wanted=it,fr").json()
    assert (answer["language"], answer["names"]["it"]) == ("fr", "Ita")
    (tmp_path / "it/messages.toml").write_text("[pages]\nUndo = Annulla")
    assert "messages.toml is not TOML" in site.http.get("api/messages?wanted=it").json()["error"]


def cards_dealt(site, **wanted):
    made = site.post("rooms", game="duet", name="Ada", start=True, **wanted)
    view = Person(site, made["room"], made["token"]).view
    return view["options"]["language"], {card["word"] for card in view["cards"]}


def test_a_servers_own_words_are_dealt_in_its_language_alone(own_site):
    own = language_of("de").deck()[:25]
    site = own_site(deck=own, language="de")
    assert site.http.get("api/messages?wanted=fr").json()["cards"] == "de"
    assert cards_dealt(site) == ("de", set(own))
    for code in ("en", "es"):
        language, cards = cards_dealt(site, language=code)
        assert language == code
        assert cards <= set(language_of(code).deck())
    refusal = site.http.post("api/rooms", json={"game": "duet", "name": "A", "language": "xx"})
    assert "choose en, de, es, fr" in refusal.json()["error"]


@pytest.mark.parametrize(("variant", "deck"), [("classic", "mixed"), ("pictures", "standard")])
def test_top_up_words_and_pictures_follow_the_language(site, variant, deck):
    host = lobby(site, deck=deck)
    host.do("words", text="Kreuzworträtsel")
    assert "unknown language" in host.refused(
        "configure", settings=host.state["settings"] | {"options": {"language": "xx"}}
    )
    host.configure(variant=variant, options={"language": "de"})
    shipped = language_of("de").deck("words" if deck == "mixed" else "pictures")
    assert len(set(dealt(host)) - set(shipped)) == (deck == "mixed")


@pytest.mark.parametrize(
    ("cards", "offered", "lacking"),
    [
        ("Katze Schlüssel Wolke Bahnhof Löffel", "de", False),
        ("cucchiaio finestra nuvola chiave formaggio", None, True),
        ("яблоко груша облако ключ", None, True),
        ("łyżka chmura klucz książka jabłko", None, True),
        ("pikachu bulbasaur charmander squirtle snorlax", None, False),
        ("cat key cloud café", None, False),
    ],
)
def test_pasted_cards_in_another_language(site, cards, offered, lacking):
    host = lobby(site)
    host.do("words", text="\n".join(cards.split()))
    shown = words(site, host).json()
    assert (shown["language"] and shown["language"]["code"]) == offered
    assert shown["lacking_language"] == lacking
