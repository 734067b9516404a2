"""The protocols of published benchmarks."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from random import Random

from ..engine.games.codenames.setup import CodenamesSetup, Identity
from ..engine.options import Options
from ..engine.text import loose_key

COMPETITION = "competition"
COMPETITION_POOL_DIGEST = "7e89195a32e51407"  # of its 395 words, in their order


@dataclass(frozen=True)
class Preset:
    variant: str
    deals: int
    format: str  # for two agents or more


PRESETS = {
    COMPETITION: Preset("single-team", 100, "round-robin"),
    "decrypto-benchmark": Preset("benchmark", 100, "cross-play"),
}


def competition_board(pool: Sequence[str], number: int, options: Options) -> CodenamesSetup:
    """The board that the Codenames AI Competition's framework deals from that seed."""
    rng, words = Random(number), list(pool)
    rng.shuffle(words)
    counts: dict[Identity, int] = {"red": 9, "blue": 8, "bystander": 7, "assassin": 1}
    key = [identity for identity, count in counts.items() for _ in range(count)]
    rng.shuffle(key)
    return CodenamesSetup(
        tuple(words[: len(key)]), tuple(key), PRESETS[COMPETITION].variant, options
    )


def digest_of(words: Sequence[str]) -> str:
    return sha256("\n".join(map(loose_key, words)).encode()).hexdigest()[:16]
