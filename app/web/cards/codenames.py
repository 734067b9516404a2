"""The steps of Codenames with real cards."""

from typing import Any, Literal

from ....agents import Agent
from ....agents.requests import Number, Side, Text
from ....engine.errors import InputError
from ....engine.messages import say
from ...companion import best_clues, parse_board
from ...companion.board_text import board_of
from ...companion.games.codenames import ANY_BOARD, CodenamesCompanion, edition
from .steps import GridStep, fresh_seed, with_reasons


class Step(GridStep):
    step: Literal["hints", "spymaster", "guesser", "clue", "hear", "cover", "end-turn", "correct"]
    table: CodenamesCompanion | None = None
    key: tuple[Side, ...] = ()  # of each of `words`
    variant: str = ANY_BOARD
    team: Literal["red", "blue"] | None = None
    first: bool | None = None
    clue: Text = ""
    number: Number = 1
    insist: bool = False
    word: Text = ""
    was: Side | None = None

    def take(self, agent: Agent) -> dict[str, Any]:
        table = self.table
        unknown: tuple[str, ...] = ()
        match self.step:
            case "hints":
                board = board_of(self._key()) if self.words else parse_board(self.board, self.team)
                board = board.model_copy(update={"language": self.language})
                return {"hints": [*map(with_reasons, best_clues(agent, board))]}
            case "spymaster" if self.words:
                table = CodenamesCompanion.with_key(self._key(), self.variant)
            case "spymaster":
                table = CodenamesCompanion.as_spymaster(
                    parse_board(self.board, self.team), self.variant
                )
            case "guesser":
                words = self.cards()
                # The key's counts are true only of a whole board.
                first = self.first if len(words) == edition(self.variant).cards else None
                table = CodenamesCompanion.as_guesser(words, first, self.variant)
            case _ if table is None or (table.guessing and not table.history):
                raise InputError(say("Enter the board first."))
            case "clue":
                table, _ = table.give_clue(agent, fresh_seed())
            case "hear":
                table, answer = table.hear_clue(
                    agent, self.clue, self.number, fresh_seed(), insist=self.insist
                )
                unknown = answer.unknown or ()
            case "cover":
                table = table.cover(self.word, self.was)
            case "correct":
                table = table.correct(self.word, self.corrected, self.was)
            case "end-turn":
                table = table.end_turn()
        if self.step in ("spymaster", "guesser"):
            table = table.in_language(self.language)
        return {
            "table": table.to_json(),
            "remaining": table.remaining,
            "verdict": table.verdict,
            "mover": table.mover,
            "over": table.over,
            "unknown": unknown,
            "meant": [with_reasons(clue) for clue in table.meant],
        }

    def _key(self) -> list[tuple[str, Side]]:
        if len(self.key) != len(self.words):
            raise InputError("The key needs a side for each of the words.")
        return list(zip(self.cards(), self.key, strict=True))
