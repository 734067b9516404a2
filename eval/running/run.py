"""Runs tournaments from start to finish."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from time import perf_counter

from threadpoolctl import threadpool_limits

from ...engine.errors import CluesmithError, InputError
from ...engine.options import RANGES
from ...engine.rules import all_variants
from ...engine.text import tidy
from ..lineups import unused_name
from ..logged_calls import CALLS_FILE
from ..prices import Prices, read_prices
from ..results import Results, results_of, run_json
from ..schedule import Schedule, make_schedule
from ..settings import Settings
from ..stats.summary import FORFEIT, Summary
from .arena import Arena, Halted
from .call_log import Budget, CallLog
from .cluster import connect, play_on_cluster
from .estimate import cost_of_a_game, models_in
from .folder import open_folder
from .processes import play_in_processes
from .tally import Tally

MAX_WORKERS = 256

log = logging.getLogger("cluesmith")

Progress = Callable[[int, int], None]  # games done, of how many


class RunStopped(CluesmithError):
    """A run met its cap on cost, or an endpoint that refuses it. It can be resumed."""


def run_tournaments(
    tournaments: Sequence[Settings],
    *,
    out: Path | str | None = None,
    workers: int = 1,
    cluster: str | None = None,
    progress: Progress = lambda done, total: None,
    prices: Path | str | None = None,
    max_cost: float | None = None,
    spending: Callable[[str], None] = lambda amount: None,
) -> dict[str, Results]:
    """Plays them as one run, and gives each one's results by name.

    With `prices`, `spending` is told the cost so far, as text, before each call of `progress`.
    """
    began = perf_counter()
    if not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"the number of workers is from 1 to {MAX_WORKERS}, not {workers}")
    if cluster is not None and workers > 1:
        raise InputError("a cluster has its own workers: give workers or a cluster, not both")
    schedules = _schedules(tournaments)
    budget = _budget(schedules, out, prices, max_cost)
    tally, calls = Tally(schedules), CallLog(budget)
    total = sum(schedule.games for schedule in schedules)
    games: Counter[str] = Counter()
    forfeiters: set[str] = set()
    seconds: dict[str, float] = dict.fromkeys((schedule.name for schedule in schedules), 0.0)
    stop: str | None = None

    def show(done: int) -> None:
        if budget.prices:
            spending(budget.prices.amount(calls.spent()))
        progress(done, total)

    with ExitStack() as stack:
        # Built here even if others play, so that a bad spec stops the run before it leaves a trace.
        arena = stack.enter_context(Arena(schedules, calls))
        client = None if cluster is None else stack.enter_context(connect(cluster))
        stack.enter_context(threadpool_limits(1))
        folder = None if out is None else stack.enter_context(open_folder(Path(out), schedules))
        if folder:
            folder.recover(tally.add)
        left = [tally.left(at) for at in range(len(schedules))]
        done = total - sum(left)
        if found := tally.played:
            log.warning("Found %d of %d games played.", found, found + sum(left))
        if budget.prices and sum(left):
            log.warning("%s", _estimate(schedules, left, budget.prices))
        show(done)
        jobs = takewhile(lambda _: not stop, tally.jobs())  # Games in play are let finish.
        source, workers = arena.play_all(jobs), min(workers, sum(left))
        if client is not None:
            arena.close()
            source = play_on_cluster(client, schedules, jobs, arena.concurrency)
        elif workers > 1:
            arena.close()
            source = play_in_processes(schedules, budget, jobs, workers, arena.concurrency)
        with closing(source):
            for played in source:
                calls.add(played.calls)
                if isinstance(played, Halted):
                    stop = stop or played.reason
                elif not tally.has(played.game):  # A dead worker's series begins again.
                    if folder:
                        folder.keep(played)
                    tally.add(played.summary)
                    _announce_forfeit(played.summary, forfeiters)
                    games[played.summary.tag.name] += 1
                    seconds[played.summary.tag.name] += played.seconds
                stop = stop or calls.reason_to_stop()
                show(done + games.total())
        if missing := sum(map(tally.left, range(len(schedules)))):
            raise RunStopped(f"{stop}. {_how_to_resume(out, tally.played, missing)}")
        results = {name: results_of(tally.ledgers[name]) for name in seconds}
        if folder:
            folder.finish(run_json(results), [each.games for each in results.values()])
    elapsed, cost = perf_counter() - began, {}
    if budget.prices:
        cost = {"cost": round(calls.spent(), 6)}
        log.warning("The run has cost %s.", budget.prices.amount(calls.spent()))
    return {
        name: replace(each, timing=_timing(elapsed, games[name], seconds[name]) | cost)
        for name, each in results.items()
    }


def estimate_cost(tournaments: Sequence[Settings], prices: Path | str) -> str:
    """A sentence on what the whole run would cost. No model is called."""
    schedules = _schedules(tournaments)
    budget = _budget(schedules, None, prices, None)
    assert budget.prices
    Arena(schedules).close()
    return _estimate(schedules, [schedule.games for schedule in schedules], budget.prices)


def _budget(
    schedules: list[Schedule], out: Path | str | None, file: Path | str | None, cap: float | None
) -> Budget:
    if cap is not None and (file is None or out is None):
        raise InputError("--max-cost needs --prices, and --out so that the run can be resumed")
    if cap is not None and not cap >= 0:
        raise InputError(f"--max-cost is 0 or more, not {cap:g}")
    if prices := None if file is None else read_prices(file):
        prices.require(models_in(schedules).values())
    return Budget(None if out is None else Path(out).absolute() / CALLS_FILE, prices, cap)


def _estimate(schedules: list[Schedule], games: list[int], prices: Prices) -> str:
    cost = sum(
        n * cost_of_a_game(each, prices) for each, n in zip(schedules, games, strict=True) if n
    )
    replies = {prices.models[model].reply_tokens for model in models_in(schedules).values()}
    basis = f", if a reply takes {' or '.join(map(str, sorted(replies)))} tokens" * bool(replies)
    counted = f"{sum(games):,} game" + "s" * (sum(games) != 1)
    return f"Estimated cost of {counted}: {prices.amount(cost)}{basis}."


def _how_to_resume(out: Path | str | None, done: int, missing: int) -> str:
    if out is None:
        return "With --out, a run can be resumed."
    return (
        f"{done:,} of {done + missing:,} games are in {out}, and none was forfeited for this. "
        "Once the cause is gone, the same command resumes the run."
    )


def _schedules(tournaments: Sequence[Settings]) -> list[Schedule]:
    named: dict[str, Schedule] = {}
    for schedule in map(make_schedule, tournaments):
        name = unused_name(schedule.name, named)
        named[name] = replace(schedule, name=name)
    if not named:
        raise InputError("there is no tournament to run")
    schedules = list(named.values())
    if any(each.probes for each in tournaments) and not any(each.probes for each in schedules):
        raise InputError("the probes are for Decrypto: add --game decrypto")
    for option in RANGES:
        given = [each for each in schedules if getattr(each.options, option) is not None]
        if given and not any(option in each.variant.options for each in given):
            takers = [name for name, each in all_variants().items() if option in each.options]
            raise InputError(
                f"{option} is an option of {', '.join(takers)}, not of {given[0].variant.name}"
            )
    return schedules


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
