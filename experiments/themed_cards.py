"""Target recall on themed boards, with and without the worlds' lists and a deck's notes.

python experiments/themed_cards.py TURNS [NOTES]

A turn's group is its deck's name and a number. Each deck's first half is for development, and
its second is reported. NOTES has lines of `card = note`, and is used for the decks that it covers.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from cluesmith.embeddings import load_lexicon
from cluesmith.embeddings.arrays import top
from cluesmith.embeddings.glossary import glossary_of
from cluesmith.embeddings.glosses import Glosses
from cluesmith.embeddings.lexicon_listener import listener_of
from cluesmith.embeddings.listener import Listener, Wrapper
from cluesmith.embeddings.listening import listener_for
from cluesmith.embeddings.notes_listener import NotesListener
from cluesmith.eval.scoring.recorded import RecordedTurn, read_turns
from cluesmith.eval.stats.intervals import mean

Hearing = Callable[[Sequence[str]], Listener]  # for a board


def recall(turn: RecordedTurn, hearing: Hearing) -> float:
    strengths = hearing(turn.board).strengths([turn.clue], turn.board)[0]
    found = {*top(strengths, len(turn.targets)).tolist()} & {*turn.places(turn.targets)}
    return len(found) / len(turn.targets)


def hearings(notes: dict[str, str]) -> dict[str, Hearing]:
    first = Wrapper(listener_of(load_lexicon()))

    def by_notes_alone(words: int) -> Hearing:
        def hearing(board: Sequence[str]) -> Listener:
            about = {card: " ".join(notes[card].split()[:words]) for card in board}
            return NotesListener(first, Glosses(first, board, glossary_of(about), (), {}))

        return hearing

    found: dict[str, Hearing] = {
        "neither": lambda board: first,
        "lists": lambda board: listener_for(first, board, None),
    }
    if notes:
        found["notes cut to 5 words, no list"] = by_notes_alone(5)
        found["notes, no list"] = by_notes_alone(100)
        found["both"] = lambda board: listener_for(first, board, {c: notes[c] for c in board})
    return found


def main(turns_file: str, notes_file: str | None = None) -> None:
    lines = Path(notes_file).read_text("utf-8").splitlines() if notes_file else ()
    notes = {card: note for card, _, note in (line.partition(" = ") for line in lines)}
    decks = defaultdict(list)
    for turn in read_turns(Path(turns_file)):
        decks[str(turn.group).split()[0]].append(turn)
    for deck, turns in decks.items():
        covered = all(card in notes for turn in turns for card in turn.board)
        half = len(turns) // 2
        for name, hearing in hearings(notes if covered else {}).items():
            print(f"{deck}, {name}:", end="")
            for label, some in (("development", turns[:half]), ("reported", turns[half:])):
                figure = mean(range(len(some)), [recall(t, hearing) for t in some], 1, (0, 1))
                print(
                    f"  {label} {figure.value:.3f} ({figure.low:.3f} to {figure.high:.3f})", end=""
                )
            print()


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
