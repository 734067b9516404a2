"""Every game as text in and text out, with the prompts and the parser of `llm:`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from ..agents.aftermath import wind_up
from ..agents.calls import ASKED, holding
from ..agents.driver import Occasion, each_move
from ..agents.making import make_agent
from ..agents.outside.llm.prompting import Chat, Prompts
from ..agents.outside.llm.reading import Unreadable, read_reply
from ..agents.requests import Request
from ..agents.roles import Agent, AgentFailure, plays
from ..agents.seat_ids import DEALT, opaque, seat_names
from ..engine.errors import GameOver, InputError, MalformedAction, OutOfTurn
from ..engine.game import Game
from ..engine.languages import chosen_language
from ..engine.options import Options
from ..engine.rules import deal
from ..engine.seats import Seat


@dataclass(frozen=True)
class TextStep:
    """The next question, or the end of the game."""

    seat: str | None  # that is asked
    messages: Chat  # the rules as the system's message, and the question as the user's
    problem: str | None  # why the last reply was refused, if this asks again
    reward: float  # of the seat that replied last
    rewards: dict[str, float]  # of every seat: 0 until the end, and then 1, -1, or 0 for a draw

    @property
    def done(self) -> bool:
        return self.seat is None

    @property
    def prompt(self) -> str:
        """The messages as one text."""
        return "\n\n".join(message["content"] for message in self.messages)


class TextEnv:
    """The caller replies for every seat that `bots` does not name, by role or as `guesser_1`."""

    game: Game  # with every secret: for the record, not for a policy

    def __init__(
        self,
        game: str,
        variant: str | None = None,
        *,
        bots: Mapping[str, str | Agent] | None = None,
        words: Sequence[str] | None = None,
        options: Options | None = None,
        language: str | None = None,
        prompts: Path | str | None = None,
    ) -> None:
        options = options or Options()
        language = chosen_language(language or options.language)
        options = replace(options, policy="penalise", language=language)
        self._deal = partial(deal, game, variant, words=words, options=options)
        self._prompts = Prompts(Path(prompts) if prompts else None)
        self._rng, self._caller = Random(), _Caller()
        self._asked: str | None = None
        self._made: dict[str, Agent] = {}
        self._seed: int | None = None
        seats, bots = seat_names(self._deal(seed=0)), bots or {}
        known = [*dict.fromkeys(seat.role for seat in seats.values()), *seats]
        if unknown := [name for name in bots if name not in known]:
            raise InputError(f"there is no seat {unknown[0]!r}: choose {', '.join(known)}")
        chosen = {name: bots.get(name, bots.get(seat.role)) for name, seat in seats.items()}
        self.seats = tuple(name for name, bot in chosen.items() if bot is None)
        if not self.seats:
            raise InputError("the bots have every seat: leave one for the text")
        try:
            self._bots = {n: self._bot(b, seats[n]) for n, b in chosen.items() if b is not None}
        except InputError:
            self.close()
            raise

    def reset(self, seed: int | None = None) -> TextStep:
        """Deals a game. A seed also decides the deals of the resets that follow it."""
        if seed is not None:
            self._rng.seed(int(seed))
        self._seed = self._rng.getrandbits(128)
        self.game = Game.start(self._deal(seed=self._seed))
        self._caller.replies = []
        return self._play(self.seats[0])

    def step(self, reply: str) -> TextStep:
        """A reply that cannot be read or played is asked for again. The third one forfeits."""
        if self._seed is None:
            raise OutOfTurn("call reset before step")
        if self._asked is None:
            raise GameOver("the game is over: call reset")
        if not isinstance(reply, str):
            raise MalformedAction(f"a reply is text, not {type(reply).__name__}")
        self._caller.replies.append(reply)
        return self._play(self._asked)

    def close(self) -> None:
        """Ends the bots that were made from specs."""
        for bot in self._made.values():
            getattr(bot, "close", lambda: None)()

    def _bot(self, given: str | Agent, seat: Seat) -> Agent:
        if isinstance(given, str) and given not in self._made:
            self._made[given] = make_agent(given)
        bot = self._made[given] if isinstance(given, str) else given
        if not plays(bot, seat.role):  # type: ignore[arg-type]
            raise InputError(f"{given!r} cannot play the {seat.role}")
        return bot

    def _play(self, replier: str) -> TextStep:
        """The driver begins the move in hand afresh, with all the replies that it has had."""
        seats, caller = seat_names(self.game.setup), self._caller
        agents: dict[Seat, Agent] = {s: self._bots.get(name, caller) for name, s in seats.items()}
        occasion, caller.read = Occasion(opaque("game", self._seed)), 0
        with holding(DEALT, tuple(self.game.setup.words)):
            try:
                for game in each_move(self.game, agents, seed=self._seed, occasion=occasion):
                    self.game, caller.replies, caller.read = game, [], 0
            except _Unanswered as waiting:
                self._asked = next(name for name, seat in seats.items() if seat == waiting.seat)
                messages, problem = self._prompts.opening(waiting.request), waiting.request.feedback
                return TextStep(self._asked, messages, problem, 0.0, dict.fromkeys(seats, 0.0))
            self.game, self._asked = wind_up(self.game, agents, vars(occasion)), None
        payoffs = {name: self.game.payoff(seat.team) for name, seat in seats.items() if seat.team}
        rewards = {name: 2.0 * (payoff or 0) - 1 for name, payoff in payoffs.items()}
        return TextStep(None, [], None, rewards[replier], rewards)


class _Unanswered(BaseException):
    """No `Exception`, which the driver would take for an agent's crash."""

    def __init__(self, request: Request) -> None:
        self.request, self.seat = request, ASKED.get()[0]


class _Caller:
    """An agent whose answers are the caller's replies."""

    def __init__(self) -> None:
        self.replies: list[str] = []
        self.read = 0

    def _answer(self, request: Request, rng: Random) -> Any:
        if self.read == len(self.replies):
            raise _Unanswered(request)
        self.read += 1
        try:
            return read_reply(request, self.replies[self.read - 1])
        except Unreadable as error:
            raise AgentFailure("malformed", str(error)) from None

    clue = cover = guess = encrypt = decode = intercept = keywords = _answer
