"""python -m cluesmith.embeddings.wordforms"""

from pathlib import Path
from typing import Annotated

import typer

from ...engine.errors import InputError
from ...engine.forms import TABLE_PATH
from ..wordnet import DEFAULT_FOLDER
from .sources import DEFAULT_SCOWL, Sources
from .table import build_table, write_table


def main(
    wordnet: Annotated[Path, typer.Option(help="WordNet 3.0's folder.")] = DEFAULT_FOLDER,
    scowl: Annotated[Path, typer.Option(help="SCOWL's folder.")] = DEFAULT_SCOWL,
    vectors: Annotated[str, typer.Option(help="A spaCy model or its folder.")] = "en_core_web_lg",
    out: Annotated[Path, typer.Option(help="The file to write.")] = TABLE_PATH,
) -> None:
    """Build the referee's table of word forms."""
    try:
        lines = build_table(Sources(wordnet, scowl, vectors))
        write_table(lines, out)
    except (InputError, OSError) as error:
        raise SystemExit(str(error)) from None
    typer.echo(f"Wrote {len(lines):,} words to {out}")


if __name__ == "__main__":
    typer.run(main)
