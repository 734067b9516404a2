from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from ...embeddings.lexicon import Lexicon
from ...embeddings.lexicon_listener import listener_of
from ...embeddings.listener import Listener
from ..answers import (
    ClueAnswer,
    CodeAnswer,
    CoverAnswer,
    EncryptAnswer,
    GuessAnswer,
    KeywordsAnswer,
)
from ..requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
)
from .codenames.guesser import Belief
from .codenames.spymaster import Plan
from .decrypto import codebreaking
from .decrypto.encryptor import Cipher
from .styles import Style


@dataclass(frozen=True)
class PlanningAgent:
    lexicon: Lexicon
    style: Style
    block: Collection[str] = ()
    level: str = "expert"

    @property
    def listener(self) -> Listener:
        return listener_of(self.lexicon)

    def clue(self, request: ClueRequest, rng: Random) -> ClueAnswer:
        return Plan(self.lexicon, self.style, request).clue(self.block)

    def cover(self, request: CoverRequest, rng: Random) -> CoverAnswer:
        return Plan(self.lexicon, self.style, request).cover()

    def guess(self, request: GuessRequest, rng: Random) -> GuessAnswer:
        return Belief(self.lexicon, self.style, request).guess()

    def encrypt(self, request: EncryptRequest, rng: Random) -> EncryptAnswer:
        return Cipher(self.lexicon, self.style, request).encrypt(self.block, rng)

    def decode(self, request: DecodeRequest, rng: Random) -> CodeAnswer:
        return codebreaking.decode(self.lexicon, request)

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        return codebreaking.intercept(self.lexicon, request)

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        return codebreaking.guess_keywords(self.lexicon, request)
