"""The steps of Duet with real cards."""

from dataclasses import asdict
from typing import Any, Literal

from ....agents import Agent
from ....agents.requests import Text, Words
from ....engine import InputError, Options
from ....engine.games.duet.variants import Identity
from ....engine.messages import say
from ...companion.games.duet import SIDE_COUNTS, DuetAction, DuetCompanion, checked_board
from .steps import GridStep, with_reasons


class Step(GridStep):
    step: Literal["words", "deal", "key-card", "play", "tell", "hand-over", "correct"]
    table: DuetCompanion | None = None
    options: Options = Options()
    agents: Words = ()  # on the bot's side
    assassins: Words = ()
    action: DuetAction | None = None
    was: Identity | None = None
    word: Text = ""

    def take(self, agent: Agent) -> dict[str, Any]:
        table = self.table
        match self.step:
            case "words":
                return {"words": checked_board(self.cards()), "counts": SIDE_COUNTS}
            case "deal":
                table = DuetCompanion.with_dealt_key(self.cards(), self.options)
            case "key-card":
                table = DuetCompanion.with_key_card(
                    self.cards(), self.agents, self.assassins, self.options
                )
            case _ if table is None:
                raise InputError(say("Enter the board first."))
            case "play" if self.action:
                table = table.play(agent, self.action)
            case "tell" if self.was:
                table = table.tell(agent, self.was)
            case "hand-over":
                table = table.hand_over(agent)
            case "correct":
                table = table.correct(self.word, self.corrected)
            case _:
                raise InputError("'play' needs an action, and 'tell' needs what the card was.")
        if self.step in ("deal", "key-card") and "language" in self.model_fields_set:
            table = table.in_language(self.language)
        secrets = {"sides": table.sides, "meant": [*map(with_reasons, table.meant)]}
        return {
            "table": table.to_json(),
            "view": asdict(table.view),
            "touching": table.touching,
            "may_finish": table.may_finish,
            "unknown": table.unknown,
            "secrets": secrets if table.over else None,
        }
