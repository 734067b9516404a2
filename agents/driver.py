"""The one game driver, for tournaments, the terminal and the web."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random, SystemRandom
from typing import Any

from ..engine import actions as act
from ..engine.cards import cards_named
from ..engine.errors import InputError, MalformedAction
from ..engine.game import Fault, Game, Move
from ..engine.rules import Setup
from ..engine.seats import Seat, Team
from ..engine.text import text_key
from .aftermath import wind_up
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
from .calls import ASKED, holding
from .requests import GuessRequest, PartnerRecord, Request
from .roles import Agent, AgentFailure, ask, checked_answer, fault_of, plays
from .seat_ids import DEALT, opaque, seat_id

TRIES = 3
_MAX_NOTE = 50_000  # characters


@dataclass(frozen=True)
class Occasion:
    """What a host adds to the requests of one game."""

    game_id: str | None = None
    series_id: str | None = None
    games_left: int = 0  # in the series
    partners: Mapping[Team | None, PartnerRecord] = field(default_factory=dict)
    probes: bool = False


def play_game(
    setup: Setup,
    agents: Agent | Mapping[Seat, Agent],
    *,
    seed: int | str | None = None,
    occasion: Occasion | None = None,
) -> Game:
    """Plays a whole game, with one agent in every seat or an agent for each."""
    seated = agents if isinstance(agents, Mapping) else dict.fromkeys(setup.seats, agents)
    for seat in setup.seats:
        if seat not in seated or not plays(seated[seat], seat.role):  # type: ignore[arg-type]
            raise InputError(f"no agent can play the {seat}")
    occasion = occasion or Occasion(opaque("game", _request_seed(seed, -1, 0)))
    with holding(DEALT, tuple(setup.words)):
        game = advance(Game.start(setup), seated, seed=seed, occasion=occasion)
        return wind_up(game, seated, vars(occasion), probes=occasion.probes)


def advance(
    game: Game,
    bots: Mapping[Seat, Agent],
    *,
    seed: int | str | None = None,
    occasion: Occasion | None = None,
) -> Game:
    """Lets the bots move until the game ends, or waits for other seats alone."""
    return [game, *each_move(game, bots, seed=seed, occasion=occasion)][-1]


def each_move(
    game: Game,
    bots: Mapping[Seat, Agent],
    *,
    seed: int | str | None = None,
    occasion: Occasion | None = None,
) -> Iterator[Game]:
    """The game after each of the moves of `advance`."""

    def move_of(seat: Seat) -> Move:
        partner = occasion.partners.get(seat.team) if occasion else None
        with holding(ASKED, (seat, len(game.moves) + 1)):
            return next_move(game, seat, bots[seat], seed=seed, partner=partner, occasion=occasion)

    while due := [seat for seat in game.waiting if seat in bots]:
        move = move_of(due[0])
        if lets_partner_go_first(game, move) and len(due) > 1:
            other = move_of(due[1])
            move = move if lets_partner_go_first(game, other) else other
        game = game.apply(move)
        yield game


def lets_partner_go_first(game: Game, move: Move) -> bool:
    """Whether a bot is unsure of the guess that it would make, and another seat may move first."""
    unsure = isinstance(move.action, act.Guess) and move.note and move.note.get("unsure")
    return bool(unsure) and len(game.waiting) > 1


def next_move(
    game: Game,
    seat: Seat,
    agent: Agent,
    *,
    seed: int | str | None = None,
    partner: PartnerRecord | None = None,
    occasion: Occasion | None = None,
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
    added: dict[str, str | None] = {"seat": seat_id(game.setup, seat)}
    if occasion:
        added |= {"game_id": occasion.game_id, "series_id": occasion.series_id}
    for attempt in range(TRIES):
        request = request_for(view, _request_seed(seed, len(game.moves), attempt), partner)
        # A model did not cause its server's fault, so its prompt must not say so.
        feedback = next((f.detail for f in reversed(faults) if f.kind != "unavailable"), None)
        request = request.model_copy(update=added | {"feedback": feedback})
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
    if (room := _MAX_NOTE - len(json.dumps(note))) < 0:
        return {name: value for name, value in note.items() if name in MOVE_FIELDS}
    for name, value in answer.own_fields.items():
        if (size := len(json.dumps({name: value}))) <= room:
            note[name], room = value, room - size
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
