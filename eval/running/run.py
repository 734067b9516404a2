"""Runs tournaments from start to finish."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from time import perf_counter

from threadpoolctl import threadpool_limits

from ...engine.errors import InputError
from ...engine.options import RANGES
from ...engine.rules import all_variants
from ...engine.text import tidy
from ..lineups import unused_name
from ..results import Results, results_of, run_json
from ..schedule import Schedule, make_schedule
from ..settings import Settings
from ..stats.ledger import Ledgers
from ..stats.summary import FORFEIT, Summary
from .arena import Arena, Job
from .cluster import connect, play_on_cluster
from .folder import open_folder
from .processes import play_in_processes

MAX_WORKERS = 256

log = logging.getLogger("cluesmith")

Progress = Callable[[int, int], None]  # games done, of how many


def run_tournaments(
    tournaments: Sequence[Settings],
    *,
    out: Path | str | None = None,
    workers: int = 1,
    cluster: str | None = None,
    progress: Progress = lambda done, total: None,
) -> dict[str, Results]:
    """Plays them as one run, and gives each one's results by name."""
    began = perf_counter()
    if not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"the number of workers is from 1 to {MAX_WORKERS}, not {workers}")
    if cluster is not None and workers > 1:
        raise InputError("a cluster has its own workers: give workers or a cluster, not both")
    schedules, ledgers = _schedules(tournaments), Ledgers()
    total = sum(schedule.games for schedule in schedules)
    games: Counter[str] = Counter()
    forfeiters: set[str] = set()
    seconds: dict[str, float] = dict.fromkeys((schedule.name for schedule in schedules), 0.0)
    with ExitStack() as stack:
        # Built here even if others play, so that a bad spec stops the run before it leaves a trace.
        arena = stack.enter_context(Arena(schedules))
        client = None if cluster is None else stack.enter_context(connect(cluster))
        stack.enter_context(threadpool_limits(1))
        folder = None if out is None else stack.enter_context(open_folder(Path(out), schedules))
        if folder:
            folder.recover(ledgers)
        if done := sum(ledger.games for ledger in ledgers.values()):
            log.warning("Found %d of %d games played.", done, total)
        progress(done, total)
        jobs, workers = _jobs(schedules, ledgers), min(workers, total - done)
        source = arena.play_all(jobs)
        if client is not None:
            arena.close()
            source = play_on_cluster(client, schedules, jobs, arena.concurrency)
        elif workers > 1:
            arena.close()
            source = play_in_processes(schedules, jobs, workers, arena.concurrency)
        with closing(source):
            for played in source:
                if folder:
                    folder.keep(played)
                ledgers.add(played.summary)
                _announce_forfeit(played.summary, forfeiters)
                games[played.summary.tag.name] += 1
                seconds[played.summary.tag.name] += played.seconds
                progress(done + games.total(), total)
        results = {name: results_of(ledgers[name]) for name in seconds}
        if folder:
            folder.finish(run_json(results))
    elapsed = perf_counter() - began
    return {
        name: replace(each, timing=_timing(elapsed, games[name], seconds[name]))
        for name, each in results.items()
    }


def _schedules(tournaments: Sequence[Settings]) -> list[Schedule]:
    named: dict[str, Schedule] = {}
    for schedule in map(make_schedule, tournaments):
        name = unused_name(schedule.name, named)
        named[name] = replace(schedule, name=name)
    if not named:
        raise InputError("there is no tournament to run")
    schedules = list(named.values())
    for option in RANGES:
        given = [each for each in schedules if getattr(each.options, option) is not None]
        if given and not any(option in each.variant.options for each in given):
            takers = [name for name, each in all_variants().items() if option in each.options]
            raise InputError(
                f"{option} is an option of {', '.join(takers)}, not of {given[0].variant.name}"
            )
    return schedules


def _jobs(schedules: list[Schedule], ledgers: Ledgers) -> Iterator[Job]:
    for at, schedule in enumerate(schedules):
        ledger = ledgers.get(schedule.name)
        yield from ((at, n) for n in range(schedule.games) if not (ledger and ledger.has(n)))


def _announce_forfeit(summary: Summary, announced: set[str]) -> None:
    """Once for each agent, so that a broken one is seen before a long run ends."""
    for (agent, role, kind), detail in summary.details.items():
        if kind == FORFEIT and agent not in announced:
            announced.add(agent)
            log.warning("%s forfeited a game as %s: %s", agent, role, tidy(detail))


def _timing(elapsed: float, games: int, seconds: float) -> dict[str, float]:
    return {
        "seconds": round(elapsed, 3),
        "games_played": games,
        "seconds_per_game": round(seconds / max(games, 1), 5),
    }
