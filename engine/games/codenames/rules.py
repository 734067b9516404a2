from collections.abc import Mapping
from random import Random

from ... import actions as act
from ...options import Options
from ...seats import Outcome, Seat, Team
from . import narration
from .clues import judge_clue
from .setup import CodenamesSetup, Identity
from .state import CodenamesState, CodenamesView
from .variants import VARIANTS, CodenamesVariant


class CodenamesRules:
    name = "codenames"
    title = "Codenames"
    variants = VARIANTS
    narration = narration
    judge = staticmethod(judge_clue)

    def deal(
        self, variant: CodenamesVariant, cards: tuple[str, ...], options: Options, rng: Random
    ) -> CodenamesSetup:
        counts = variant.key
        colours: list[Identity] = ["red", "blue"]
        key = colours * counts.second + [rng.choice(colours)] * (counts.starting - counts.second)
        key += ["assassin"] * counts.assassins
        key += ["bystander"] * counts.bystanders
        rng.shuffle(key)
        return CodenamesSetup(cards, tuple(key), variant.name, options)

    def for_people(self, setup: CodenamesSetup) -> CodenamesSetup:
        """A lone team is Red."""
        return setup.with_colours_swapped() if setup.teams == ("blue",) else setup

    def start(self, setup: CodenamesSetup) -> CodenamesState:
        return CodenamesState(setup, setup.starts)

    def payoff(self, outcome: Outcome, team: Team) -> float:
        return 0.5 if outcome.winner is None else float(outcome.winner == team)

    def timeouts(
        self, state: CodenamesState, drafts: Mapping[Seat, tuple[str, ...]]
    ) -> tuple[act.Timeout, ...]:
        return (act.Timeout(),)

    def is_public(self, setup: CodenamesSetup, action: act.Action, call: act.Call | None) -> bool:
        """An appeal stays between the spymasters until it is allowed."""
        if isinstance(action, act.GiveClue) and action.insist and call and setup.facts.has_rivals:
            return not any(refusal.allowable for refusal in call.refusals)
        return action != act.Allow(False)

    def moment(self, view: CodenamesView) -> str:
        covered = sum(card.covered for card in view.cards)
        appeal = f"{view.appeal.number} {view.appeal.clue}" if view.appeal else ""
        return f"{len(view.history)} {covered} {view.phase} {appeal}".strip()
