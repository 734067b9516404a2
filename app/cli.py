"""The `cluesmith` command."""

import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup, TyperOption

from ..engine.errors import CluesmithError
from ..engine.text import tidy
from .commands import (
    bench,
    bot,
    check_agent,
    export,
    hint,
    language,
    lexicon,
    play,
    practice,
    replay,
    report,
    scan,
    score,
    serve,
    study,
    tournament,
    words,
)


class _Commands(TyperGroup):
    """Keeps Typer's help from printing <bool> beside flags that take no value."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        for command in (self, *self.commands.values()):
            for option in command.get_params(typer.Context(command)):
                if isinstance(option, TyperOption) and option.is_flag:
                    option.metavar = ""


app = typer.Typer(
    cls=_Commands,
    help="Bots, a referee and a tournament harness for Codenames, Duet and Decrypto.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
# Command modules import what is heavy inside their functions, so that start-up stays short.
app.command()(practice.practice)
app.command()(play.play)
app.command()(hint.hint)
app.command()(words.words)
app.command()(words.notes)
app.command()(scan.scan)
app.command()(tournament.tournament)
app.command()(replay.replay)
app.command()(report.report)
app.command()(serve.serve)
app.command()(study.study)
app.command()(bot.bot)
app.command()(check_agent.check_agent)
app.command()(score.score)
app.command()(export.export)
app.command()(bench.bench)
app.add_typer(lexicon.commands, name="lexicon", cls=_Commands)
app.add_typer(language.commands, name="language", cls=_Commands)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("cluesmith", version("cluesmith"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    pass


def main() -> None:
    # A move's matrices are small: more threads only add waiting, and fight the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="replace")  # A clue or a name may hold letters that the terminal lacks.
    try:
        app()
    except (CluesmithError, OSError) as error:
        print("Error:", "\n".join(map(tidy, str(error).splitlines())), file=sys.stderr)
        sys.exit(2 if isinstance(error, CluesmithError) else 1)
