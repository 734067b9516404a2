"""Follows a game of Decrypto on a real table: the bot intercepts, encrypts and decodes."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from ....agents import (
    Agent,
    CodeAnswer,
    DecodeRequest,
    EncryptAnswer,
    EncryptRequest,
    InterceptRequest,
    KeywordsAnswer,
    KeywordsRequest,
    ask,
)
from ....agents.requests import BothTokens, Keywords, LanguageCode, PastRound, TeamTokens
from ....engine import GameOver, InputError, Outcome
from ....engine.actions import Code, checked_texts
from ....engine.codes import checked_code
from ....engine.games.decrypto.rounds import Tokens, ending
from ....engine.games.decrypto.variants import VARIANTS
from ....engine.messages import say
from ....engine.text import text_key, tidy
from ..board_text import check_card
from ..companion import Companion

_STANDARD = VARIANTS["standard"]
LAST_ROUND = _STANDARD.rounds
Sender = Literal["own", "opponent"]
Verdict = Literal["won", "lost", "tiebreak"]
_Rounds = Annotated[tuple[PastRound, ...], Field(max_length=LAST_ROUND)]


class DecryptoCompanion(Companion):
    """The two note sheets. Without our `keywords` the bot only intercepts."""

    game: ClassVar[str] = "decrypto"
    keywords: Keywords | None = None
    language: LanguageCode | None = None
    ours: _Rounds = ()
    theirs: _Rounds = ()

    @classmethod
    def start(cls, keywords: Sequence[str] = ()) -> Self:
        if not keywords:
            return cls()
        for word in keywords:
            check_card(word)
        if len(keywords) != 4 or len(set(map(text_key, keywords)) - {""}) != 4:
            raise InputError(
                say("Give four different keywords, in slot order, with commas between.")
            )
        return cls(keywords=tuple(map(tidy, keywords)))

    @property
    def tokens(self) -> BothTokens:
        def count(sent: tuple[PastRound, ...], heard: tuple[PastRound, ...]) -> TeamTokens:
            return TeamTokens(
                interceptions=sum(past.intercepted == past.code for past in heard),
                miscommunications=sum(past.decoded not in (None, past.code) for past in sent),
            )

        return BothTokens(own=count(self.ours, self.theirs), opponent=count(self.theirs, self.ours))

    @property
    def verdict(self) -> Verdict | None:
        """Checked once both teams' codes of a round are in, if both teams are being followed."""
        if self.ours and self.theirs and len(self.ours) != len(self.theirs):
            return None
        round = max(len(self.ours), len(self.theirs))
        own, other = (Tokens(**dict(tokens)) for tokens in (self.tokens.own, self.tokens.opponent))
        result = ending(_STANDARD, round, white=own, black=other)
        if isinstance(result, Outcome):
            return "won" if result.winner == "white" else "lost"
        return result

    @property
    def over(self) -> bool:
        return self.verdict is not None

    def sheet(self, sender: Sender) -> tuple[PastRound, ...]:
        return self.ours if sender == "own" else self.theirs

    @property
    def due(self) -> Sender | None:
        """The team whose code would complete the round. None between rounds."""
        if len(self.ours) == len(self.theirs):
            return None
        return "own" if len(self.ours) < len(self.theirs) else "opponent"

    def correct(self, typed: str, word: str) -> Self:
        """A keyword goes by its slot, so that no error need name it."""
        keywords = self.own_keywords()
        if typed not in ("1", "2", "3", "4"):
            raise InputError("Name the keyword by its slot, from 1 to 4.")
        return self.with_keywords([*keywords[: int(typed) - 1], word, *keywords[int(typed) :]])

    def with_keywords(self, keywords: Sequence[str]) -> Self:
        return self.model_copy(update={"keywords": self.start(keywords).keywords})

    def interceptable(self, sender: Sender) -> bool:
        """Whether this team's next code may be intercepted."""
        return len(self.sheet(sender)) + 1 >= _STANDARD.first_intercepted_round

    def intercept(self, agent: Agent, clues: Sequence[str]) -> CodeAnswer:
        fields = self._context("opponent") | {"clues": checked_texts(clues, 3, "clues")}
        return ask(agent, InterceptRequest.model_validate(fields))

    def decode(self, agent: Agent, clues: Sequence[str]) -> CodeAnswer:
        fields = self._context("own") | {"clues": checked_texts(clues, 3, "clues")}
        return ask(agent, DecodeRequest.model_validate(fields | {"keywords": self.own_keywords()}))

    def encrypt(self, agent: Agent, code: Code, seed: int | None = None) -> EncryptAnswer:
        fields = self._context("own") | {"code": checked_code(code), "seed": seed}
        return ask(agent, EncryptRequest.model_validate(fields | {"keywords": self.own_keywords()}))

    def their_keywords(self, agent: Agent) -> KeywordsAnswer:
        if not self.theirs:
            raise InputError(say("The bot has heard none of their clues yet."))
        return ask(agent, KeywordsRequest(**self._context("opponent")))

    def reveal(
        self,
        sender: Sender,
        clues: Sequence[str],
        code: Code,
        *,
        decoded: Code | None = None,
        intercepted: Code | None = None,
    ) -> Self:
        """Files a transmission. A guess that is left out gives no token."""
        self.require_room(sender)
        sheet = self.sheet(sender)
        past = PastRound(
            code=checked_code(code),
            clues=checked_texts(clues, 3, "clues"),
            decoded=decoded and checked_code(decoded),
            intercepted=checked_code(intercepted)
            if intercepted and self.interceptable(sender)
            else None,
        )
        return self.model_copy(update={"ours" if sender == "own" else "theirs": (*sheet, past)})

    def require_room(self, sender: Sender) -> None:
        """Raises unless this team can still transmit."""
        if self.over:
            raise GameOver(say("The game is over."))
        if len(self.sheet(sender)) == LAST_ROUND:
            raise InputError(say("That team has sent all its {count} codes.", count=LAST_ROUND))

    def own_keywords(self) -> tuple[str, ...]:
        if self.keywords is None:
            raise InputError(say("The bot was not told your keywords, so it can only intercept."))
        return self.keywords

    def _context(self, sender: Sender) -> dict[str, Any]:
        return {
            "history": self.sheet(sender),
            "round": len(self.sheet(sender)) + 1,
            "tokens": self.tokens,
            "language": self.language,
            "used": [clue for past in (*self.ours, *self.theirs) for clue in past.clues if clue],
        }


COMPANION = DecryptoCompanion
