"""`cosine`: the published embedding baselines.

Codenames: Kim, Ruzmaykin, Truong and Summerville 2019. Decrypto: Lupu, Willi and Foerster 2025.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random

import numpy as np

from ..embeddings.arrays import Floats, unit
from ..engine.codes import CODES
from ..engine.messages import say
from .answers import (
    ClueAnswer,
    CodeAnswer,
    CoverAnswer,
    EncryptAnswer,
    GuessAnswer,
    KeywordsAnswer,
    Scored,
)
from .clue_filter import ClueFilter
from .code_odds import code_sums
from .requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
)

MOST_TARGETS = 3


@dataclass(frozen=True)
class Space:
    """An embedding, with the clues of one language."""

    embed: Callable[[Sequence[str]], Floats]  # unit vectors; zero for unknown text
    clues: Sequence[str]
    embed_clues: Callable[[], Floats]

    @cached_property
    def clue_vectors(self) -> Floats:
        return self.embed_clues()

    def slot_means(self, notes: Sequence[Sequence[str]]) -> Floats:
        """An empty slot is the zero vector, so it scores 0."""
        empty = np.zeros_like(self.embed(self.clues[:1])[0])
        return unit(np.array([self.embed(c).mean(axis=0) if c else empty for c in notes]))

    def nearest_code(self, clues: Sequence[str], slots: Floats) -> CodeAnswer:
        best = code_sums(self.embed(clues) @ slots.T).argmax()
        return CodeAnswer(code=CODES[best], unknown=self.unknown(clues))

    def unknown(self, texts: Sequence[str]) -> tuple[str, ...] | None:
        known = map(np.any, self.embed(texts))
        return tuple(t for t, ok in zip(texts, known, strict=True) if t and not ok) or None


@dataclass(frozen=True)
class CosineAgent:
    space: Callable[[str], Space]  # by language
    threshold: float
    nearest: int  # the encryptor's K
    block: Collection[str] = ()

    def clue(self, request: ClueRequest, rng: Random) -> ClueAnswer:
        space = self.space(request.language)
        cosines = space.embed(request.board) @ space.clue_vectors.T
        own, others = cosines[: len(request.own)], cosines[len(request.own) :]
        rival = others.max(axis=0, initial=-1.0)
        safe = own > np.maximum(rival, self.threshold)
        counts = np.minimum(safe.sum(axis=0), MOST_TARGETS)
        weakest = np.sort(own, axis=0)[-np.maximum(counts, 1), np.arange(len(counts))]
        # With nothing over the threshold, the widest margin for one word stands in.
        order = np.lexsort((-np.where(counts, weakest, weakest - rival), -counts))
        legal = ClueFilter(request.board, request.spent, self.block, request.language)
        clue = legal.first(space.clues[at] for at in order)
        best = next(at for at in order if space.clues[at] == clue)
        meant = np.argsort(-own[:, best], kind="stable")[: max(1, counts[best])]
        return ClueAnswer(
            clue=clue,
            number=len(meant),
            targets=tuple(request.own[at] for at in meant),
            why=say("The weakest link has a cosine of {cosine}.", cosine=f"{weakest[best]:.2f}"),
            unknown=space.unknown(request.board),
        )

    def cover(self, request: CoverRequest, rng: Random) -> CoverAnswer:
        space = self.space(request.language)
        nearness = (space.embed(request.choices) @ space.embed(request.own).T).sum(axis=1)
        at = nearness.argmin() if request.side == "own" else nearness.argmax()
        return CoverAnswer(word=request.choices[at])

    def guess(self, request: GuessRequest, rng: Random) -> GuessAnswer:
        space = self.space(request.language)
        cosines = space.embed(request.board) @ space.embed([request.clue])[0]
        order = [request.board[at] for at in np.argsort(-cosines, kind="stable")]
        return GuessAnswer(
            guesses=tuple(order[: request.wanted]),
            ranking=tuple(Scored(word=word) for word in order),
            unknown=space.unknown([request.clue, *request.board]),
        )

    def encrypt(self, request: EncryptRequest, rng: Random) -> EncryptAnswer:
        space = self.space(request.language)
        cosines = space.embed(request.keywords) @ space.clue_vectors.T
        owner = cosines.argmax(axis=0)
        legal = ClueFilter(request.keywords, request.spent, self.block, request.language)
        clues: list[str] = []
        for slot in (digit - 1 for digit in request.code):
            order = np.argsort(-cosines[slot], kind="stable")
            near = filter(legal.allows, (space.clues[at] for at in order[owner[order] == slot]))
            pool = list(islice(near, self.nearest + len(request.notes[slot])))
            clues.append(rng.choice(pool) if pool else legal.first(space.clues[at] for at in order))
            legal.spend(clues[-1])
        return EncryptAnswer(clues=tuple(clues), unknown=space.unknown(request.keywords))

    def decode(self, request: DecodeRequest, rng: Random) -> CodeAnswer:
        space = self.space(request.language)
        return space.nearest_code(request.clues, space.embed(request.keywords))

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        space = self.space(request.language)
        return space.nearest_code(request.clues, space.slot_means(request.notes))

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        space = self.space(request.language)
        words = request.deck or space.clues
        vectors = space.embed(words) if request.deck else space.clue_vectors
        legal = ClueFilter(
            [], [clue for clues in request.notes for clue in clues], self.block, request.language
        )
        guesses: list[str] = []
        for cosines in space.slot_means(request.notes) @ vectors.T:
            order = np.argsort(-cosines, kind="stable")
            guesses.append(next(filter(legal.allows, (words[at] for at in order)), words[order[0]]))
            legal.spend(guesses[-1])
        return KeywordsAnswer(keywords=tuple(guesses))
