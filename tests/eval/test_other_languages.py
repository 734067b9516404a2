"""The harness in German, Spanish and French."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from cluesmith.agents.outside.llm.prompting import Prompts
from cluesmith.agents.outside.llm.reading import read_reply
from cluesmith.agents.protocol import parse_request
from cluesmith.app.cli import app
from cluesmith.engine import InputError, default_deck
from cluesmith.engine.languages import OWN_PACKS, language_of
from cluesmith.eval import Tournament, read_experiment, read_games, write_report
from cluesmith.eval.pettingzoo import CodenamesEnv, DecryptoEnv, DuetEnv
from cluesmith.eval.speed import move_times


def test_a_tournament_is_dealt_played_and_reported_in_its_language(tmp_path):
    command = ["tournament", "--language", "DE", "--games", "1", "--out", str(tmp_path), "--json"]
    printed = json.loads(CliRunner().invoke(app, [*command, "--agent", "random"]).stdout)
    assert [each["language"] for each in printed["tournaments"].values()] == ["de"] * 3
    for game in read_games(tmp_path):
        assert game.setup.options.language == "de"
        assert set(game.setup.words) <= set(language_of("de").deck())
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert manifest["tournaments"][0]["language"] == "de" and manifest["packs"].keys() == {"de"}
    write_report(tmp_path)
    assert "Duet, in German" in (tmp_path / "report.html").read_text("utf-8")
    assert (tmp_path / "turns.csv").read_text("utf-8").splitlines()[1].endswith(",de")


@pytest.mark.parametrize(("first", "then"), [(None, "de"), ("de", None)])
def test_a_run_does_not_resume_in_another_language(tmp_path, first, then):
    settings = {"games": 1, "words": default_deck()[:25]}
    Tournament("codenames", "random", language=first, **settings).run(out=tmp_path)
    with pytest.raises(InputError, match="language is"):
        Tournament("codenames", "random", language=then, **settings).run(out=tmp_path)


def test_an_experiment_may_name_a_pack_beside_it_and_an_edit_to_that_is_seen(tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_PACKS, "")
    pack = shutil.copytree(language_of("es").pack.folder, tmp_path / "mx")
    file = tmp_path / "run.toml"
    file.write_text('game = "duet"\nagents = "random"\ngames = 1\nlanguage = "mx"\n')
    (tournament,) = read_experiment(file)
    assert tournament.run(out=tmp_path / "run").language == "mx"
    with (pack / "glosses.txt").open("a") as glosses:
        glosses.write("chido = cool\n")
    with pytest.raises(InputError, match="packs mx is"):
        tournament.run(out=tmp_path / "run")


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(InputError, match="choose en, de, es, fr"):
        Tournament("duet", language="xx").run()


@pytest.mark.parametrize("make", [CodenamesEnv, DecryptoEnv, DuetEnv])
def test_an_environment_masks_by_its_languages_referee(make):
    deck = language_of("de").deck()
    clues = [card + end for card in deck for end in ("e", "en", "es")]
    env = make(language="de", words=deck[:40], clues=clues[:200])
    env.reset(seed=1)
    seen, *_, info = env.last()
    request = parse_request(info["request"])
    cards = getattr(request, "keywords", None) or request.board
    legal = [env.game.rules.judge(w, cards, [], env.game.setup.options).legal for w in env.words]
    assert seen["action_mask"][: len(legal)].tolist() == legal
    assert "German" in Prompts().opening(request)[0]["content"]


def test_an_environments_own_words_are_its_languages():
    assert {"Hund", "hund"} & set(words := CodenamesEnv(language="de").words)
    assert "dolphin" not in words


@pytest.mark.parametrize("clue", ["Größe", "Überfall", "niño", "œuf", "été", "e\u0301te\u0301"])
def test_a_models_accented_clue_is_read_whole(clue):
    request = parse_request({"ask": "clue", "own": ["a"], "language": "fr"})
    assert read_reply(request, f"FINAL: {clue} 2")["clue"] in (clue, "été")


def test_a_models_guess_keeps_apart_cards_that_differ_by_an_accent():
    board = ["pena", "peña", "árbol"]
    request = parse_request({"ask": "guess", "board": board, "clue": "roca", "number": 2})
    assert read_reply(request, "FINAL: PEÑA, arbol, pena")["guesses"] == ["peña", "árbol", "pena"]


def test_the_bench_times_a_language():
    assert move_times("random", None, 1, "fr")["moves"]["encryptor"]["ms"] > 0
