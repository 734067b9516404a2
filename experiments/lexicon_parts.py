"""What each part of the lexicon adds, cross-validated on recorded Codenames turns.

python experiments/lexicon_parts.py SPACY_MODEL FILE...
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from cluesmith.embeddings import Lexicon, load_lexicon
from cluesmith.embeddings.associates import source_lists
from cluesmith.embeddings.building.assemble import DEFAULT_MODELS, Recipe, assemble
from cluesmith.embeddings.models import load_model
from cluesmith.engine.text import fold
from cluesmith.eval.scoring.fitting import cross_validate
from cluesmith.eval.scoring.recorded import read_turns


def main(spacy: str, *files: str) -> None:
    sets = {Path(file).stem: read_turns(Path(file)) for file in files}
    turns = [turn for rows in sets.values() for turn in rows]
    shipped, lists = load_lexicon(), source_lists()
    cards = {fold(word) for turn in turns for word in turn.board}
    # Words that no list and no turn uses change nothing here, and leaving them out saves minutes.
    readings = (r for text in {*cards, *(t.clue for t in turns)} for r in shipped.reader.read(text))
    rows = {
        *range(len(shipped.contents.arrays.link_starts) - 1),
        *(at for r in readings for at in r.rows),
    }
    whole = Recipe(spacy=spacy, words=[shipped.contents.words[at] for at in sorted(rows)])

    def report(name: str, lexicon: Lexicon | Recipe, without: Sequence[str] = ()) -> None:
        built = lexicon if isinstance(lexicon, Lexicon) else Lexicon(assemble(lexicon))
        marked, cells = cross_validate(built, sets, without), []
        for data, marks in marked.items():
            single = fmean(len(turn.targets) for turn in sets[data]) < 1.5
            cells.append(fmean(marks.marks["first_guess" if single else "target_recall"].values()))
        loss = fmean(loss for marks in marked.values() for loss in marks.marks["log_loss"].values())
        print(f"| {name} | {' | '.join(f'{cell:.3f}' for cell in (*cells, loss))} |", flush=True)

    print(f"| Lexicon | {' | '.join(sets)} | Log-loss |\n|---|{'---|' * (len(sets) + 1)}")
    report("As shipped", shipped)
    report("Without reach", shipped, ["reach"])
    report(
        "Without the correction for words near everything",
        shipped,
        ["centrality", "crowding", "degree"],
    )
    unlisted = replace(whole, lists={h: s for h, s in lists.items() if h not in cards})
    report("Without the board words' own lists", unlisted)
    report(
        "Without the lists for clue words and names", replace(whole, lists=source_lists("cards"))
    )
    spaces = replace(whole, lists={})
    report("The fused spaces alone", spaces)
    report("… without spaCy's vectors", replace(spaces, spacy=None))
    for model in DEFAULT_MODELS:
        others = [other for other in DEFAULT_MODELS if other != model]
        report(f"… without {model.split('/')[1]}", replace(spaces, models=others))
    load_model.cache_clear()
    load_model("intfloat/e5-base-v2").prefix = ""
    report("… with e5 read without its `query: ` prefix", spaces)
    report("Without e5's prefix", whole)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
