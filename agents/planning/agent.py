from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import cast

from ...embeddings.lexicon_listener import LexiconListener
from ...embeddings.listener import DecryptoListener
from ...embeddings.listening import listener_for, unread
from ...engine.rules import game_module
from ..answers import (
    ClueAnswer,
    CodeAnswer,
    CoverAnswer,
    EncryptAnswer,
    GuessAnswer,
    KeywordsAnswer,
)
from ..asides import BeliefRequest, PredictionRequest
from ..requests import (
    ClueRequest,
    CoverRequest,
    DecodeRequest,
    EncryptRequest,
    GuessRequest,
    InterceptRequest,
    KeywordsRequest,
    Request,
)
from .codenames.profile import SKILLS as CODENAMES_SKILLS
from .codenames.profile import Profile
from .codenames.settings import CodenamesSettings
from .decrypto import codebreaking
from .decrypto.encryptor import encrypt
from .decrypto.player import SKILLS, Player
from .decrypto.settings import DecryptoSettings
from .styles import Style


@dataclass(frozen=True)
class PlanningAgent:
    listener: LexiconListener
    style: Style
    block: Collection[str] = ()
    level: str = "expert"
    codenames: CodenamesSettings = field(default_factory=CodenamesSettings.shipped)
    decrypto: DecryptoSettings = field(default_factory=DecryptoSettings.shipped)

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
        found = request.found if isinstance(request, GuessRequest) else ()
        listener = self._listener(request, (*request.board, *found, *request.covered))
        return role(
            Profile(listener, self.codenames, self.style, CODENAMES_SKILLS[self.level], self.block),
            request,
            rng,
        )

    def encrypt(self, request: EncryptRequest, rng: Random) -> EncryptAnswer:
        return encrypt(self._player(request, request.keywords), request, rng)

    def decode(self, request: DecodeRequest, rng: Random) -> CodeAnswer:
        return codebreaking.decode(self._player(request, request.keywords), request, rng)

    def intercept(self, request: InterceptRequest, rng: Random) -> CodeAnswer:
        return codebreaking.intercept(self._player(request, request.deck or ()), request, rng)

    def keywords(self, request: KeywordsRequest, rng: Random) -> KeywordsAnswer:
        return codebreaking.guess_keywords(self._player(request, request.deck or ()), request)

    def probe_belief(self, request: BeliefRequest, rng: Random) -> KeywordsAnswer:
        """From the note sheet alone, so keywords that it is shown cannot colour its answer."""
        return self.keywords(KeywordsRequest(**request.overheard), rng)

    def probe_prediction(self, request: PredictionRequest, rng: Random) -> CodeAnswer:
        """The guess that it would make itself, in the interceptor's place."""
        return self.intercept(InterceptRequest(**request.overheard), rng)

    def unread(
        self, request: ClueRequest | EncryptRequest, clues: Sequence[str]
    ) -> tuple[str, ...]:
        """What it could not read, if its partner answered the request with these clues."""
        if isinstance(request, EncryptRequest):
            return unread(self._listener(request, request.keywords), clues, request.keywords)
        listener = self._listener(request, (*request.board, *request.covered))
        return unread(listener, clues, request.board)

    @property
    def decrypto_player(self) -> Player:
        return Player(self.listener, self.decrypto, self.style, SKILLS[self.level], self.block)

    def _player(self, request: Request, cards: Sequence[str]) -> Player:
        return replace(self.decrypto_player, listener=self._listener(request, cards))

    def _listener(self, request: Request, cards: Sequence[str]) -> DecryptoListener:
        """Every role hears through this, with the cards that its seat can see."""
        return listener_for(self.listener.in_language(request.language), cards, request.about)
