import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import JsonOption, LanguageOption, LexiconOption, read_language


def score(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Recorded turns or games.")],
    agents: Annotated[
        list[str] | None, Option("--agent", metavar="SPEC", help="Give it once for each agent.")
    ] = None,
    misses: Annotated[int, Option(min=0, metavar="N", help="List the N worst misses.")] = 0,
    lexicon: LexiconOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score agents on recorded play, beside the recorded people."""
    from ...eval.scoring.scores import score_files
    from ..score_tables import print_scores

    scores = score_files(
        files,
        agents or ["default"],
        lexicon=lexicon,
        misses=misses,
        language=read_language(language),
    )
    if as_json:
        print(json.dumps({"files": scores}, indent=2))
        return
    for name, figures in scores.items():
        print_scores(name, figures)
