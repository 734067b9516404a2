"""Stored games: those of the first release, in every variant that it had, and later editions."""

import gzip
import json
from pathlib import Path

import pytest

from cluesmith.embeddings import load_lexicon
from cluesmith.engine import dump_record, load_record
from cluesmith.eval import Tournament

SAMPLES = Path(__file__).parent / "samples"
LEXICON = SAMPLES / "lexicon-v1"
VARIANTS = {
    "codenames": ("classic", "co-op", "single-team"),
    "decrypto": ("standard", "three-player", "benchmark"),
}
CASES = [(game, variant) for game, variants in VARIANTS.items() for variant in variants]


def stored(name, variant):
    lines = gzip.decompress((SAMPLES / name).read_bytes()).decode().splitlines()
    found = [line for line in lines if json.loads(line)["setup"]["variant"] == variant]
    assert len(found) == 4
    return found


def baseline_games(game, variant, folder):
    """The baselines on a stored lexicon play alike however the shipped one changes."""
    words = (LEXICON / "words.txt").read_text().splitlines()[::3]
    settings = {"variant": variant, "games": 4, "seed": 7, "lexicon": LEXICON, "words": words}
    Tournament(game, ["cosine,k=3", "random"], **settings).run(out=folder)
    return (folder / "games.jsonl").read_text().splitlines()


@pytest.mark.parametrize(("game", "variant"), CASES)
def test_the_same_tournament_gives_the_releases_records(game, variant, tmp_path):
    assert baseline_games(game, variant, tmp_path) == stored("baselines-v1.jsonl.gz", variant)


@pytest.mark.parametrize("variant", [variant for _, variant in CASES])
def test_the_releases_planned_games_replay_to_the_same_bytes(variant):
    for line in stored("planned-v1.jsonl.gz", variant):
        assert dump_record(load_record(line)) == line


@pytest.mark.parametrize("variant", ["duet", "pictures", "family"])
def test_stored_games_of_the_later_editions_replay_to_the_same_bytes(variant):
    for line in stored("editions-v1.jsonl.gz", variant):
        assert dump_record(load_record(line)) == line


def test_a_released_lexicon_keeps_the_digest_that_run_folders_hold():
    assert load_lexicon(LEXICON).digest == "2e58da2b7f63c31c"
