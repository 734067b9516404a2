"""The `cluesmith` command."""

import os
import sys

import typer

from ..engine.errors import CluesmithError
from ..engine.text import tidy
from .commands import bot, replay, report, tournament

app = typer.Typer(
    help="Bots, a referee and a tournament harness for Codenames and Decrypto.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
# Command modules import what is heavy inside their functions, so that start-up stays short.
app.command()(tournament.tournament)
app.command()(replay.replay)
app.command()(report.report)
app.command()(bot.bot)


@app.callback()
def _keep_subcommands() -> None:
    pass


def main() -> None:
    # A move's matrices are small: more threads only add waiting, and fight the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app()
    except (CluesmithError, OSError) as error:
        print("Error:", "\n".join(map(tidy, str(error).splitlines())), file=sys.stderr)
        sys.exit(2 if isinstance(error, CluesmithError) else 1)
