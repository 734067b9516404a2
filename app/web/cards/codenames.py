"""The steps of Codenames with real cards."""

from typing import Any, Literal

from ....agents import Agent
from ....agents.requests import Number, Side, Text
from ....engine.errors import InputError
from ....engine.words import parse_words
from ...companion import best_clues, parse_board
from ...companion.games.codenames import ANY_BOARD, CodenamesCompanion, edition
from .steps import CardsStep, fresh_seed, with_reasons


class Step(CardsStep):
    step: Literal["hints", "spymaster", "guesser", "clue", "hear", "cover", "end-turn"]
    table: CodenamesCompanion | None = None
    board: str = ""
    variant: str = ANY_BOARD
    team: Literal["red", "blue"] | None = None
    first: bool | None = None
    clue: Text = ""
    number: Number = 1
    word: Text = ""
    was: Side | None = None

    def take(self, agent: Agent) -> dict[str, Any]:
        table = self.table
        unknown: tuple[str, ...] = ()
        match self.step:
            case "hints":
                return {
                    "hints": [
                        with_reasons(c)
                        for c in best_clues(agent, parse_board(self.board, self.team))
                    ]
                }
            case "spymaster":
                table = CodenamesCompanion.as_spymaster(
                    parse_board(self.board, self.team), self.variant
                )
            case "guesser":
                words = parse_words(self.board)
                # The key's counts are true only of a whole board.
                first = self.first if len(words) == edition(self.variant).cards else None
                table = CodenamesCompanion.as_guesser(words, first, self.variant)
            case _ if table is None or (table.guessing and not table.history):
                raise InputError("Enter the board first.")
            case "clue":
                table, _ = table.give_clue(agent, fresh_seed())
            case "hear":
                table, answer = table.hear_clue(agent, self.clue, self.number, fresh_seed())
                unknown = answer.unknown or ()
            case "cover":
                table = table.cover(self.word, self.was)
            case "end-turn":
                table = table.end_turn()
        return {
            "table": table.to_json(),
            "remaining": table.remaining,
            "verdict": table.verdict,
            "over": table.over,
            "unknown": unknown,
            "meant": [with_reasons(clue) for clue in table.meant],
        }
