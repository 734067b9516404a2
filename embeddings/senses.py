"""What a word brings to mind, sorted by its senses."""

import numpy as np

from ..engine.errors import InputError
from ..engine.referee import roots
from .arrays import Floats, top, unit
from .associates import PHRASES, Sense, parse_lists
from .lexicon import Lexicon

_NEIGHBOURS = 150
_APART = 0.72  # the cosine distance at which an unlisted word's neighbours fall into two senses


def near_by_sense(lexicon: Lexicon, text: str, count: int) -> list[Sense]:
    """Up to `count` clue words a sense, strongest first."""
    if not lexicon.knows(text):
        raise InputError(f"the lexicon can make nothing of '{text}'")
    strengths = lexicon.clue_strengths(lexicon.meanings_of_clues([text]))[0]
    head = _head(lexicon, text)
    ranked = (lexicon.clues[at] for at in top(strengths, _NEIGHBOURS))
    near = [word for word in ranked if roots(word).isdisjoint(roots(text) | roots(head))]
    lines = (line for line in lexicon.contents.senses.splitlines() if line.startswith(f"{head} |"))
    listed = parse_lists(next(lines, "")).get(head, ())
    senses = [sense for sense in listed if sense.label != PHRASES]
    if senses:
        centres = unit(np.array([lexicon.embed(sense.words).sum(axis=0) for sense in senses]))
        fits = lexicon.embed(near) @ centres.T
        fits += np.array([[word in sense.words for sense in senses] for word in near])
        homes, labels = fits.argmax(axis=1).tolist(), dict(enumerate(s.label for s in senses))
    else:
        near = near[:40]
        homes = _clusters(lexicon.embed(near))
        labels = {home: near[homes.index(home)] for home in homes if homes.count(home) > 2}
    found = [
        Sense(label, tuple(w for w, at in zip(near, homes, strict=True) if at == home)[:count])
        for home, label in labels.items()
    ]
    found += [Sense(s.label, s.words[:count]) for s in listed if s.label == PHRASES]
    return [sense for sense in found if sense.words] or [Sense("near", tuple(near[:count]))]


def _head(lexicon: Lexicon, text: str) -> str:
    """The entry that the text is a form of, if there is one."""
    rows, contents = lexicon.reader.read(text)[0].rows, lexicon.contents
    return contents.words[contents.arrays.lemmas[rows[0]]] if len(rows) == 1 else text


def _clusters(vectors: Floats) -> list[int]:
    from scipy.cluster.hierarchy import fclusterdata

    return list(fclusterdata(vectors, _APART, "distance", "cosine", method="average"))
