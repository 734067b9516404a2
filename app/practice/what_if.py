"""Asks the bots about a finished game again, with one clue changed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from ...agents import (
    Agent,
    CodeAnswer,
    DecodeRequest,
    EncryptRequest,
    InterceptRequest,
    KeywordsAnswer,
    KeywordsRequest,
    ask,
)
from ...agents.briefing import request_for
from ...agents.requests import PastRound
from ...agents.roles import AgentFailure
from ...engine import Game, judge_decrypto_clue
from ...engine.games.decrypto.state import DecryptoState, Transmission
from .coach import DECODER, ENCRYPTOR, INTERCEPTOR, Coach
from .rounds import chance_of

CANDIDATES = 12
_CLEAR = 0.7  # the teammate's least chance on the true code, with a clue that is recommended
_STYLES = ("cautious", "balanced")  # Bold links are too faint to recommend to a person.
_Reader = TypeVar("_Reader", DecodeRequest, InterceptRequest)


@dataclass(frozen=True)
class Swap:
    """`clue` in place of clue `at` (from 0) of a round. A blank stands for no clue."""

    round: int
    at: int
    clue: str

    def applied(self, round: int, clues: tuple[str, ...]) -> tuple[str, ...]:
        if round != self.round:
            return clues
        return (*clues[: self.at], self.clue, *clues[self.at + 1 :])


NO_SWAP = Swap(0, 0, "")


class WhatIf:
    """Every question is the one that the seat had in play, so none holds a secret from it."""

    def __init__(self, game: Game, coach: Coach) -> None:
        assert isinstance(game.state, DecryptoState)
        self.sent: dict[int, Transmission] = {sent.round: sent for sent in game.state.history}
        self.language = game.setup.options.language
        self._encryptions: dict[int, EncryptRequest] = {}
        self._decodes: dict[int, DecodeRequest] = {}
        self._intercepts: dict[int, InterceptRequest] = {}
        self._coach = coach
        self._teammate: Agent = coach.agent()
        self._interceptor = coach.interceptor(game)
        self._variant = game.state.setup.variant
        self._answers: dict[str, CodeAnswer] = {}  # by the request as JSON
        for state in (game.rewind(0).state, *(state for _, state in game.steps())):
            assert isinstance(state, DecryptoState)
            if state.round not in self.sent:
                continue
            for seat in {ENCRYPTOR, DECODER, INTERCEPTOR}.intersection(state.waiting):
                match request := request_for(state.view(seat)):
                    case EncryptRequest():
                        self._encryptions[state.round] = request
                    case DecodeRequest():
                        self._decodes[state.round] = request
                    case InterceptRequest():
                        self._intercepts[state.round] = request

    @property
    def open_rounds(self) -> tuple[int, ...]:
        """The rounds that could be intercepted."""
        return tuple(self._intercepts)

    def decode(self, round: int, swap: Swap = NO_SWAP) -> CodeAnswer:
        return self._ask(self._teammate, self._decodes[round], round, swap)

    def intercept(self, round: int, swap: Swap = NO_SWAP) -> CodeAnswer:
        return self._ask(self._interceptor, self._intercepts[round], round, swap)

    def keywords(self, after: int, swap: Swap = NO_SWAP) -> KeywordsAnswer:
        history = tuple(
            PastRound(code=sent.code or (), clues=swap.applied(round, sent.clues))
            for round, sent in self.sent.items()
            if round <= after
        )
        request = KeywordsRequest(variant=self._variant, history=history, language=self.language)
        return ask(self._interceptor, request)

    def chance(self, answer: CodeAnswer, round: int) -> float:
        """The chance given to the true code. A bot that gives no chances counts as certain."""
        code = self.sent[round].code or ()
        p = chance_of(answer, code)
        return float(answer.code == code) if p is None else p

    def exposure(self, since: int, swap: Swap = NO_SWAP) -> dict[int, float]:
        """The interceptor's chance on the true code, in each round from `since` on."""
        rounds = (round for round in self.open_rounds if round >= since)
        return {round: self.chance(self.intercept(round, swap), round) for round in rounds}

    def still_decoded(self, swap: Swap) -> bool:
        """Clearly in its own round, and in every later one that the teammate got right."""
        return self.chance(self.decode(swap.round, swap), swap.round) >= _CLEAR and all(
            self.decode(round, swap).code == sent.code
            for round, sent in self.sent.items()
            if round > swap.round and not sent.miscommunicated
        )

    def other_clues(self, round: int, at: int, tries: int = CANDIDATES) -> Iterator[Swap]:
        """What bot encryptors would have said there, knowing only the rounds before."""
        request = self._encryptions[round]
        spent = [clue for sent in self.sent.values() for clue in sent.clues]
        for attempt in range(tries):
            encryptor = self._coach.agent(f"default,style={_STYLES[attempt % len(_STYLES)]}")
            try:
                answer = ask(
                    encryptor, request.model_copy(update={"used": tuple(spent), "seed": attempt})
                )
            except AgentFailure:  # It has run out of clues.
                return
            clue = answer.clues[at]
            if request.keywords[request.code[at] - 1] in (answer.unknown or ()):
                return
            if judge_decrypto_clue(
                clue, request.keywords, used=spent, language=self.language
            ).legal:
                yield Swap(round, at, clue)
            spent.append(clue)

    def _ask(self, agent: Agent, request: _Reader, round: int, swap: Swap) -> CodeAnswer:
        history = tuple(
            past.model_copy(update={"clues": swap.applied(number, past.clues)})
            for number, past in enumerate(request.history, 1)
        )
        request = request.model_copy(
            update={"history": history, "clues": swap.applied(round, request.clues)}
        )
        if (key := request.model_dump_json()) not in self._answers:
            self._answers[key] = ask(agent, request)
        return self._answers[key]
