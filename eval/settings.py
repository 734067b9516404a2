"""A tournament's settings, as a user gives them."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

from ..engine.options import Options
from .lineups import Entries


@dataclass(frozen=True)
class Settings:
    game: str | None = None  # may be left to `variant` or `preset`
    agents: Entries = "default"
    _: KW_ONLY
    variant: str | None = None
    format: str | None = None  # round-robin, gauntlet or cross-play
    preset: str | None = None  # competition or decrypto-benchmark
    games: int | None = None
    deals: int | None = None
    seed: int = 0
    words: Sequence[str] | Path | None = None
    column: str | None = None  # these two settle a file of `words` that reads in several ways
    pack: str | None = None
    options: Options | None = None  # house options; the policy is always `penalise`
    lexicon: Path | str | None = None
    block: Collection[str] | Path = ()
    name: str | None = None
    series: int | None = None  # games in a row for which partners keep their memory
    probes: bool = False  # of theory of mind, in Decrypto
    shared_process: bool = False  # one process serves all of an outside agent's seats
    until_decided: bool = False  # stop once every pair of agents is told apart
    language: str | None = None  # a code or a pack's folder, in place of the options' language
