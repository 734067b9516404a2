import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import JsonOption, LanguageOption, LexiconOption, read_language


def score(
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help="Run folders, records, or recorded turns or games."),
    ],
    agents: Annotated[
        list[str] | None, Option("--agent", metavar="SPEC", help="Give it once for each agent.")
    ] = None,
    misses: Annotated[int, Option(min=0, metavar="N", help="List the N worst misses.")] = 0,
    export: Annotated[
        Path | None, Option(metavar="FILE", help="Write each answer's result, as .csv or .jsonl.")
    ] = None,
    giver: Annotated[
        str | None, Option(metavar="NAME", help="Only the clues that this player gave.")
    ] = None,
    receiver: Annotated[
        str | None, Option(metavar="NAME", help="Only the clues that this player read.")
    ] = None,
    variant: Annotated[
        str | None,
        Option(metavar="V", help="Replay one team's Decrypto games as three-player or benchmark."),
    ] = None,
    shared_process: Annotated[
        bool, Option("--shared-process", help="One process serves all of an outside agent's seats.")
    ] = False,
    lexicon: LexiconOption = None,
    language: LanguageOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score agents on recorded play, beside the recorded players."""
    from ...eval.scoring.scores import score_files
    from ..score_tables import print_scores

    scores = score_files(
        files,
        agents or ["default"],
        lexicon=lexicon,
        misses=misses,
        export=export,
        shared_process=shared_process,
        giver=giver,
        receiver=receiver,
        variant=variant,
        language=read_language(language),
    )
    if as_json:
        print(json.dumps({"files": scores}, indent=2))
        return
    for name, figures in scores.items():
        print_scores(name, figures)
