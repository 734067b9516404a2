from collections.abc import Mapping, Sequence
from random import Random

from ... import actions as act
from ...codes import CODES
from ...options import Options
from ...referee import Verdict, judge_decrypto_clue
from ...seats import Outcome, Seat, Team
from . import narration
from .setup import DecryptoSetup
from .state import DecryptoState, DecryptoView
from .variants import KEYWORDS, VARIANTS, DecryptoVariant


class DecryptoRules:
    name = "decrypto"
    title = "Decrypto"
    variants = VARIANTS
    narration = narration

    def deal(
        self, variant: DecryptoVariant, cards: tuple[str, ...], options: Options, rng: Random
    ) -> DecryptoSetup:
        keywords = tuple(cards[at : at + KEYWORDS] for at in range(0, len(cards), KEYWORDS))
        draw = rng.choices if variant.codes_repeat else rng.sample
        codes = tuple(tuple(draw(CODES, k=variant.rounds)) for _ in keywords)
        return DecryptoSetup(keywords, codes, variant.name, options)

    def for_people(self, setup: DecryptoSetup) -> DecryptoSetup:
        return setup

    def start(self, setup: DecryptoSetup) -> DecryptoState:
        return DecryptoState(setup)

    def judge(
        self, clue: str, words: Sequence[str], used: Sequence[str], options: Options
    ) -> Verdict:
        return judge_decrypto_clue(clue, words, used=used, language=options.language)

    def payoff(self, outcome: Outcome, team: Team) -> float:
        return 0.5 if outcome.winner is None else float(outcome.winner == team)

    def timeouts(
        self, state: DecryptoState, drafts: Mapping[Seat, tuple[str, ...]]
    ) -> tuple[act.Timeout, ...]:
        return tuple(act.Timeout(s.team, drafts.get(s, ("", "", ""))) for s in state.waiting)

    def is_public(self, setup: DecryptoSetup, action: act.Action, call: act.Call | None) -> bool:
        return True

    def moment(self, view: DecryptoView) -> str:
        return f"{len(view.history)} {view.phase}"
