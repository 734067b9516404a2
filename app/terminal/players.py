"""Who plays a game of `cluesmith play`: the people's seats, and the bots with their levels."""

from typing import Literal, Self

from pydantic import ValidationError

from ...agents.requests import Message
from ...agents.specs import BUILT_IN, LEVELS, Spec
from ...engine import Game, InputError, RecordError, Seat, load_record
from ...engine.errors import explain
from ...engine.rules import Setup
from .saves import require_pack
from .seating import Seating


class Players(Message):
    """Kept in the record's `info`, under "terminal"."""

    version: Literal[1, 2] = 2
    seats: tuple[str, ...] = ()
    agent: str = "default"
    partner_level: str = "expert"
    opponent_level: str = "normal"

    @classmethod
    def of(cls, game: Game) -> Self:
        if "terminal" not in game.info:
            raise RecordError("this game was not saved by 'cluesmith play'")
        try:
            players = cls.model_validate(game.info["terminal"])
        except ValidationError as error:
            raise RecordError(f"damaged, or from a later version: {explain(error)}") from None
        if players.version == 1:  # It had no levels: every bot played its best.
            return players.model_copy(update={"version": 2, "opponent_level": "expert"})
        return players

    def changed(
        self,
        seating: Seating,
        agent: str | None,
        partner_level: str | None,
        opponent_level: str | None,
    ) -> Self:
        """With what the command line says. A level in the agent's spec is that of every bot."""
        # A file may come from anyone, so it never starts a program on its own word.
        if agent is None and Spec.parse(self.agent).name not in BUILT_IN:
            raise InputError(f"this game's bots were {self.agent!r}: name them again with --agent")
        given = Spec.parse(agent).options.get("level") if agent and _has_levels(agent) else None
        agent = agent or self.agent
        if (partner_level or opponent_level) and not _has_levels(agent):
            raise InputError(f"only the agent 'default' has levels, and this is {agent[:40]!r}")
        levels = {
            "partner_level": (partner_level or given or self.partner_level).lower(),
            "opponent_level": (opponent_level or given or self.opponent_level).lower(),
        }
        for level in levels.values():
            if level not in LEVELS:
                raise InputError(f"there is no level {level[:40]!r}: choose {', '.join(LEVELS)}")
        return self.model_copy(update={"seats": seating.names, "agent": agent, **levels})

    def level_for(self, setup: Setup, seat: Seat) -> str | None:
        """Of a bot in this seat. None if the agent has no levels."""
        if not _has_levels(self.agent):
            return None
        partner = Seating.parse(self.seats, setup).plays_with_people(setup, seat)
        return self.partner_level if partner else self.opponent_level

    def spec_for(self, setup: Setup, seat: Seat) -> str:
        if (level := self.level_for(setup, seat)) is None:
            return self.agent
        spec = Spec.parse(self.agent)
        options = spec.options | {"level": level}
        return ",".join([spec.name, *(f"{name}={value}" for name, value in options.items())])


def read_saved_game(text: str, name: str) -> Game:
    game = load_record(text)
    Players.of(game)
    if game.setup.game != name:
        raise RecordError(f"this is a game of {game.setup.game}, not {name}")
    require_pack(game.setup.options.language)
    return game


def _has_levels(agent: str) -> bool:
    return agent.partition(",")[0].strip() == "default"
