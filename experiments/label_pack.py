"""The clues that the bots consider for a pack's cards, on a sheet to be labelled.

python experiments/label_pack.py write CODE SHEET
python experiments/label_pack.py store CODE SHEET ANSWERS

`store` adds to the pack's links.txt. A clue of the sheet that the answers leave out is `faint`.
Once a pack has labels, a sheet holds the links that the bots trust though no label passed them.
An answer is a line such as `bank | plain: geld | fair: park | none: fluss`.
"""

import sys
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from cluesmith.agents.clue_filter import ClueFilter
from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.associates import Sense, format_lists, parse_lists
from cluesmith.embeddings.lexicon_listener import listener_of
from cluesmith.engine.languages import language_of
from cluesmith.engine.text import lowered

CLUES_A_CARD, CONSIDERED = 72, 600
TRUSTED = 0.45  # a chance at which a clue-giver may use a link
OTHER_CARDS = 80  # words with no note, as a group's own cards are
HEADER = "# Model-labelled: would an adult who holds the card see its link to each clue?\n"


def stored(code: str) -> dict[str, dict[str, str]]:
    """Each card's clues, with their grades."""
    return grades_in("\n".join(language_of(code).pack.lines("links.txt")))


def grades_in(text: str) -> dict[str, dict[str, str]]:
    lists = parse_lists("\n".join(map(lowered, text.splitlines())))
    return {card: {w: g.label for g in grades for w in g.words} for card, grades in lists.items()}


def write(code: str, sheet: str) -> None:
    listener, deck = listener_of(load_lexicon()).in_language(code), language_of(code).deck()
    likely = np.argsort(-listener.keyword_priors)[:1500]
    others = sorted({listener.keywords[at] for at in likely} - {*deck})
    labelled, lines = stored(code), []
    for card in labelled or (*deck, *Random(0).sample(others, OTHER_CARDS)):
        appeal = listener.clue_strengths([card])[0] - np.maximum(4 - listener.clue_frequencies, 0)
        ranked = [listener.clues[at] for at in np.argsort(-appeal)[:CONSIDERED]]
        if labelled:
            chances = zip(ranked, listener.seen(ranked, [card])[:, 0], strict=True)
            settled = {word for word, grade in labelled[card].items() if grade != "faint"}
            ranked = [w for w, p in chances if p > TRUSTED and lowered(w) not in settled]
        legal = filter(ClueFilter([card], (), (), code).allows, ranked)
        if clues := sorted(islice(legal, CLUES_A_CARD)):
            lines.append(f"{card} | {' '.join(clues)}\n")
    Path(sheet).write_text("".join(lines), "utf-8")


def store(code: str, sheet: str, answers: str) -> None:
    asked, given = (grades_in(Path(name).read_text("utf-8")) for name in (sheet, answers))
    if missing := asked.keys() - given.keys():
        raise SystemExit(f"no answer for {', '.join(sorted(missing))}")
    labels, lists = stored(code), {}
    for card, clues in asked.items():
        labels[card] = labels.get(card, {}) | {w: given[card].get(w, "faint") for w in clues}
    for card, grades in sorted(labels.items()):
        lists[card] = tuple(
            Sense(grade, words)
            for grade in ("plain", "fair", "faint", "none")
            if (words := tuple(sorted(w for w in grades if grades[w] == grade)))
        )
    file = language_of(code).pack.folder / "links.txt"
    file.write_text(HEADER + format_lists(lists), "utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in ("write", "store"):
        raise SystemExit(__doc__)
    {"write": write, "store": store}[sys.argv[1]](*sys.argv[2:])
