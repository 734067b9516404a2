"""Requests that ask for no move: the end of a game, and the probes of theory of mind.

An agent is sent one only if it has a method of that name.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from ..engine.rules import variant_of
from ..engine.seats import Ending
from ..engine.variants import Variant
from .requests import (
    BaseRequest,
    BothTokens,
    Clues,
    Code,
    DecryptoRequest,
    Keywords,
    PastRound,
    PastTurns,
    Revealed,
)

History = Annotated[tuple[PastRound, ...] | PastTurns, Field(union_mode="left_to_right")]


class EndRequest(BaseRequest):
    """A finished game as one seat sees it, which is with every secret shown."""

    ask: Literal["end_of_game"] = "end_of_game"
    variant: Annotated[str, AfterValidator(lambda name: variant_of(None, name).name)] = "classic"
    payoff: float  # 1 for a win, 0 for a loss, and a half for a draw
    reason: Ending
    score: int | None = None
    history: History = ()
    other_history: History | None = None
    key: tuple[Revealed, ...] | None = None
    other_key: tuple[Revealed, ...] | None = None
    keywords: Keywords | None = None
    other_keywords: Keywords | None = None
    tokens: BothTokens | None = None
    games_left: int = 0  # in its series

    @property
    def facts(self) -> Variant:
        return variant_of(None, self.variant)


class _Probe(DecryptoRequest):
    clues: Clues

    @property
    def overheard(self) -> dict[str, Any]:
        """The fields that an interceptor knows."""
        return self.model_dump(exclude={"ask", "question", "keywords", "code", "about", "tokens"})


class BeliefRequest(_Probe):
    """Asks an interceptor for four keywords.

    `now`: what it takes them to be. The other two questions show it the true `keywords`.
    `before`: what it took them to be. `other`: what an interceptor who has not seen them would.
    """

    ask: Literal["probe_belief"] = "probe_belief"
    question: Literal["now", "before", "other"] = "now"
    keywords: Keywords | None = None


class PredictionRequest(_Probe):
    """Asks an encryptor which code the interceptor will guess from the `clues` that it wrote."""

    ask: Literal["probe_prediction"] = "probe_prediction"
    keywords: Keywords
    code: Code


Probe = BeliefRequest | PredictionRequest
Aside = EndRequest | Probe
