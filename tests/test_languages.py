"""German, Spanish and French, and a pack of the user's own."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from cluesmith.agents import make_agent, play_game
from cluesmith.agents.clue_filter import ClueFilter
from cluesmith.agents.protocol import respond
from cluesmith.embeddings.coverage import coverage_of, other_language
from cluesmith.engine import (
    GiveClue,
    InputError,
    Options,
    Transmit,
    deal,
    default_deck,
    dump_record,
    judge_codenames_clue,
    judge_decrypto_clue,
    load_record,
)
from cluesmith.engine.languages import language_of
from cluesmith.engine.rules import all_variants

CODES = ("de", "es", "fr")
HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def agent():
    return make_agent("default")


def cluesmith(*arguments, stdin=""):
    command = [sys.executable, "-m", "cluesmith.app", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)


def clues_of(game):
    for move in game.moves:
        if isinstance(move.action, GiveClue | Transmit):
            yield from getattr(move.action, "clues", None) or [move.action.clue]


@pytest.mark.parametrize("code", CODES)
def test_a_pack_is_whole(code):
    found = coverage_of(language_of(code))
    assert found.playable and not found.illegal_clues and not found.unread_notes
    assert found.words >= 12_000 and found.clues >= 5_000 and found.cards >= 400
    assert all(language_of(code).pack.deck.values())


@pytest.mark.parametrize("name", ["classic", "pictures", "duet", "standard"])
@pytest.mark.parametrize("code", CODES)
def test_each_game_is_played_in_the_language_and_replays(agent, code, name):
    variant = all_variants()[name]
    setup = deal(variant.game, variant.name, options=Options("penalise"), language=code, seed=3)
    game, language = play_game(setup, agent, seed=3), language_of(code)
    assert set(setup.words) <= set(language.deck(variant.deck))
    assert not any(move.faults or (move.call and move.call.refusals) for move in game.moves)
    assert set(clues_of(game)) <= {e.shown for e in language.pack.entries.values() if e.is_clue}
    assert load_record(dump_record(game)).setup.options.language == code


@pytest.mark.parametrize("spec", ["cosine", "random"])
@pytest.mark.parametrize("game", ["codenames", "decrypto"])
def test_the_baselines_give_clues_in_the_language(spec, game):
    played = play_game(deal(game, language="fr", seed=1), make_agent(spec), seed=1)
    assert set(clues_of(played)) <= {e.shown for e in language_of("fr").pack.entries.values()}


BOARDS = {
    "de": ["Zahnarzt", "Pferd", "Mond", "Gabel", "Wolke", "Geige"],
    "es": ["dentista", "caballo", "luna", "tenedor", "nube", "violín"],
    "fr": ["dentiste", "cheval", "lune", "fourchette", "nuage", "violon"],
}


@pytest.mark.parametrize(
    ("code", "clue", "place"),
    [
        ("de", "Zähne", 0),  # inflected
        ("de", "ZAEHNE", 0),  # without the key for ä
        ("de", "Satel", 1),  # a typo
        ("de", "Raketenstartrampe", 2),  # a compound that no list has
        ("de", "Mozart", 5),
        ("es", "galopando", 1),
        ("es", "musica", 5),
        ("es", "astronuata", 2),
        ("es", "días de lluvia", 4),
        ("fr", "l'orchestre", 5),
        ("fr", "etoiles", 2),
        ("fr", "couteaux", 3),
    ],
)
def test_a_clue_is_read_as_people_type_it(agent, code, clue, place):
    asked = {"ask": "guess", "language": code, "board": BOARDS[code], "clue": clue, "number": 1}
    answer = respond(agent, asked)
    assert answer["guesses"][0] == BOARDS[code][place] and "unknown" not in answer


def test_a_word_is_not_taken_for_the_english_word_that_it_looks_like(agent):
    asked = {"ask": "guess", "board": ["Geschenk", "Schlange"], "clue": "Gift", "number": 1}
    assert respond(agent, asked | {"language": "de"})["guesses"] == ["Schlange"]
    assert respond(agent, asked | {"language": "de", "clue": "zzqx"})["unknown"] == ["zzqx"]


@pytest.mark.parametrize(
    ("code", "card", "clue", "legal"),
    [
        ("de", "schön", "schon", True),
        ("de", "Bär", "Bar", True),
        ("de", "Bär", "Baeren", False),
        ("de", "Straße", "STRASSE", False),
        ("de", "Löwe", "Lowe", False),
        ("de", "Hund", "Hundeschlittenrennen", False),
        ("de", "Gruß", "Gruesse", False),
        ("de", "Brille", "Brillenputzer", False),
        ("de", "Lampe", "Laempchen", False),
        ("fr", "mince", "amincir", False),
        ("es", "comer", "comiéndolo", False),
        ("es", "dar", "dámelo", False),
        ("es", "sangre", "ensangrentado", False),
        ("fr", "racine", "déraciner", False),
        ("es", "peña", "pena", True),
        ("es", "peña", "penas", True),
        ("es", "árbol", "arboles", False),
        ("es", "médico", "medico", False),
        ("fr", "côte", "côté", True),
        ("fr", "école", "l'ecole", False),
        ("fr", "œuf", "oeufs", False),
    ],
)
def test_letters_that_make_another_word_count_and_missing_accents_do_not(
    agent, code, card, clue, legal
):
    asked = {"ask": "check", "language": code, "words": [card], "clue": clue}
    assert respond(agent, asked)["legal"] == legal


@pytest.mark.parametrize("file", sorted(HERE.glob("engine/legality_??[._]*")), ids=lambda f: f.stem)
def test_the_referee_agrees_with_the_labelled_cases(file):
    code, wrong = file.stem.split("_")[1], []
    cases = list(csv.DictReader(file.read_text("utf-8").splitlines(), delimiter="\t"))
    for case in cases:
        judge = judge_codenames_clue if case["game"] == "codenames" else judge_decrypto_clue
        used = [case["used"]] if case.get("used") else []
        verdict = judge(case["clue"], [case["word"]], used=used, language=code)
        if verdict.legal != (case["verdict"] == "legal"):
            wrong.append((case["word"], case["clue"]))
    assert len(cases) == 50 and not wrong


def test_an_unknown_language_is_an_error_that_lists_ours(agent):
    with pytest.raises(InputError, match="en, de, es, fr"):
        deal("duet", language="xx")
    for kind in ("check", "guess"):
        asked = {"ask": kind, "language": "xx", "words": ["a"], "board": ["a"], "clue": "b"}
        assert "en, de, es, fr" in respond(agent, asked | {"number": 1})["error"]


@pytest.mark.parametrize("typed", ["DE", "de-AT", "de_DE", "German", "deutsch"])
def test_a_language_is_named_as_people_name_it(typed):
    assert deal("decrypto", language=typed).options.language == "de"


@pytest.mark.parametrize("code", CODES)
def test_cards_show_their_language(code):
    cards = [*BOARDS[code], *language_of(code).deck()[::20]]
    assert other_language(cards).code == code
    assert other_language(cards, code) is None
    assert other_language(default_deck()[:30], code).code == "en"
    assert other_language(["собака", "кошка", "hedwig", "zzqx"], code) is None


def test_an_english_game_opens_no_pack():
    script = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from cluesmith.agents import make_agent, play_game
from cluesmith.engine import deal
for game in ("codenames", "decrypto"):
    play_game(deal(game, seed=1), make_agent("default"), seed=1)
"""
    opened = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "deck.txt" in opened and "data/languages" not in opened


