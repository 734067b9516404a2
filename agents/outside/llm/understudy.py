"""Stands in for a model when a run's cost is estimated: real prompts, a bot's moves, no call."""

import json
from typing import Any

from ...answers import MOVE_FIELDS
from ...asides import Probe
from ...requests import Request
from ...roles import Agent, ask
from ...specs import Spec
from .agent import ModelAgent
from .prompting import Chat
from .replies import Reply

_CHARACTERS_A_TOKEN = 4
_LONGEST_SPOKEN = 300  # tokens: the rest of a long reply is thinking, which is not sent back


class Understudy(ModelAgent):
    def __init__(self, spec: Spec, model: str, bot: Agent, reply_tokens: int) -> None:
        super().__init__(spec, model)
        limits = (self.parameters.get(name) for name in ("max_tokens", "max_completion_tokens"))
        self._reply_tokens = min([reply_tokens, *(n for n in limits if isinstance(n, int))])
        self._bot, self.concurrency = bot, 1

    def _reply(self, request: Request | Probe, chat: Chat) -> tuple[Reply, dict[str, Any]]:
        move = ask(self._bot, request).model_dump(include=MOVE_FIELDS, exclude_none=True)
        spoken = _CHARACTERS_A_TOKEN * min(self._reply_tokens, _LONGEST_SPOKEN)
        reply = Reply(
            text=f"\nFINAL: {json.dumps(move)}".rjust(spoken, "."),
            prompt_tokens=sum(len(each["content"]) for each in chat) // _CHARACTERS_A_TOKEN,
            completion_tokens=self._reply_tokens,
        )
        return reply, {"ask": request.ask, "model": self.model, "messages": [], **dict(reply)}
