"""The turns of our own records on a grid of cards, where the key can judge any guess."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from ...agents.answers import GuessAnswer
from ...agents.briefing import request_for
from ...agents.requests import ClueRequest, GuessRequest
from ...engine.actions import GiveClue, Guess
from ...engine.cards import cards_named
from ...engine.game import Game, Move
from ...engine.seats import PlayerRole, Seat
from ..tags import Tag
from .recorded import places_of


@dataclass(frozen=True)
class PlayedTurn:
    """It keeps the state, which is small beside a request since a game's turns share most of it."""

    unit: ClassVar = "turns"
    roles: ClassVar[tuple[PlayerRole, ...]] = ("guesser",)

    game: str
    group: str
    source: str  # the game that it is from
    number: int  # among that game's turns, from 1
    state: Any  # the game's own, before the first guess
    seat: Seat
    giver: str
    receiver: str
    board: tuple[str, ...]
    clue: str
    targets: tuple[str, ...]  # none unless the giver named them
    own_left: int
    made: tuple[str, ...]  # the recorded guesses
    ranked: tuple[str, ...]  # a recorded bot's whole order; for a person, the guesses again

    @property
    def request(self) -> GuessRequest:
        request = request_for(self.state.view(self.seat))
        assert isinstance(request, GuessRequest)
        return request

    def play(self, guesses: Sequence[str]) -> dict[str, float]:
        """What the engine makes of these guesses, up to the one that ends the turn."""
        state = self.state
        for word in guesses:
            if state.phase == "guess":
                state = state.step(self.seat, Guess(word))
        touched = [card.identity for card in state.history[-1].guesses]
        own = sum(identity in (self.seat.team, "agent") for identity in touched)
        return {"own_words": own, "no_miss": own == len(touched), "assassin": "assassin" in touched}


def played_turns(game: Game, tag: Tag, group: str, source: str) -> Iterator[PlayedTurn]:
    """Each legal clue that was guessed at. Duet's sudden death has no clue."""
    before: Any = Game.start(game.setup).state
    last: Any = game.state
    for move, after in game.steps():
        state, before = before, after
        if isinstance(move.action, GiveClue):
            given, key = move, request_for(state.view(move.seat))
        if not isinstance(move.action, Guess) or state.phase != "guess":
            continue
        turn = last.history[len(state.history) - 1]
        if turn.illegal or state.history[-1].guesses:
            continue
        request = request_for(state.view(move.seat))
        assert isinstance(request, GuessRequest) and isinstance(key, ClueRequest)
        made = tuple(card.word for card in turn.guesses)
        yield PlayedTurn(
            game=game.setup.game,
            group=group,
            source=source,
            number=sum(hasattr(entry, "clue") for entry in state.history),
            state=state,
            seat=move.seat,
            giver=tag.seats[str(given.seat)],
            receiver=tag.seats[str(move.seat)],
            board=request.board,
            clue=request.clue,
            targets=_targets(given, key.own),
            own_left=len(key.own),
            made=made,
            ranked=_ranked(move, request.board) or made,
        )


def _targets(clue: Move, own: Sequence[str]) -> tuple[str, ...]:
    """An outside agent's reasons may name any word at all."""
    named = (clue.note or {}).get("targets")
    words = named if isinstance(named, list) else ()
    return tuple(dict.fromkeys(card for word in words for card in cards_named(str(word), own)[:1]))


def _ranked(guess: Move, board: Sequence[str]) -> tuple[str, ...]:
    with suppress(ValueError):
        answer = GuessAnswer.model_validate(guess.note)
        words = tuple(scored.word for scored in answer.ranking or ()) or answer.guesses
        return tuple(board[at] for at in dict.fromkeys(places_of(words, board)))
    return ()
