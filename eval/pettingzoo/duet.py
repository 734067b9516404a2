"""Duet as an environment."""

from typing import Any

from ...engine import actions as act
from ...engine.games.duet.state import DuetView
from ...engine.games.duet.variants import AGENTS
from ...engine.options import RANGES
from ...engine.seats import opponent
from .base import HAND_OVER, Choice, Fields
from .grid import NUMBERS, GridEnv
from .vocabulary import Mask

_PHASES = ("clue", "guess", "sudden-death", "over")
_SIDES = {"agent": 0, "bystander": 2, "assassin": 3}  # numbered as in Codenames


class DuetEnv(GridEnv[DuetView]):
    """Agents: `spymaster_0` and `guesser_0` are the player who starts, and `…_1` the partner.

    In sudden death either may guess. The action None then hands that one guess to the partner.
    """

    game_name = "duet"

    def _fields(self) -> Fields:
        cards = self.game.variant.cards
        return self._shared_fields() | {
            "found_by": ((cards,), 1),
            "closed_to": ((2, cards), 1),
            "tokens": ((1,), RANGES["tokens"][1]),
            "mistakes": ((1,), RANGES["mistakes"][1]),
            "agents_left": ((1,), AGENTS),
            "passed": ((2,), 1),
            "finished": ((2,), 1),
            "phase": ((1,), len(_PHASES)),
        }

    def _fill(self, seen: dict[str, Any], view: DuetView) -> None:
        assert view.seat.team
        players = (view.seat.team, opponent(view.seat.team))
        self._fill_shared(seen, view.cards, view.history, view.seat.team)
        for at, card in enumerate(view.cards):
            assert card.identity
            seen["sides"][at] = _SIDES[card.identity]
            seen["closed_to"][:, at] = [player in card.closed_to for player in players]
            if card.found_by:
                seen["found_by"][at] = players.index(card.found_by)
        seen["passed"][:] = [player in view.passed for player in players]
        seen["finished"][:] = [player in view.finished for player in players]
        seen["tokens"][0], seen["agents_left"][0] = view.tokens, view.agents_left
        if view.mistakes_left is not None:
            seen["mistakes"][0] = view.mistakes_left
        seen["phase"][0] = _PHASES.index(view.phase)

    def _allow(self, mask: Mask, view: DuetView) -> None:
        if view.phase == "clue" and self._draft:
            mask[len(self.words) :][: NUMBERS.index("unlimited")] = 1
        elif view.phase == "clue":
            self._allow_clues(mask, view.cards, view.history)
            mask[-1] = 1
        else:
            team = view.seat.team
            self._allow_cards(
                mask, [c for c in view.cards if not (c.covered or team in c.closed_to)]
            )
            if view.sudden_death:
                mask[-1] = view.seat != view.waiting[-1]  # The last to be asked must guess.
            else:
                mask[-1] = bool(view.history[-1].guesses)

    def _move(self, view: DuetView, chosen: list[Any]) -> Choice:
        if view.phase == "clue":
            if chosen[0] is None:
                return act.Pass()
            return act.GiveClue(*chosen) if len(chosen) == 2 else None
        if chosen[0] is not None:
            return act.Guess(chosen[0])
        return HAND_OVER if view.sudden_death else act.EndTurn()

    def _render(self, view: DuetView) -> str:
        labels = [
            ("[agent]" if card.found_by else "[bystander]") if card.covered else card.word.upper()
            for card in view.cards
        ]
        return f"{self._drawn(labels, view.history)}\nTimer tokens: {view.tokens}"
