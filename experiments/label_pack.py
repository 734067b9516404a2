"""The clues that the bots consider for a pack's cards, on a sheet to be labelled.

python experiments/label_pack.py write CODE SHEET
python experiments/label_pack.py store CODE SHEET ANSWERS

`store` writes the pack's links.txt. A clue of the sheet that the answers leave out is `faint`.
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

CLUES_A_CARD = 72
OTHER_CARDS = 80  # words with no note, as a group's own cards are
HEADER = "# Model-labelled: would an adult who holds the card see its link to each clue?\n"


def write(code: str, sheet: str) -> None:
    listener, deck = listener_of(load_lexicon()).in_language(code), language_of(code).deck()
    likely = np.argsort(-listener.keyword_priors)[:1500]
    others = sorted({listener.keywords[at] for at in likely} - {*deck})
    lines = []
    for card in (*deck, *Random(0).sample(others, OTHER_CARDS)):
        appeal = listener.clue_strengths([card])[0] - np.maximum(4 - listener.clue_frequencies, 0)
        ranked = (listener.clues[at] for at in np.argsort(-appeal))
        legal = filter(ClueFilter([card], (), (), code).allows, ranked)
        lines.append(f"{card} | {' '.join(sorted(islice(legal, CLUES_A_CARD)))}\n")
    Path(sheet).write_text("".join(lines), "utf-8")


def store(code: str, sheet: str, answers: str) -> None:
    asked, given = (parse_lists(lowered_lines(name)) for name in (sheet, answers))
    if missing := asked.keys() - given.keys():
        raise SystemExit(f"no answer for {', '.join(sorted(missing))}")
    labels = {}
    for card, (offered,) in sorted(asked.items()):
        grades = {word: sense.label for sense in given[card] for word in sense.words}
        labels[card] = tuple(
            Sense(grade, words)
            for grade in ("plain", "fair", "faint")
            if (words := tuple(w for w in offered.words if grades.get(w, "faint") == grade))
        )
    file = language_of(code).pack.folder / "links.txt"
    file.write_text(HEADER + format_lists(labels), "utf-8")


def lowered_lines(name: str) -> str:
    return "\n".join(map(lowered, Path(name).read_text("utf-8").splitlines()))


if __name__ == "__main__":
    if len(sys.argv) < 4 or sys.argv[1] not in ("write", "store"):
        raise SystemExit(__doc__)
    {"write": write, "store": store}[sys.argv[1]](*sys.argv[2:])
