"""What the games on a grid of cards share. A clue is two steps: its word, and then its number."""

from collections.abc import Sequence
from typing import Any

from ...engine.cards import face_of
from .base import Fields, GameEnv, V
from .vocabulary import Mask

NUMBERS = (*range(10), "unlimited")


class GridEnv(GameEnv[V]):
    other_actions = (*NUMBERS, None)  # None ends the turn, or passes.

    def _shared_fields(self) -> Fields:
        board, turns = (self.game.variant.cards,), (self._most_rounds,)
        return {
            "words": (board, len(self.words)),
            "sides": (board, 3),
            "covered": (board, 1),
            "covered_in": (board, self._most_rounds),
            "clues": (turns, len(self.words)),
            "numbers": (turns, len(NUMBERS)),
            "givers": (turns, 1),
        }

    def _fill_shared(
        self, seen: dict[str, Any], cards: Sequence[Any], turns: Sequence[Any], team: str
    ) -> None:
        """All but `sides`."""
        guessed = {guess.word: at for at, turn in enumerate(turns) for guess in turn.guesses}
        for at, card in enumerate(cards):
            seen["words"][at] = self._vocabulary.number(card.word)
            seen["covered"][at] = card.covered
            if card.covered and card.word in guessed:
                seen["covered_in"][at] = guessed[card.word]
        for at, turn in enumerate(turns):
            seen["clues"][at] = self._vocabulary.number(turn.clue)
            seen["numbers"][at] = NUMBERS.index(turn.number)
            seen["givers"][at] = turn.team != team

    def _allow_clues(self, mask: Mask, cards: Sequence[Any], turns: Sequence[Any]) -> None:
        rules, options = self.game.rules, self.game.setup.options
        board = self.game.variant.off_limits([card.word for card in cards if not card.covered])
        used = [turn.clue for turn in turns if turn.clue]
        mask[: len(self.words)] = self._vocabulary.legal(
            lambda clue: rules.judge(clue, board, used, options),
            [*board, *used * options.no_repeats],
        )

    def _allow_cards(self, mask: Mask, cards: Sequence[Any]) -> None:
        mask[[self._vocabulary.number(card.word) for card in cards]] = 1

    def _drawn(self, labels: Sequence[str], turns: Sequence[Any]) -> str:
        """The grid, with a label for each card, and the clues below it."""
        assert self.game.variant.grid
        columns = self.game.variant.grid.columns
        names = [" ".join(face.things) if (face := face_of(each)) else each for each in labels]
        width = max(15, *(len(name) + 1 for name in names))
        rows = (names[at : at + columns] for at in range(0, len(names), columns))
        lines = ["".join(name.ljust(width) for name in row).rstrip() for row in rows]
        return "\n".join([*lines, *(f"{t.team}: {t.clue} {t.number}" for t in turns)])
