"""A board's words in their places: read all text, find the grid that it forms, and look again."""

from collections.abc import Sequence

import cv2
import numpy as np

from ...engine.variants import Grid
from .lattice import Lattice, Points, lattices
from .picture import Pixels, cut_out, resized
from .result import Scan
from .spelling import Vocabulary, Word, same_card, upright, word_of, word_on
from .text import Line, find_lines, read_lines

_SEARCH_SIDE = 1152  # Finding text takes time by the pixel. It is then read at full size.
_LEAST_FILLED = 0.5
_MOST_SECOND_LOOKS = 8
_CLOSE_UP = 256  # pixels across one place


def read_board(picture: Pixels, grid: Grid, words: Sequence[str]) -> Scan | None:
    small, scale = resized(picture, _SEARCH_SIDE)
    boxes = [corners / scale for corners in find_lines(small)]
    least = _LEAST_FILLED * grid.columns * grid.rows
    if len(boxes) < least:
        return None
    vocabulary = Vocabulary(words)
    lines = read_lines(picture, boxes)
    reading_way = upright(lines)
    cards = _cards(_words_on(lines, vocabulary, reading_way))
    centres = np.array([np.mean([word.line.centre for word in card], axis=0) for card in cards])
    lattice = next(iter(lattices(centres, grid)), None)
    if lattice is None or lattice.score < least:
        return None
    places: list[list[Word]] = [[] for _ in lattice.places]
    _place(cards, lattice, places)
    texts = [word_of(seen).text for seen in places if seen]
    if sum(len(text.split()) > 2 for text in texts) > len(texts) / 5 or len(set(texts)) < least:
        return None  # It is a table of something else.
    weak = [at for at, seen in enumerate(places) if not seen or not word_of(seen).sure]
    if weak:
        weak.sort(key=lambda at: len(places[at]))
        boxes = _look_closer(picture, lattice, weak[:_MOST_SECOND_LOOKS], reading_way)
        for word in _words_on(read_lines(picture, boxes), vocabulary, reading_way):
            distances = np.abs(lattice.places - lattice.locate(word.line.centre[None])).max(axis=1)
            taken = any(
                same_card(word, other)
                for at, seen in enumerate(places)
                if at not in weak
                for other in seen
            )
            if (at := int(distances.argmin())) in weak and not taken:
                places[at].append(word)
    return _checked([word_of(seen) if seen else None for seen in places], vocabulary)


def _words_on(lines: list[Line], vocabulary: Vocabulary, reading_way: Points) -> list[Word]:
    return [word for line in lines if (word := word_on(line, vocabulary, reading_way))]


def _cards(words: list[Word]) -> list[list[Word]]:
    """Lines in ones and twos. The nearest pair up first, or a card might take its neighbour's."""
    pairs = sorted(
        (float(np.hypot(*(one.line.centre - words[other].line.centre))), at, other)
        for at, one in enumerate(words)
        for other in range(at)
        if same_card(one, words[other])
    )
    single = dict(enumerate(words))
    cards = []
    for _, one, other in pairs:
        if one in single and other in single:
            cards.append([single.pop(one), single.pop(other)])
    return cards + [[word] for word in single.values()]


def _place(cards: list[list[Word]], lattice: Lattice, places: list[list[Word]]) -> None:
    """Cards are laid by hand. One that lies far off takes the nearest place that is still free."""
    located = lattice.locate(np.array([np.mean([w.line.centre for w in c], axis=0) for c in cards]))
    distances = np.linalg.norm(located[:, None] - lattice.places, axis=2)
    waiting = set(range(len(cards)))
    for card, at in zip(
        *np.unravel_index(np.argsort(distances, axis=None), distances.shape), strict=True
    ):
        if card in waiting and distances[card, at] < (0.4 if places[at] else 0.7):
            waiting.remove(card)
            places[at] += cards[card]


def _look_closer(
    picture: Pixels, lattice: Lattice, places: list[int], along: Points
) -> list[Points]:
    """The lines in these places, each enlarged and given its own contrast against glare."""
    tiles, frames = [], []
    for at in places:
        corners = lattice.corners(at, 1.2)
        sides = corners[[1, 3]] - corners[0]
        if np.abs(sides @ along / np.hypot(*sides.T)).argmax() == 1:
            corners = np.roll(corners, -1, axis=0)
        grey = cv2.cvtColor(
            cut_out(picture, corners, _CLOSE_UP, _CLOSE_UP * 3 // 4), cv2.COLOR_RGB2GRAY
        )
        detail = cv2.GaussianBlur(grey.astype(float), (0, 0), 0.8) - cv2.GaussianBlur(
            grey.astype(float), (0, 0), 8
        )
        spread = np.sqrt(cv2.GaussianBlur(detail**2, (0, 0), 12)) + 1.5
        tiles.append((180 + 55 * detail / spread).clip(0, 255).astype(np.uint8))
        frames.append(corners)
    height, width = tiles[0].shape
    tile = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    boxes = []
    for box in find_lines(cv2.cvtColor(np.vstack(tiles), cv2.COLOR_GRAY2RGB)):
        row = min(int(box[:, 1].mean() // height), len(frames) - 1)
        back = cv2.getPerspectiveTransform(tile, frames[row].astype(np.float32))
        boxes.append(cv2.perspectiveTransform(box[None] - [0, row * height], back)[0])
    return boxes


def _checked(read: list[Word | None], vocabulary: Vocabulary) -> Scan:
    """The vocabulary corrects only a board in its language, and only what was read unsurely."""
    found = [word for word in read if word]
    in_language = sum(word.familiarity > 0 for word in found) > 0.7 * len(found)
    texts: list[str | None] = []
    doubtful = set()
    for at, word in enumerate(read):
        texts.append(word.text if word else None)
        strange = word and in_language and not word.familiarity
        if word and strange and word.confidence < 0.99:
            texts[at] = vocabulary.nearest(word.text) or word.text
        if not word or strange or not word.sure:
            doubtful.add(at)
    doubtful.update(at for at, text in enumerate(texts) if texts.count(text) > 1)
    return Scan("words", tuple(texts), tuple(sorted(doubtful)))
