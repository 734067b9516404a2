"""Codenames. A clue is two steps: its word, and then its number."""

from typing import Any

from ...engine import actions as act
from ...engine.games.codenames.state import CodenamesView, Turn
from ...engine.referee import Verdict, judge_codenames_clue
from ...engine.rules import variant_of
from ...engine.seats import SPECTATOR, opponent
from .table import Fields, Table
from .vocabulary import Mask

_NUMBERS = (*range(10), "unlimited")
_PHASES = ("clue", "guess", "cover", "over")


class CodenamesEnv(Table[CodenamesView]):
    """Agents: `spymaster_0` and `guesser_0`, who start, and in the classic game `…_1` too."""

    game_name = "codenames"
    other_actions = (*_NUMBERS, None)  # None ends the turn.

    def _fields(self) -> Fields:
        board, turns = (variant_of("codenames").cards,), (variant_of("codenames").rounds,)
        return {
            "words": (board, len(self.words)),
            "sides": (board, 3),
            "covered": (board, 1),
            "covered_in": (board, variant_of("codenames").rounds),
            "clues": (turns, len(self.words)),
            "numbers": (turns, len(_NUMBERS)),
            "givers": (turns, 1),
            "remaining": ((2,), 9),
            "phase": ((1,), len(_PHASES)),
        }

    def _fill(self, seen: dict[str, Any], view: CodenamesView) -> None:
        assert view.seat.team
        teams = (view.seat.team, opponent(view.seat.team))
        sides = (*teams, "bystander", "assassin")
        turns = [entry for entry in view.history if isinstance(entry, Turn)]
        guessed = {card.word: at for at, turn in enumerate(turns) for card in turn.guesses}
        for at, card in enumerate(view.cards):
            seen["words"][at] = self._vocabulary.number(card.word)
            seen["covered"][at] = card.covered
            if card.identity:
                seen["sides"][at] = sides.index(card.identity)
            if card.word in guessed:
                seen["covered_in"][at] = guessed[card.word]
        for at, turn in enumerate(turns):
            seen["clues"][at] = self._vocabulary.number(turn.clue)
            seen["numbers"][at] = _NUMBERS.index(turn.number)
            seen["givers"][at] = teams.index(turn.team)
        seen["remaining"][:] = [view.remaining[team] for team in teams]
        seen["phase"][0] = _PHASES.index(view.phase)

    def _allow(self, mask: Mask, view: CodenamesView) -> None:
        count, uncovered = len(self.words), [card for card in view.cards if not card.covered]
        if view.phase == "clue" and self._draft:
            mask[count:-1] = 1
        elif view.phase == "clue":
            mask[:count] = self._legal_clues(view, [card.word for card in uncovered])
        else:
            if view.phase == "cover":  # With no illegal clues, only co-op has this phase.
                uncovered = [card for card in uncovered if card.identity == opponent(view.team)]
            elif isinstance(turn := view.history[-1], Turn):
                mask[-1] = bool(turn.guesses)
            mask[[self._vocabulary.number(card.word) for card in uncovered]] = 1

    def _legal_clues(self, view: CodenamesView, board: list[str]) -> Mask:
        house = view.options
        used = [turn.clue for turn in view.history if isinstance(turn, Turn) and turn.clue]

        def judge(clue: str) -> Verdict:
            return judge_codenames_clue(
                clue,
                board,
                used=used,
                multi_word=house.multi_word,
                hyphens=house.hyphens,
                no_repeats=house.no_repeats,
            )

        return self._vocabulary.legal(judge, board + used * house.no_repeats)

    def _move(self, view: CodenamesView, chosen: list[Any]) -> act.Action | None:
        if view.phase == "clue":
            return act.GiveClue(*chosen) if len(chosen) == 2 else None
        if view.phase == "cover":
            return act.Cover(chosen[0])
        return act.EndTurn() if chosen[0] is None else act.Guess(chosen[0])

    def _picture(self) -> str:
        view = self.game.view(SPECTATOR)
        assert isinstance(view, CodenamesView)
        cards = [f"[{c.identity}]" if c.covered else c.word.upper() for c in view.cards]
        rows = ["".join(f"{card:<15}" for card in cards[at : at + 5]) for at in range(0, 25, 5)]
        clues = [f"{t.team}: {t.clue} {t.number}" for t in view.history if isinstance(t, Turn)]
        return "\n".join([*map(str.rstrip, rows), *clues])
