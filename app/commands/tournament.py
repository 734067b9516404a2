import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from ...engine.rules import GAMES, all_variants
from ..terminal.shell import quoted_path
from .options import (
    BlockOption,
    ColumnOption,
    JsonOption,
    LanguageOption,
    LexiconOption,
    PackOption,
    WordsOption,
    read_block,
)

if TYPE_CHECKING:
    from ...eval import Results, Tournament


def _text(name: str, metavar: str, help: str) -> Any:
    return Option(f"--{name}", metavar=metavar, help=help, show_default=False)


def _flag(name: str, help: str) -> Any:
    return Option(f"--{name}", help=help)


def _role(role: str) -> Any:
    return _text(role, "SPEC", f"This agent is every team's {role}.")


def tournament(
    experiment: Annotated[
        Path | None, Argument(metavar="[FILE]", help="An experiment in TOML, in place of options.")
    ] = None,
    game: Annotated[
        str | None, _text("game", "GAME", f"{', '.join(GAMES)}. Without it, all.")
    ] = None,
    variant: Annotated[
        str | None,
        _text("variant", "V", f"{', '.join(all_variants())}. It implies its game."),
    ] = None,
    agents: Annotated[
        list[str] | None, _text("agent", "SPEC", "A team's agent. Give it once for each team.")
    ] = None,
    games: Annotated[int | None, _text("games", "N", "Games in all.")] = None,
    deals: Annotated[
        int | None, _text("deals", "N", "Deals that every pairing plays (20).")
    ] = None,
    seed: Annotated[int | None, _text("seed", "S", "One seed gives one result (0).")] = None,
    workers: Annotated[int, _text("workers", "W", "Processes that play at once (1).")] = 1,
    out: Annotated[
        Path | None, _text("out", "DIR", "Keep the games here. The same command resumes.")
    ] = None,
    as_json: JsonOption = False,
    format: Annotated[
        str | None, _text("format", "F", "round-robin (the default), gauntlet or cross-play.")
    ] = None,
    preset: Annotated[
        str | None, _text("preset", "P", "competition or decrypto-benchmark.")
    ] = None,
    spymaster: Annotated[str | None, _role("spymaster")] = None,
    guesser: Annotated[str | None, _role("guesser")] = None,
    encryptor: Annotated[str | None, _role("encryptor")] = None,
    decoder: Annotated[str | None, _role("decoder")] = None,
    interceptor: Annotated[str | None, _role("interceptor")] = None,
    options: Annotated[
        list[str] | None,
        _text("option", "NAME", "A house option, such as no-repeats or tokens=10."),
    ] = None,
    language: LanguageOption = None,
    words: WordsOption = None,
    column: ColumnOption = None,
    pack: PackOption = None,
    lexicon: LexiconOption = None,
    block: BlockOption = None,
    cluster: Annotated[str | None, _text("cluster", "ADDRESS", "Play on a Dask cluster.")] = None,
    series: Annotated[
        int | None, _text("series", "N", "Partners keep their memory for N games in a row.")
    ] = None,
    probes: Annotated[bool, _flag("probes", "Probe theory of mind, in Decrypto.")] = False,
    shared_process: Annotated[
        bool, _flag("shared-process", "One process serves all of an outside agent's seats.")
    ] = False,
    until_decided: Annotated[
        bool, _flag("until-decided", "Stop once every pair of agents is told apart.")
    ] = False,
    prices: Annotated[
        Path | None, _text("prices", "FILE", "Language models' prices, in TOML.")
    ] = None,
    max_cost: Annotated[
        float | None, _text("max-cost", "AMOUNT", "Stop when the folder's calls have cost this.")
    ] = None,
    estimate: Annotated[
        bool, _flag("estimate", "Print the likely cost, and play nothing.")
    ] = False,
) -> None:
    """Play bots against each other, and print their results with 95% intervals."""
    from ...engine.errors import InputError
    from ...eval import Lineup, Tournament, read_experiment
    from ...eval.experiment import house_options
    from ...eval.results import run_json
    from ...eval.running.manifest import every_game
    from ...eval.running.run import estimate_cost
    from ..result_tables import print_results

    roles = (spymaster, guesser, encryptor, decoder, interceptor)
    settings = (game, variant, agents, games, deals, seed, format, preset, options, words, lexicon)
    flagged = probes or shared_process or until_decided
    if experiment and (
        flagged
        or any(
            g not in (None, []) for g in (*settings, column, pack, block, series, language, *roles)
        )
    ):
        raise InputError(
            "with an experiment file, give only --out, --workers, --cluster, --json, --prices, "
            "--max-cost or --estimate"
        )
    if experiment:
        tournaments = read_experiment(experiment)
    else:
        tournaments = [
            Tournament(
                each,
                [Lineup(spec, *roles) for spec in agents or ["default"]],
                variant=variant,
                format=format,
                preset=preset,
                games=games,
                deals=deals,
                seed=seed or 0,
                words=words,
                column=column,
                pack=pack,
                options=house_options(options or []),
                lexicon=lexicon,
                block=read_block(block),
                series=series,
                probes=probes,
                shared_process=shared_process,
                until_decided=until_decided,
                language=language,
            )
            for each in ([game] if game or variant or preset else every_game(out))
        ]
    if estimate:
        if not prices:
            raise InputError("--estimate needs --prices")
        print(estimate_cost(tournaments, prices))
        return
    results = _run(
        tournaments, out, workers=workers, cluster=cluster, prices=prices, max_cost=max_cost
    )
    if as_json:
        print(json.dumps(run_json(results), indent=2))
        return
    print_results(results.values())
    if out:
        print(f"The games are in {out}. See them with: cluesmith report {quoted_path(out)}")


def _run(tournaments: "list[Tournament]", out: Path | None, **how: Any) -> "dict[str, Results]":
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn

    from ...engine.text import tidy
    from ...eval import RunStopped, run_tournaments
    from ..result_tables import progress_bar

    bar = progress_bar(MofNCompleteColumn())

    spent: list[str] = []
    tenths_shown = {0}

    def show(done: int, total: int) -> None:
        if not bar.tasks:
            bar.add_task("", total=total, completed=done)
            bar.start()
        cost = f", {spent.pop()} so far" if spent else ""
        bar.update(bar.task_ids[0], completed=done, description=escape(f"Playing{cost}"))
        # A file or a pipe gets the bar only at the end.
        if cost and not bar.console.is_terminal and 10 * done // total not in tenths_shown:
            tenths_shown.add(10 * done // total)
            print(f"{done:,} of {total:,} games{cost}.", file=sys.stderr)

    try:
        with _output_to_stderr():
            try:
                return run_tournaments(
                    tournaments, out=out, progress=show, spending=spent.append, **how
                )
            finally:
                if bar.tasks:
                    bar.stop()
    except RunStopped as stop:
        print("Stopped:", tidy(str(stop)), file=sys.stderr)
        raise Exit(3) from None
    except KeyboardInterrupt:
        kept = f"The finished games are in {out}, and the same command resumes the run."
        print("Stopped.", kept if out else "With --out, a run can be resumed.", file=sys.stderr)
        raise Exit(130) from None


@contextmanager
def _output_to_stderr() -> Iterator[None]:
    """Whatever an agent, a library or a worker prints must stay out of the results."""
    kept = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)