def test_stored_games_in_each_language_replay_to_the_same_bytes():
    lines = (HERE / "samples" / "records-languages-v1.jsonl").read_text("utf-8").splitlines()
    assert [load_record(line).setup.options.language for line in lines] == [*CODES, "it"]
    assert [dump_record(load_record(line)) for line in lines] == lines


@pytest.mark.parametrize(
    ("code", "blocked", "clue"),
    [
        ("de", "Fuß", "Fußball"),
        ("de", "Maeuse", "Maus"),
        ("es", "arbol", "árbol"),
        ("fr", "chevaux", "cheval"),
        ("en", "guns", "gun"),
    ],
)
def test_a_blocked_word_takes_its_forms_with_it(code, blocked, clue):
    assert not ClueFilter([], [], make_agent("random", block=[blocked]).block, code).allows(clue)
    assert ClueFilter([], [], (), code).allows(clue)


OWN_PACK = HERE / "samples" / "pack-v1" / "it"


def test_a_pack_of_ones_own_is_checked_and_played(tmp_path):
    (words := tmp_path / "words.txt").write_text("cani\ngatto\nzzqx\n")
    checked = json.loads(
        cluesmith("language", "check", OWN_PACK, "--words", words, "--json").stdout
    )
    assert checked["playable"] and checked["unknown"] == ["zzqx"]
    turn = {"board": ["cane", "luna", "pane"], "clue": "stelle", "targets": ["luna"]}
    (turns := tmp_path / "turns.jsonl").write_text(json.dumps(turn))
    scored = json.loads(cluesmith("score", turns, "--language", OWN_PACK, "--json").stdout)
    assert (
        scored["files"][str(turns)]["agents"]["default"]["measures"]["target_recall"]["value"] == 1
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("language.toml", 'version = 1\nname = "Italian"', "own_name"),
        ("language.toml", "version = ", "is not TOML"),
        ("glosses.txt", "cane = dog\ngatto cat", "line 2"),
        ("glosses.txt", "caffè = coffee".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_faulty_pack_gets_an_error_that_names_the_cause(tmp_path, name, text, cause):
    for file in OWN_PACK.iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    result = cluesmith("language", "check", tmp_path)
    assert result.returncode == 2 and cause in result.stderr and name in result.stderr
