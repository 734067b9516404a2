"""Competition bots as our agents. They keep state, so each team of a game gets an instance."""

import random
import sys
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ....engine.cards import cards_named
from ...requests import ClueRequest, GuessRequest
from ...roles import AgentFailure
from .notation import Position, Row, position_of

GAME_NUMBER = ContextVar("game_number", default=0)  # which of the games in play is asking


@dataclass(frozen=True)
class Builder:
    build: Callable[[str], Any]  # from "Red" or "Blue" to a bot
    takes_team: bool  # A bot that is told no team takes itself for Red.


@dataclass
class _Seat:
    bot: Any
    names: tuple[str, ...]
    words: list[str]  # Their engine changes the very list that it has handed over.
    rows: list[Row] = field(default_factory=list)
    turns: int = 0
    guessed: tuple[str, ...] = ()  # on the present clue

    def tell_history(self, position: Position) -> None:
        if hasattr(self.bot, "set_move_history"):
            self.bot.set_move_history([list(row) for row in position.rows])


class _Seats:
    def __init__(self, builder: Builder) -> None:
        self._build, self._takes_team = builder.build, builder.takes_team
        self._games: defaultdict[int, dict[Hashable, _Seat]] = defaultdict(dict)

    def position(self, request: ClueRequest | GuessRequest) -> Position:
        return position_of(request, always_red=not self._takes_team)

    def begin_turn(self, position: Position, greet: Callable[[_Seat], None]) -> _Seat:
        """The instance that played this team's last turn of this game, or else a new one."""
        turns = sum(row[0] == f"{position.team}_Codemaster" for row in position.rows)
        seats = self._games[GAME_NUMBER.get()]
        seat = seats.pop(position.player, None)
        if not (
            seat
            and seat.names == position.names
            and seat.turns < turns
            and seat.rows == position.rows[: len(seat.rows)]
        ):
            seat = _Seat(self._build(position.team), position.names, list(position.words))
            greet(seat)
        for earlier in list(seats)[:-1]:  # Only the latest can be this game's other team.
            del seats[earlier]
        seats[position.player] = seat
        seat.words[:] = position.words
        seat.rows, seat.turns, seat.guessed = position.rows, turns, ()
        return seat

    def in_mid_turn(self, position: Position, found: tuple[str, ...]) -> _Seat | None:
        seat = self._games[GAME_NUMBER.get()].get(position.player)
        return seat if seat and (seat.names, seat.guessed) == (position.names, found) else None


class SeatedCodemaster:
    def __init__(self, builder: Builder) -> None:
        self._seats = _Seats(builder)

    def clue(self, request: ClueRequest, rng: Random) -> dict[str, Any]:
        _seed_globals(rng)
        position = self._seats.position(request)
        seat = self._seats.begin_turn(
            position, lambda new: new.bot.set_game_state(new.words, list(position.key))
        )
        seat.tell_history(position)
        seat.bot.set_game_state(seat.words, list(position.key))
        given = seat.bot.get_clue()
        try:
            clue, number = given
            return {"clue": clue, "number": int(number)}
        except (TypeError, ValueError):
            detail = f"get_clue() returned {given!r:.100}, not a clue and a number"
            raise AgentFailure("malformed", detail) from None


class SeatedGuesser:
    def __init__(self, builder: Builder) -> None:
        self._seats = _Seats(builder)

    def next_guess(self, request: GuessRequest, rng: Random) -> dict[str, Any] | None:
        """In a game: one guess at a time, so the bot is told only what really happened."""
        _seed_globals(rng)
        position = self._seats.position(request)
        if request.found and (seat := self._seats.in_mid_turn(position, request.found)):
            seat.words[:] = position.words
            if not seat.bot.keep_guessing():
                return None
        else:
            seat = self._seats.begin_turn(position, lambda new: new.bot.set_board(new.words))
            rest = max(position.number - len(request.found), 1) if position.number else 0
            seat.bot.set_clue(request.clue, rest)
        seat.tell_history(position)
        seat.bot.set_board(seat.words)
        answer = seat.bot.get_answer()
        if request.found and answer in (None, "no comparisons"):  # their ways to pass
            return None
        for word in request.board:
            handed_as = position.words[position.names.index(word)]
            if isinstance(answer, str) and cards_named(answer, position.words) == [handed_as]:
                seat.guessed = (*request.found, word)
                return {"guesses": [word]}
        raise AgentFailure("malformed", f"get_answer() returned {answer!r:.100}, not an open card")

    def guess(self, request: GuessRequest, rng: Random) -> dict[str, Any]:
        """Outside a game: the whole list, with each guess taken to be right."""
        guesses: list[str] = []
        most = request.most_guesses
        while len(guesses) < most and (step := self.next_guess(request, rng)):
            guesses += step["guesses"]
            board = tuple(word for word in request.board if word != guesses[-1])
            found = (*request.found, guesses[-1])
            request = request.model_copy(update={"board": board, "found": found})
        return {"guesses": guesses}


def _seed_globals(rng: Random) -> None:
    """Their bots draw from the global generators."""
    random.seed(rng.getrandbits(64))
    numpy_seed = rng.getrandbits(32)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(numpy_seed)
