"""How fast an agent is, against a matrix product timed in the same run."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ..agents.briefing import request_for
from ..agents.driver import next_move
from ..agents.making import make_agent
from ..agents.roles import Agent
from ..embeddings import load_lexicon
from ..embeddings.lexicon_listener import listener_of
from ..engine.errors import CluesmithError
from ..engine.game import Game
from ..engine.languages import ENGLISH, language_of
from ..engine.rules import deal, variant_of
from .tournament import Tournament

YARDSTICK = (20_000, 256, 25)  # a list of clues against a board
_WARM_UP = 2  # games


@dataclass(frozen=True)
class Stretch:
    """A part of a game whose moves are timed."""

    variant: str
    turns: range  # counted in clues or transmissions, from 0
    section: str = "moves"  # of the figures
    suffix: str = ""  # after each role's name


STRETCHES = (
    Stretch("classic", range(1)),
    Stretch("three-player", range(5)),
    Stretch("duet", range(1), "duet_moves"),
    Stretch("duet", range(3, 7), "duet_moves", "_mid_game"),
)


def move_times(
    spec: str, lexicon: Path | None, games: int, language: str = ENGLISH
) -> dict[str, Any]:
    """The median of each kind of move, on boards that no earlier move has seen."""
    agent, times, products = make_agent(spec, lexicon=lexicon), defaultdict(list), []
    rows, depth, columns = YARDSTICK
    rng = np.random.default_rng(0)
    clues, board = rng.random((rows, depth), np.float32), rng.random((depth, columns), np.float32)
    # Boards come from thousands of words, since the caches would soon know a whole deck.
    words = listener_of(load_lexicon(lexicon)).in_language(language).keywords
    with threadpool_limits(1):
        for number in range(-_WARM_UP, games):
            for stretch in STRETCHES:
                for name, seconds in _timed_moves(agent, words, stretch, number, language):
                    if number >= 0:
                        times[stretch.section, name].append(seconds)
            products.append(_seconds(lambda: clues @ board))
    yardstick = median(products)
    figures: dict[str, Any] = {"yardstick_ms": 1000 * yardstick}
    for (section, name), each in times.items():
        move = {"ms": 1000 * median(each), "ratio": median(each) / yardstick}
        figures.setdefault(section, {})[name] = move
    return figures


def start_up(spec: str, lexicon: Path | None, language: str = ENGLISH) -> dict[str, Any]:
    """From the start of `cluesmith bot` to its first clue, and its peak memory after two more."""
    game = Game.start(deal("codenames", seed=0, language=language))
    earlier, clues = ["eye of the storm", "sour", "Mozart"], ["a wet weekend", "citrus", "keys"]
    keywords = ["rain", "lemon", "piano", "moon"]
    if language != ENGLISH:
        cards = list(language_of(language).deck())
        earlier, clues, keywords = cards[:3], cards[3:6], cards[6:10]
    notes = {"history": [{"code": [1, 2, 3], "clues": earlier}], "language": language}
    requests = [
        request_for(game.view(game.waiting[0])).to_json(),
        {"ask": "encrypt", "keywords": keywords, "code": [3, 1, 4], **notes},
        {"ask": "intercept", "clues": clues, **notes},
    ]
    command = [sys.executable, "-m", "cluesmith.app", "bot", "--agent", spec]
    command += ["--lexicon", str(lexicon)] if lexicon else []
    began, seconds = perf_counter(), []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        assert bot.stdin and bot.stdout
        for request in requests:
            print(json.dumps(request), file=bot.stdin, flush=True)
            if "error" in (answer := json.loads(bot.stdout.readline() or '{"error": "it ended"}')):
                raise CluesmithError(f"the bot could not be timed: {answer['error']}")
            seconds.append(perf_counter() - began)
        peak = _peak_megabytes(bot.pid)
    return {"start_seconds": seconds[0], "peak_mb": peak}


def worker_speed_up(
    spec: str, lexicon: Path | None, games: int, language: str = ENGLISH
) -> dict[str, float]:
    """Whole runs, with the workers' start-up in them."""
    tournament = Tournament("codenames", spec, games=games, lexicon=lexicon, language=language)
    one, two = (_seconds(tournament.run, workers=workers) for workers in (1, 2))
    return {"games": games, "one_seconds": one, "two_seconds": two, "speed_up": one / two}


def _timed_moves(
    agent: Agent, words: Sequence[str], stretch: Stretch, number: int, language: str
) -> Iterator[tuple[str, float]]:
    variant, turn = variant_of(None, stretch.variant), -1
    seed = f"bench {number} {STRETCHES.index(stretch)}"
    game = Game.start(deal(variant.game, variant.name, words=words, seed=seed, language=language))
    while game.waiting:
        seat = game.waiting[0]
        turn += seat.role == variant.roles[0]
        if turn >= stretch.turns.stop:
            return
        began = perf_counter()
        move = next_move(game, seat, agent, seed=number)
        seconds = perf_counter() - began
        if move.faults:
            raise CluesmithError(f"the {seat.role} could not be timed: {move.faults[0].detail}")
        if move.note and turn in stretch.turns:  # A guess with no note was planned with the first.
            yield seat.role + stretch.suffix, seconds
        game = game.apply(move)


def _seconds(work: Callable[..., object], **arguments: object) -> float:
    began = perf_counter()
    work(**arguments)
    return perf_counter() - began


def _peak_megabytes(process: int) -> float | None:
    """None where the system has no /proc."""
    try:
        lines = Path(f"/proc/{process}/status").read_text().splitlines()
    except OSError:
        return None
    return next((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")), None)
