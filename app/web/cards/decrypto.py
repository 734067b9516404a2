"""The steps of Decrypto with real cards."""

from random import SystemRandom
from typing import Any, Literal

from ....agents import Agent
from ....agents.requests import Clues, Code, Words
from ....engine.codes import CODES
from ...companion.games.decrypto import DecryptoCompanion
from .steps import CardsStep, fresh_seed, with_reasons


class Step(CardsStep):
    step: Literal["start", "intercept", "decode", "encrypt", "keywords", "reveal", "correct"]
    table: DecryptoCompanion = DecryptoCompanion()
    keywords: Words = ()
    sender: Literal["own", "opponent"] = "opponent"
    clues: Clues = ("", "", "")
    code: Code | None = None
    decoded: Code | None = None
    intercepted: Code | None = None

    def take(self, agent: Agent) -> dict[str, Any]:
        table = self.table
        match self.step:
            case "intercept":
                return with_reasons(table.intercept(agent, self.clues))
            case "decode":
                return with_reasons(table.decode(agent, self.clues))
            case "encrypt":
                code = self.code or SystemRandom().choice(CODES)
                return with_reasons(table.encrypt(agent, code, fresh_seed())) | {"code": code}
            case "keywords":
                return with_reasons(table.their_keywords(agent))
            case "start":
                table = DecryptoCompanion.start(self.keywords).in_language(self.language)
            case "correct":
                table = table.with_keywords(self.keywords)
            case "reveal":
                guesses = {"decoded": self.decoded, "intercepted": self.intercepted}
                table = table.reveal(self.sender, self.clues, self.code or (), **guesses)
        return {"table": table.to_json(), "tokens": table.tokens, "verdict": table.verdict}
