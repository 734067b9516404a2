"""`random`: legal moves by chance, the floor of every table of results."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from ..engine.codes import CODES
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
from .requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
)


@dataclass(frozen=True)
class RandomAgent:
    clues: Callable[[str], Sequence[str]]  # by language
    block: Collection[str] = ()

    def clue(self, request: ClueRequest, rng: Random) -> ClueAnswer:
        legal = ClueFilter(request.board, request.spent, self.block, request.language)
        target = rng.choice(request.own)
        return ClueAnswer(
            clue=legal.first(self._shuffled(request.language, rng)), number=1, targets=(target,)
        )

    def cover(self, request: CoverRequest, rng: Random) -> CoverAnswer:
        return CoverAnswer(word=rng.choice(request.choices))

    def guess(self, request: GuessRequest, rng: Random) -> GuessAnswer:
        order = rng.sample(request.board, len(request.board))
        ranking = tuple(Scored(word=word) for word in order)
        return GuessAnswer(guesses=tuple(order[: request.wanted]), ranking=ranking)

    def encrypt(self, request: EncryptRequest, rng: Random) -> EncryptAnswer:
        legal = ClueFilter(request.keywords, request.spent, self.block, request.language)
        clues: list[str] = []
        for _ in request.code:
            clues.append(legal.first(self._shuffled(request.language, rng)))
            legal.spend(clues[-1])
        return EncryptAnswer(clues=tuple(clues))

    def decode(self, request: DecodeRequest, rng: Random) -> CodeAnswer:
        return CodeAnswer(code=rng.choice(CODES))

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        return CodeAnswer(code=rng.choice(CODES))

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        return KeywordsAnswer(
            keywords=tuple(rng.sample(request.deck or self.clues(request.language), 4))
        )

    def _shuffled(self, language: str, rng: Random) -> Iterator[str]:
        clues = self.clues(language)
        start = rng.randrange(len(clues))
        return (clues[(start + step) % len(clues)] for step in range(len(clues)))
