import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from .options import JsonOption, LexiconOption

commands = Typer(help="Look into a lexicon, build one, or fit it to people.", no_args_is_help=True)


@commands.command()
def near(
    words: Annotated[list[str], Argument(metavar="WORD", help="A word, a name or a phrase.")],
    count: Annotated[int, Option(min=1, max=100, metavar="N", help="Words for each sense.")] = 10,
    lexicon: LexiconOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what a word brings to mind, by sense."""
    from ...embeddings import load_lexicon
    from ...embeddings.senses import near_by_sense
    from ...engine.actions import checked_text

    senses = near_by_sense(load_lexicon(lexicon), checked_text(" ".join(words)), count)
    if as_json:
        print(json.dumps({"senses": [asdict(sense) for sense in senses]}))
        return
    width = max(len(sense.label) for sense in senses)
    for sense in senses:
        print(f"{sense.label:>{width}}: {', '.join(sense.words)}")


@commands.command()
def build(
    out: Annotated[Path, Option(metavar="DIR", help="Where the lexicon goes.")] = Path("lexicon"),
    models: Annotated[
        list[str] | None,
        Option("--model", metavar="NAME", help="A sentence-transformers model. Repeat it to fuse."),
    ] = None,
    spacy: Annotated[
        str | None, Option(metavar="NAME", help="A spaCy pipeline with vectors, or its folder.")
    ] = None,
    vocabulary: Annotated[
        Path | None, Option(metavar="FILE", help="Your own words in place of the standard ones.")
    ] = None,
) -> None:
    """Build a lexicon. With no --model it follows the shipped one's recipe."""
    from rich.progress import MofNCompleteColumn, TaskID

    from ...embeddings import storage
    from ...embeddings.building.assemble import DEFAULT_MODELS, DEFAULT_SPACY, Recipe, assemble
    from ...engine.words import read_text_file, split_words
    from ..result_tables import progress_bar

    storage.check_target(out)
    recipe = Recipe(
        models=models or DEFAULT_MODELS,
        spacy=spacy or (None if models else DEFAULT_SPACY),
        words=split_words(read_text_file(vocabulary)) if vocabulary else None,
    )
    tasks: dict[str, TaskID] = {}
    with progress_bar(MofNCompleteColumn()) as bar:

        def show(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bar.add_task(task.replace("[", r"\["), total=total)
            bar.update(tasks[task], completed=done)

        contents = assemble(recipe, show)
    storage.save(contents, out)
    print(f"{out} has {len(contents.words):,} words, {len(contents.arrays.clues):,} of them clues.")


@commands.command()
def fit(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Recorded Codenames turns.")],
    lexicon: LexiconOption = None,
    write: Annotated[bool, Option("--write", help="Store the weights in the lexicon.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Fit the weights to people's guesses, and print cross-validated scores."""
    from ...embeddings import load_lexicon, storage
    from ...eval.scoring.fitting import cross_validate, fit_weights
    from ...eval.scoring.recorded import read_turns
    from ...eval.scoring.scores import summarise
    from ..score_tables import print_scores

    sets, loaded = {str(path): read_turns(path) for path in files}, load_lexicon(lexicon)
    scores = {
        name: summarise(sets[name], {"cross-validated": marks})
        for name, marks in cross_validate(loaded, sets).items()
    }
    weights = fit_weights(loaded, [turn for turns in sets.values() for turn in turns])
    if write:
        storage.save_weights(weights, lexicon or storage.DEFAULT_FOLDER)
    if as_json:
        print(json.dumps({"files": scores, "weights": asdict(weights)}, indent=2))
        return
    for name, figures in scores.items():
        print_scores(name, figures)
    print("Weights:", ", ".join(f"{name} {weight}" for name, weight in asdict(weights).items()))
    print("They are stored." if write else "Add --write to store them.")
