"""The one game driver, for tournaments, the terminal and the web."""

import json
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from random import Random, SystemRandom
from typing import Any

from ..engine import actions as act
from ..engine.cards import cards_named
from ..engine.errors import ActionError, IllegalClue, InputError, MalformedAction
from ..engine.game import Fault, FaultKind, Game, Move
from ..engine.rules import Setup
from ..engine.seats import Seat
from ..engine.text import text_key, tidy
from .answers import (
    MOVE_FIELDS,
    Answer,
    ClueAnswer,
    CodeAnswer,
    CoverAnswer,
    EncryptAnswer,
    GuessAnswer,
)
from .briefing import request_for
from .requests import GuessRequest, PartnerRecord, Request
from .roles import Agent, AgentFailure, ask, checked_answer, plays

TRIES = 3
_MAX_DETAIL = 500
_MAX_NOTE = 50_000  # characters


def play_game(
    setup: Setup, agents: Agent | Mapping[Seat, Agent], *, seed: int | str | None = None
) -> Game:
    """Plays a whole game, with one agent in every seat or an agent for each."""
    seated = agents if isinstance(agents, Mapping) else dict.fromkeys(setup.seats, agents)
    for seat in setup.seats:
        if seat not in seated or not plays(seated[seat], seat.role):  # type: ignore[arg-type]
            raise InputError(f"no agent can play the {seat}")
    return advance(Game.start(setup), seated, seed=seed)


def advance(game: Game, bots: Mapping[Seat, Agent], *, seed: int | str | None = None) -> Game:
    """Lets the bots move until the game ends, or waits for other seats alone."""
    while due := [seat for seat in game.waiting if seat in bots]:
        move = next_move(game, due[0], bots[due[0]], seed=seed)
        if lets_partner_go_first(game, move) and len(due) > 1:
            other = next_move(game, due[1], bots[due[1]], seed=seed)
            move = move if lets_partner_go_first(game, other) else other
        game = game.apply(move)
    return game


def lets_partner_go_first(game: Game, move: Move) -> bool:
    """Whether a bot is unsure of the move that it would make, and another seat may move instead."""
    return bool(move.note and move.note.get("unsure")) and len(game.waiting) > 1


def next_move(
    game: Game,
    seat: Seat,
    agent: Agent,
    *,
    seed: int | str | None = None,
    partner: PartnerRecord | None = None,
) -> Move:
    """The move of an agent whose seat the game waits for. After three failed tries it forfeits.

    With no seed each request gets a fresh one, as live play should.
    """
    view = game.view(seat)
    if view.phase == "appeal":
        return Move(seat, act.Allow(False))
    next_guess = getattr(agent, "next_guess", None)
    if view.phase == "guess" and not next_guess and (plan := _planned_guess(game, seat)):
        return Move(seat, plan)
    faults: list[Fault] = []
    usage: Counter[str] = Counter()  # of every try, since a failed one is paid for too
    for attempt in range(TRIES):
        request = request_for(view, _request_seed(seed, len(game.moves), attempt), partner)
        if faults:
            request = request.model_copy(update={"feedback": faults[-1].detail})
        try:
            if not (next_guess and isinstance(request, GuessRequest)):
                answer: Answer = ask(agent, request)
            elif (step := next_guess(request, Random(request.seed))) is None and request.found:
                return Move(seat, act.EndTurn(), faults=tuple(faults))
            else:
                answer = checked_answer(request, step)
            usage.update(answer.usage)
            note = _note(answer) | ({"usage": dict(usage)} if usage else {})
            move = Move(seat, action_for(request, answer), note, tuple(faults))
            return game.apply(move).moves[-1]
        except Exception as error:  # Whatever an agent does, the game goes on.
            faults.append(fault_of(error))
            usage.update(error.usage if isinstance(error, AgentFailure) else None)
    return Move(seat, act.Forfeit(), {"usage": dict(usage)} if usage else None, tuple(faults))


def fault_of(error: Exception) -> Fault:
    """The detail is one short line of plain text, whatever the agent put in its error."""
    kind: FaultKind = "crash"
    detail = str(error)[: 4 * _MAX_DETAIL]
    if isinstance(error, AgentFailure):
        kind = error.kind
    elif isinstance(error, ActionError):
        kind = "illegal" if isinstance(error, IllegalClue) else "malformed"
    else:
        detail = f"{type(error).__name__}: {detail}"
    return Fault(kind, tidy(detail)[:_MAX_DETAIL])


def action_for(request: Request, answer: Answer) -> act.Action:
    """The first action that an answer stands for."""
    match answer:
        case ClueAnswer(passes=True) if request.facts.cooperative:
            return act.Pass()
        case ClueAnswer(number="unlimited") if request.facts.cooperative:
            return act.GiveClue(answer.clue, 9)  # Duet has no such number, and needs none.
        case ClueAnswer():
            return act.GiveClue(answer.clue, answer.number)
        case CoverAnswer():
            return act.Cover(answer.word)
        case GuessAnswer():
            assert isinstance(request, GuessRequest)
            left = list(request.board)
            for word in answer.guesses:
                if len(named := cards_named(word, request.board)) != 1 or named[0] not in left:
                    raise MalformedAction(f"'{word}' is not an uncovered word, or is guessed twice")
                left.remove(named[0])
            return act.Guess(answer.guesses[0]) if answer.guesses else act.EndTurn()
        case EncryptAnswer():
            return act.Transmit(answer.clues)
        case CodeAnswer():
            return act.GuessCode(answer.code)
    return act.GuessKeywords(answer.keywords)


def _note(answer: Answer) -> dict[str, Any]:
    """The answer for the record, without reasons so long or so deep that they would spoil it."""
    note = answer.to_json()
    for alternative in note.get("alternatives", ()):
        alternative.pop("alternatives", None)
    if len(json.dumps(note)) > _MAX_NOTE:
        return {name: value for name, value in note.items() if name in MOVE_FIELDS}
    return note


def _planned_guess(game: Game, seat: Seat) -> act.Action | None:
    """A guesser is asked once a turn. Its list stands in the note of its first guess."""
    made: list[str] = []
    for move in reversed(game.moves):
        if move.seat != seat or not isinstance(move.action, act.Guess):
            break
        made.insert(0, text_key(move.action.word))
        if move.note and (plan := move.note.get("guesses")):
            if [text_key(word) for word in plan[: len(made)]] != made:
                break
            return act.Guess(plan[len(made)]) if len(plan) > len(made) else act.EndTurn()
    return None


def _request_seed(seed: int | str | None, move: int, attempt: int) -> int:
    """At most 48 bits, so that every JSON reader keeps it whole."""
    if seed is None:
        return SystemRandom().getrandbits(48)
    return int.from_bytes(sha256(f"agent {seed} {move} {attempt}".encode()).digest()[:6])
