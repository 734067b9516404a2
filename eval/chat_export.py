"""Recorded moves as chats to train on: the prompt of `llm:`, and the move as its reply."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..agents.briefing import request_for
from ..agents.outside.llm.prompting import Prompts
from ..agents.outside.llm.replying import reply_for
from ..agents.requests import CoverRequest, GuessRequest, Request
from ..agents.seat_ids import seat_names
from ..engine import actions as act
from ..engine.cards import cards_named
from ..engine.errors import InputError
from ..engine.game import Game, Move
from ..engine.languages import language_of
from ..engine.rules import State
from ..engine.text import tidy
from .record_files import read_games
from .tags import stand_in_tag, tag_of


def chats(
    path: Path,
    *,
    seats: Sequence[str] = (),
    player: str | None = None,
    won: bool = False,
    details: bool = False,
    prompts: Path | None = None,
) -> Iterator[dict[str, Any]]:
    """A seat is named by its role, as `red spymaster`, or as `spymaster_0`."""
    templates, count, unwritable = Prompts(prompts), 0, 0
    wanted = {" ".join(seat.lower().split()) for seat in seats}
    players: dict[str, None] = {}
    names: set[str] = set()
    for place, game in enumerate(read_games(path)):
        tag, chosen = tag_of(game) or stand_in_tag(game, place), {}
        language_of(game.setup.options.language)  # A record opens without its pack.
        players |= dict.fromkeys(tag.seats.values())
        for name, seat in seat_names(game.setup).items():
            names |= (own := {name, seat.role, str(seat)})
            payoff = game.payoff(seat.team) if seat.team else None
            sits = (own & wanted or not wanted) and player in (None, tag.seats[str(seat)])
            if sits and (payoff == 1 or not won):
                chosen[seat] = None if payoff is None else 2 * payoff - 1
        before = Game.start(game.setup).state
        for at, (move, after) in enumerate(game.steps()):
            state, before = before, after
            if move.seat not in chosen or not (answer := _answer(move)):
                continue
            request = request_for(state.view(move.seat))
            if isinstance(request, GuessRequest):
                if request.found:
                    continue  # A guesser is asked once a turn.
                answer = _guesses(request, state, game.moves[at:])
            elif isinstance(request, CoverRequest):
                answer = {"word": cards_named(answer["word"], request.choices)[0]}
            if not (reply := reply_for(request, answer)):
                unwritable += 1
                continue
            about = {"tournament": tag.name, "game": tag.game + 1, "move": at + 1}
            about |= {"seat": str(move.seat), "player": tag.seats[str(move.seat)]}
            about |= {"ask": request.ask, "reward": chosen[move.seat]}
            count += 1
            yield _chat(templates, request, reply) | (about if details else {})
    if unknown := sorted(wanted - names):
        raise InputError(f"{path} has no seat {unknown[0]!r}: it has {', '.join(sorted(names))}")
    if not count:
        raise InputError(f"{path} has no such move. Its players: {', '.join(players) or 'none'}")
    if unwritable:
        logging.getLogger("cluesmith").warning(
            "Left out %d move(s) that no reply can stand for, such as a blank clue.", unwritable
        )


def _chat(templates: Prompts, request: Request, reply: str) -> dict[str, Any]:
    return {"messages": [*templates.opening(request), {"role": "assistant", "content": reply}]}


def _answer(move: Move) -> dict[str, Any] | None:
    """None for a clue that the referee refused, and for a move that no prompt asks for."""
    if move.call and move.call.refusals:
        return None
    match move.action:
        case act.GiveClue(clue, number):
            return {"clue": tidy(clue), "number": number}
        case act.Pass():
            return {"passes": True}
        case act.Guess(word) | act.Cover(word) if word:
            return {"word": word}
        case act.Transmit(clues):
            return {"clues": [*map(tidy, clues)]}
        case act.GuessCode(code):
            return {"code": list(code)}
        case act.GuessKeywords(words):
            return {"keywords": [*map(tidy, words)]}
    return None


def _guesses(request: GuessRequest, state: State, moves: Sequence[Move]) -> dict[str, Any]:
    """The guesses that were made in the turn that these moves begin."""
    words: list[str] = []
    for move in moves[: request.most_guesses]:
        if move.seat != moves[0].seat or not isinstance(move.action, act.Guess):
            break
        words += cards_named(move.action.word, request.board)[:1]
        if (state := state.step(move.seat, move.action)).phase != "guess":
            break
    return {"guesses": words}
