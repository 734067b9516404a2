"""Our agents as competition bots."""

from collections.abc import Sequence
from typing import Any

from ....engine.rules import variant_of
from ...making import make_agent
from ...requests import MAX_HISTORY, ClueRequest, GuessRequest
from ...roles import ask
from .bases import Player
from .notation import colours, history_of, our_number


class _Entrant(Player):
    """Built with no team, as in the 2019 framework, it plays Red in a single-team game.

    That framework hands every bot its own vectors, so other keyword arguments are ignored.
    """

    def __init__(
        self,
        team: str | None = None,
        agent: str = "default",
        variant: str | None = None,
        seed: int = 0,
        **ignored: Any,
    ) -> None:
        self.team = (team or "Red").capitalize()
        self._agent = make_agent(agent)
        self._variant = variant and variant_of("codenames", variant).name
        self._alone, self._seed = team is None, seed
        self._words: Sequence[str] = ()

    def _fields(self, history: list[dict[str, Any]]) -> dict[str, Any]:
        """A bot is not told its track, but a second turn with no rival's before it shows it."""
        teams = {turn["team"] for turn in history_of(self.move_history, self.team)}
        alone = self._alone or (bool(history) and teams == {"own"})
        variant = self._variant or ("single-team" if alone else "classic")
        own = 9 if self.team == "Red" else 8
        colour = colours(self.team)
        left = {
            side: max(count - list(self._words).count(f"*{colour[side]}*"), 0)  # type: ignore[index]
            for side, count in (("own", own), ("opponent", 17 - own))
        }
        return {
            "history": history[-MAX_HISTORY:],
            "variant": variant,
            "remaining": left,
            "seed": f"{self._seed} {len(history)}",
        }


class CluesmithCodemaster(_Entrant):
    """A codemaster for either framework. `agent` is any spec."""

    _key: Sequence[str] = ()
    _given: tuple[dict[str, Any], ...] = ()  # The 2019 framework keeps no history.

    def set_game_state(self, words: Sequence[str], key: Sequence[str]) -> None:
        self._words, self._key = words, key

    def get_clue(self) -> tuple[str, int]:
        cards = [(w, was) for w, was in zip(self._words, self._key, strict=True) if w[:1] != "*"]
        lists = {
            side: [word for word, was in cards if was == colour]
            for side, colour in colours(self.team).items()
        }
        history = history_of(self.move_history, self.team) or list(self._given)
        answer = ask(self._agent, ClueRequest.model_validate({**lists, **self._fields(history)}))
        self._given += ({"team": "own", "clue": answer.clue, "number": answer.number},)
        return answer.clue, len(lists["own"]) if answer.number == "unlimited" else answer.number


class CluesmithGuesser(_Entrant):
    """A guesser for either framework. It stops by itself at the number plus one."""

    _clue: tuple[str, int] = ("", 0)
    _plan: list[str] | None = None

    def set_board(self, words: Sequence[str]) -> None:
        self._words = words

    def set_clue(self, clue: str, number: int) -> list[Any]:
        self._clue, self._plan = (clue, number), None
        return [clue, number]

    def get_answer(self) -> str | None:
        if self._plan is None:
            clue, number = self._clue
            history = history_of(self.move_history, self.team)
            if history and history[-1]["team"] == "own" and not history[-1]["guesses"]:
                history.pop()  # the clue in play
            request = GuessRequest(
                board=tuple(word for word in self._words if word[:1] != "*"),
                clue=str(clue)[:200].strip() or "?",
                number=our_number(number),  # type: ignore[arg-type]
                **self._fields(history),
            )
            self._plan = list(ask(self._agent, request).guesses[: request.most_guesses])
        return self._plan.pop(0) if self._plan else None

    def keep_guessing(self) -> bool:
        return bool(self._plan)
