"""The rules, the decks and the baselines cannot change under one benchmark version."""

import json
import tomllib
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest
import yaml

from cluesmith.agents import make_agent, play_game
from cluesmith.embeddings import load_lexicon
from cluesmith.engine import InputError, Options, deal, default_deck
from cluesmith.engine.languages import languages
from cluesmith.engine.rules import GAMES, all_variants
from cluesmith.eval import Tournament
from cluesmith.eval.benchmark import BENCHMARK_VERSION

SAMPLE = Path(__file__).parents[1] / "samples" / f"benchmark-v{BENCHMARK_VERSION}.json"
WORDING = ("title", "description", "places", "timed_phases")


class Careless:
    """Plays by chance, with some illegal clues, and owes nothing to a baseline or a lexicon."""

    def clue(self, request, rng):
        clue = rng.choice([*["zoology"] * 5, request.own[0], "two words"])
        return {"clue": clue, "number": rng.randrange(4)}

    def guess(self, request, rng):
        return {"guesses": rng.sample(request.board, min(2, request.most_guesses))}

    def encrypt(self, request, rng):
        clues = [f"{digit} {rng.getrandbits(40)}" for digit in request.code]
        return {"clues": clues if rng.random() < 0.9 else request.keywords[:3]}

    def decode(self, request, rng):
        told = [int(clue[0]) for clue in request.clues if clue[0].isdigit()]
        chance = 0.8 if request.ask == "decode" else 0.3
        return {"code": told if told and rng.random() < chance else rng.sample([1, 2, 3, 4], 3)}

    intercept = decode


def played(agent, games):
    for name, variant in all_variants().items():
        for seed in range(games):
            setup = deal(variant.game, name, seed=seed, options=Options("penalise"))
            game = play_game(setup, agent, seed=seed)
            assert game.outcome.reason != "forfeit"
            yield [str(move.seat) + repr(move.action) for move in game.moves], repr(game.outcome)


def rules():
    for variant in all_variants().values():
        yield {name: fact for name, fact in variant.to_json().items() if name not in WORDING}
    yield from played(Careless(), 8)


def referee():
    for card in Random(0).sample(default_deck(), 100):
        forms = [card + end for end in ("", "s", "ed", "ing", "er", "y", "man", " house", "-like")]
        for clue in (*forms, f"un{card}", card[:-1], card[:4], card[-4:]):
            yield [game.judge(clue, [card], [], Options()).legal for game in GAMES.values()]


def digests():
    parts = {
        "rules": rules(),
        "referee": referee(),
        "random": played(make_agent("random"), 2),
        "cosine": played(make_agent("cosine"), 1),
        "clue words of the baselines": load_lexicon().clues,
    }
    for language in languages():
        parts[f"decks, {language.code}"] = [language.deck("words"), language.deck("pictures")]
    return {
        name: sha256(json.dumps(list(part)).encode()).hexdigest()[:16]
        for name, part in parts.items()
    }


def test_nothing_that_it_covers_changes_without_a_new_version():
    found, stored = digests(), json.loads(SAMPLE.read_text()) if SAMPLE.exists() else {}
    changed = [part for part in stored or found if found.get(part) != stored.get(part)]
    assert not changed, (
        f"Changed: {changed}. Raise BENCHMARK_VERSION, and store this as the new version's "
        f"sample beside {SAMPLE.name}:\n{json.dumps(found, indent=2)}"
    )


def test_the_manifest_has_it_and_another_version_does_not_resume(tmp_path):
    tournament, file = Tournament("codenames", "random", games=1), tmp_path / "manifest.json"
    tournament.run(out=tmp_path)
    manifest = json.loads(file.read_text())
    assert manifest["benchmark_version"] == BENCHMARK_VERSION
    file.write_text(json.dumps(manifest | {"benchmark_version": 0}))
    with pytest.raises(InputError, match="benchmark_version is 0"):
        Tournament("codenames", "random", games=2).run(out=tmp_path)


def test_the_citation_names_this_release():
    root = Path(__file__).parents[2]
    citation = yaml.safe_load((root / "CITATION.cff").read_text("utf-8"))
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    assert citation["version"] == project["version"]
