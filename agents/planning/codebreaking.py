"""The decoder, and the interceptor with its beliefs about the keywords."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from ...embeddings.arrays import Floats, softmax, top
from ...embeddings.lexicon import Lexicon
from ...embeddings.meanings import Meanings
from ...engine.codes import CODES, format_code
from ...engine.referee import roots
from ...engine.text import text_key
from ..answers import Beliefs, CodeAnswer, KeywordsAnswer, Scored, ScoredCode, Tell
from ..code_odds import code_sums
from ..requests import DecodeRequest, InterceptRequest, KeywordsRequest

Notes = Sequence[Sequence[str]]

DECODING = 1.0  # the weight of a clue's strength for a keyword
ECHO = 0.3  # the weight of its likeness to the slot's earlier clues, for a teammate
_INFERRING = (
    0.8  # Decrypto's clues are oblique, so each says less of its keyword than in Codenames.
)
_STRAY = 0.2  # the share of clues that the lexicon cannot tie to their keyword
_OVERHEARD = 0.2  # as ECHO, for an interceptor
_FAMILIARITY = 1.0
_SHOWN = 5


def decode(lexicon: Lexicon, request: DecodeRequest) -> CodeAnswer:
    fits = DECODING * lexicon.strengths(request.clues, request.keywords)
    fits += ECHO * echoes(lexicon, lexicon.meanings(request.clues), request.notes)
    ranking = _ranking(fits)
    pairs = zip(request.clues, ranking[0].code, strict=True)
    links = ", ".join(
        f"'{clue}' for {request.keywords[digit - 1].upper()}" for clue, digit in pairs
    )
    return CodeAnswer(
        code=ranking[0].code,
        ranking=ranking,
        why=f"{links}: {ranking[0].p:.0%} sure.",
        unknown=lexicon.unknown([*request.clues, *request.keywords]),
    )


def intercept(lexicon: Lexicon, request: InterceptRequest) -> CodeAnswer:
    watch = Watch(lexicon, request.notes, request.deck)
    clues = lexicon.meanings(request.clues)
    ranking = _ranking(watch.fits(clues))
    code, tells = ranking[0].code, []
    for clue, slot in zip(request.clues, code, strict=True):
        earlier = request.notes[slot - 1]
        if earlier and (likeness := lexicon.strengths([clue], earlier)[0]).max() > 1:
            tells.append(Tell(clue=clue, slot=slot, earlier=earlier[likeness.argmax()]))
    reasons = "".join(f" '{tell.clue}' goes with '{tell.earlier}'." for tell in tells)
    return CodeAnswer(
        code=code,
        ranking=ranking,
        beliefs=watch.beliefs(),
        tells=tuple(tells),
        why=f"{format_code(code)}, {ranking[0].p:.0%} sure.{reasons}",
        unknown=lexicon.unknown(request.clues),
    )


def guess_keywords(lexicon: Lexicon, request: KeywordsRequest) -> KeywordsAnswer:
    beliefs = Watch(lexicon, request.notes, request.deck).beliefs()
    guesses = [""] * 4
    for slot in sorted(range(4), key=lambda slot: -(beliefs[slot][0].p or 0)):
        guesses[slot] = next((s.word for s in beliefs[slot] if s.word not in guesses), "")
    why = "; ".join(
        f"{g.upper()} from {', '.join(clues) or 'no clue'}"
        for g, clues in zip(guesses, request.notes, strict=True)
    )
    return KeywordsAnswer(keywords=tuple(guesses), beliefs=beliefs, why=f"{why}.")


def echoes(lexicon: Lexicon, clues: Meanings, notes: Notes) -> Floats:
    """How like each slot's earlier clues (a column) each clue (a row) is. An empty slot gives 0."""
    found = np.zeros((len(clues.vectors), 4), np.float32)
    if earlier := [clue for slot in notes for clue in slot]:
        odds = np.exp(lexicon.links(clues, lexicon.meanings(earlier)) / 2)
        for slot, part in enumerate(np.split(odds, np.cumsum([*map(len, notes)])[:-1], axis=1)):
            if part.size:
                found[:, slot] = 2 * np.log(part.mean(axis=1)) - 0.5
    return found


class Watch:
    """What the public note sheet says: for each slot, a posterior over possible keywords."""

    def __init__(self, lexicon: Lexicon, notes: Notes, deck: tuple[str, ...] | None = None) -> None:
        self._lexicon, self._notes = lexicon, notes
        self._words, self._meanings, self._prior = _candidates(lexicon, deck)

    def fits(self, clues: Meanings) -> Floats:
        """The log odds that each clue (a row) belongs to each slot, against an unknown keyword."""
        fits = np.log(self.ratios(clues) @ self.posteriors.T)
        return np.asarray(fits + _OVERHEARD * echoes(self._lexicon, clues, self._notes))

    def ratios(self, clues: Meanings) -> Floats:
        """How much likelier each clue (a row) is under each keyword than under any."""
        odds = self._lexicon.links(clues, self._meanings)
        odds += self._lexicon.bias(self._meanings) * clues.known[:, None]
        odds *= _INFERRING
        np.exp(odds, out=odds)
        odds *= ((1 - _STRAY) / (odds @ self._prior))[:, None]
        odds += _STRAY
        return odds

    @cached_property
    def posteriors(self) -> Floats:
        logits = np.tile(np.log(self._prior), (4, 1))
        if earlier := [clue for clues in self._notes for clue in clues]:
            slots = np.repeat(np.arange(4), [*map(len, self._notes)])
            filed = (slots == np.arange(4)[:, None]).astype(np.float32)
            logits += filed @ np.log(self.ratios(self._lexicon.meanings(earlier)))
            # A legal clue never holds one of its team's keywords.
            rows = _rows_by_root(self._words)
            logits[:, [rows[root] for clue in earlier for root in roots(clue) if root in rows]] -= (
                20
            )
        return softmax(logits)

    def beliefs(self) -> Beliefs:
        return tuple(
            tuple(
                Scored(word=self._words[at], p=round(float(row[at]), 4)) for at in top(row, _SHOWN)
            )
            for row in self.posteriors
        )


@lru_cache(maxsize=4)
def _candidates(
    lexicon: Lexicon, deck: tuple[str, ...] | None
) -> tuple[tuple[str, ...], Meanings, Floats]:
    if deck:
        words = tuple({text_key(word): word for word in deck}.values())
        return words, lexicon.meanings(words), np.full(len(words), 1 / len(words), np.float32)
    # Words on many lists are the familiar, concrete ones that decks are made of.
    meanings = lexicon.keyword_meanings
    return (
        lexicon.keywords,
        meanings,
        softmax(_FAMILIARITY * np.minimum(meanings.traits[:, 2], 0.7)),
    )


@lru_cache(maxsize=4)
def _rows_by_root(words: tuple[str, ...]) -> dict[str, int]:
    return {word.lower(): row for row, word in enumerate(words)}


def _ranking(fits: Floats) -> tuple[ScoredCode, ...]:
    chances = softmax(code_sums(fits))
    return tuple(
        ScoredCode(code=CODES[at], p=round(float(chances[at]), 5)) for at in top(chances, 24)
    )
