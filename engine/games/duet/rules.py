from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from ... import actions as act
from ...options import Options
from ...seats import Outcome, Seat, Team
from ..codenames.clues import judge_clue
from . import narration
from .progress import Progress
from .setup import DuetSetup
from .state import DuetState, DuetView
from .variants import MAKE_UP, PLAYERS, VARIANTS, DuetVariant


class DuetRules:
    name = "duet"
    title = "Codenames Duet"
    variants = VARIANTS
    narration = narration
    judge = staticmethod(judge_clue)

    def deal(
        self, variant: DuetVariant, cards: tuple[str, ...], options: Options, rng: Random
    ) -> DuetSetup:
        pairs = list(Counter(MAKE_UP).elements())
        rng.shuffle(pairs)
        north, south = zip(*pairs, strict=True)
        return DuetSetup(cards, (north, south), rng.choice(PLAYERS), variant.name, options)

    def for_people(self, setup: DuetSetup) -> DuetSetup:
        """Whoever is ready first gives the first clue."""
        return replace(setup, starts=None)

    def start(self, setup: DuetSetup) -> DuetState:
        return DuetState(setup, Progress(setup.tokens, setup.options.mistakes, setup.starts))

    def payoff(self, outcome: Outcome, team: Team) -> float:
        return float(outcome.winner == "both")

    def timeouts(
        self, state: DuetState, drafts: Mapping[Seat, tuple[str, ...]]
    ) -> tuple[act.Timeout, ...]:
        return (act.Timeout(),)

    def is_public(self, setup: DuetSetup, action: act.Action, call: act.Call | None) -> bool:
        return True

    def moment(self, view: DuetView) -> str:
        return f"{len(view.history)} {view.agents_left} {len(view.passed)} {view.phase}"
