"""Codenames as an environment."""

from typing import Any

from ...engine import actions as act
from ...engine.games.codenames.state import CodenamesView, Turn
from ...engine.games.codenames.variants import VARIANTS
from ...engine.seats import opponent
from .base import Fields
from .grid import GridEnv
from .vocabulary import Mask

_PHASES = ("clue", "guess", "cover", "over")


class CodenamesEnv(GridEnv[CodenamesView]):
    """Agents: `spymaster_0` and `guesser_0`, who start, and where two teams play `…_1` too."""

    game_name = "codenames"

    def _fields(self) -> Fields:
        agents = VARIANTS[self.game.variant.name].key.starting
        return self._shared_fields() | {
            "remaining": ((2,), agents),
            "phase": ((1,), len(_PHASES)),
        }

    def _fill(self, seen: dict[str, Any], view: CodenamesView) -> None:
        assert view.seat.team
        teams = (view.seat.team, opponent(view.seat.team))
        sides = (*teams, "bystander", "assassin")
        self._fill_shared(seen, view.cards, _turns(view), view.seat.team)
        for at, card in enumerate(view.cards):
            if card.identity:
                seen["sides"][at] = sides.index(card.identity)
        seen["remaining"][:] = [view.remaining[team] for team in teams]
        seen["phase"][0] = _PHASES.index(view.phase)

    def _allow(self, mask: Mask, view: CodenamesView) -> None:
        uncovered = [card for card in view.cards if not card.covered]
        if view.phase == "clue" and self._draft:
            mask[len(self.words) : -1] = 1
        elif view.phase == "clue":
            self._allow_clues(mask, view.cards, _turns(view))
        elif view.phase == "cover":  # With no illegal clues, only co-op has this phase.
            self._allow_cards(mask, [c for c in uncovered if c.identity == opponent(view.team)])
        else:
            self._allow_cards(mask, uncovered)
            mask[-1] = bool(_turns(view)[-1].guesses)

    def _move(self, view: CodenamesView, chosen: list[Any]) -> act.Action | None:
        if view.phase == "clue":
            return act.GiveClue(*chosen) if len(chosen) == 2 else None
        if view.phase == "cover":
            return act.Cover(chosen[0])
        return act.EndTurn() if chosen[0] is None else act.Guess(chosen[0])

    def _render(self, view: CodenamesView) -> str:
        labels = [
            f"[{card.identity}]" if card.covered else card.word.upper() for card in view.cards
        ]
        return self._drawn(labels, _turns(view))


def _turns(view: CodenamesView) -> list[Turn]:
    return [entry for entry in view.history if isinstance(entry, Turn)]
