from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from typing import cast

from ...embeddings.lexicon import Lexicon
from ...embeddings.lexicon_listener import listener_of
from ...embeddings.listener import Listener
from ...embeddings.picture_listener import PictureListener
from ...engine.rules import game_module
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
from .codenames.profile import LEVELS, Profile
from .codenames.settings import CodenamesSettings
from .decrypto import codebreaking
from .decrypto.encryptor import Cipher
from .styles import Style


@dataclass(frozen=True)
class PlanningAgent:
    lexicon: Lexicon
    style: Style
    block: Collection[str] = ()
    level: str = "expert"
    codenames: CodenamesSettings = field(default_factory=CodenamesSettings.shipped)

    @property
    def listener(self) -> Listener:
        return listener_of(self.lexicon)

    def clue(self, request: ClueRequest, rng: Random) -> ClueAnswer:
        return cast(ClueAnswer, self._on_a_board(request, rng))

    def cover(self, request: CoverRequest, rng: Random) -> CoverAnswer:
        return cast(CoverAnswer, self._on_a_board(request, rng))

    def guess(self, request: GuessRequest, rng: Random) -> GuessAnswer:
        return cast(GuessAnswer, self._on_a_board(request, rng))

    def _on_a_board(
        self, request: ClueRequest | CoverRequest | GuessRequest, rng: Random
    ) -> object:
        """Codenames and Duet share their asks, and each game's package answers them."""
        role = getattr(game_module(__package__, request.facts.game), request.ask)
        listener = PictureListener(self.listener)
        return role(
            Profile(listener, self.codenames, self.style, LEVELS[self.level], self.block),
            request,
            rng,
        )

    def encrypt(self, request: EncryptRequest, rng: Random) -> EncryptAnswer:
        return Cipher(self.lexicon, self.style, request).encrypt(self.block, rng)

    def decode(self, request: DecodeRequest, rng: Random) -> CodeAnswer:
        return codebreaking.decode(self.lexicon, request)

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        return codebreaking.intercept(self.lexicon, request)

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        return codebreaking.guess_keywords(self.lexicon, request)
