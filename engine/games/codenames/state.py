"""A game of Codenames, and what each seat sees of it."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from ... import actions as act
from ...cards import place_of
from ...decks import Notes
from ...errors import GameOver, IllegalClue, MalformedAction, OutOfTurn
from ...messages import say
from ...options import Options
from ...seats import CLOCK, HOST, Ending, Outcome, Seat, Team, opponent
from .clues import call_on_clue
from .setup import CodenamesSetup, Identity
from .turns import ending, guesses_left, may_guess_again

Phase = Literal["clue", "appeal", "guess", "challenge", "cover", "over"]


@dataclass(frozen=True, slots=True)
class Card:
    """`identity` is None where the seat may not know it."""

    word: str
    identity: Identity | None
    covered: bool


@dataclass(frozen=True, slots=True)
class Turn:
    """A clue and its guesses. `clue` is None if time ran out before one was given."""

    team: Team
    clue: str | None
    number: act.Number = 0
    guesses: tuple[Card, ...] = ()
    illegal: str | None = None  # why it took the penalty
    insisted: bool = False  # refused by the referee, and then allowed
    challenged: bool = False
    timed_out: bool = False


@dataclass(frozen=True, slots=True)
class Covering:
    """A card that `team`'s spymaster covered without a guess."""

    team: Team
    card: Card


@dataclass(frozen=True, slots=True)
class Appeal:
    clue: str
    number: act.Number
    reason: str


@dataclass(frozen=True, slots=True)
class CodenamesView:
    """What one seat sees. In the guess and challenge phases the last of `history` is in play."""

    seat: Seat
    variant: str
    options: Options
    phase: Phase
    team: Team  # whose turn it is
    waiting: tuple[Seat, ...]
    cards: tuple[Card, ...]
    remaining: dict[Team, int]
    history: tuple[Turn | Covering, ...]
    guesses_left: int | None  # None when there is no cap, or no clue
    can_challenge: bool
    appeal: Appeal | None  # for spymasters only
    outcome: Outcome | None
    game: Literal["codenames"] = "codenames"
    about: Notes = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class CodenamesState:
    setup: CodenamesSetup
    team: Team
    phase: Phase = "clue"
    covered: frozenset[int] = frozenset()
    history: tuple[Turn | Covering, ...] = ()
    appeal: Appeal | None = None
    outcome: Outcome | None = None

    @property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(entry for entry in self.history if isinstance(entry, Turn))

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that the game waits for."""
        match self.phase:
            case "clue" | "cover":
                return (Seat(self.team, "spymaster"),)
            case "appeal":
                return (Seat(opponent(self.team), "spymaster"),)
            case "guess":
                return (Seat(self.team, "guesser"),)
            case "challenge":
                return (HOST,)
        return ()

    def remaining(self, team: Team) -> int:
        return sum(was == team and at not in self.covered for at, was in enumerate(self.setup.key))

    def view(self, seat: Seat) -> CodenamesView:
        setup = self.setup
        sees_key = self.phase == "over" or (seat.role == "spymaster" and seat in setup.seats)
        # A refused clue is a secret of the two spymasters, and so is the fact that there is one.
        seen = self if sees_key or not self.appeal else replace(self, phase="clue", appeal=None)
        return CodenamesView(
            seat=seat,
            variant=setup.variant,
            options=setup.options,
            phase=seen.phase,
            team=self.team,
            waiting=seen.waiting,
            cards=tuple(
                Card(word, was if sees_key or at in self.covered else None, at in self.covered)
                for at, (word, was) in enumerate(zip(setup.words, setup.key, strict=True))
            ),
            remaining={"red": self.remaining("red"), "blue": self.remaining("blue")},
            history=self.history,
            guesses_left=self._guesses_left,
            can_challenge=self._open_to_challenge and seat in setup.seats,
            appeal=seen.appeal,
            outcome=self.outcome,
            about=dict(setup.about),
        )

    def call(self, seat: Seat, action: act.Action) -> act.Call | None:
        """The referee's call, if the action needs one."""
        if not (isinstance(action, act.GiveClue) and seat in self.waiting):
            return None
        setup = self.setup
        uncovered = [word for at, word in enumerate(setup.words) if at not in self.covered]
        used = [turn.clue for turn in self.turns if turn.clue]
        return call_on_clue(action.clue, setup.facts.off_limits(uncovered), used, setup.options)

    def step(self, seat: Seat, action: act.Action, call: act.Call | None = None) -> Self:
        """The state after an action. Raises an ActionError if it is refused."""
        if self.outcome:
            raise GameOver(say("the game is over"))
        call = call or self.call(seat, action) or act.Call()
        awaited = self.phase if seat in self.waiting else None
        match action, awaited:
            case act.GiveClue() as clue, "clue":
                return self._give_clue(clue, call)
            case act.Allow(allowed), "appeal":
                return self._answer_appeal(allowed)
            case act.Guess(word), "guess":
                return self._guess(word)
            case act.EndTurn(), "guess":
                if not self._turn.guesses:
                    raise OutOfTurn(say("guess at least once before ending the turn"))
                return self._end_turn()
            case act.Cover(word), "cover":
                return self._cover(word)
            case act.Challenge(), _ if seat in self.setup.seats and self._open_to_challenge:
                return replace(
                    self._with_turn(replace(self._turn, challenged=True)), phase="challenge"
                )
            case act.Ruling(upheld), "challenge":
                if not upheld:
                    return replace(self, phase="guess")
                penalised = replace(self._turn, illegal=say("a challenge was upheld"))
                return self._with_turn(penalised)._end_turn()
            case act.Timeout(), _ if seat == CLOCK:
                return self._time_out()
            case act.Forfeit(), _ if seat.team and seat in self.setup.seats:
                return self._finish(opponent(seat.team), "forfeit")
        raise OutOfTurn(
            f"the {seat} cannot do that now: waiting for the {self.view(seat).waiting[0]}"
        )

    @property
    def _turn(self) -> Turn:
        turn = self.history[-1]
        assert isinstance(turn, Turn)
        return turn

    @property
    def _guesses_left(self) -> int | None:
        if self.phase not in ("guess", "challenge"):
            return None
        return guesses_left(self._turn.number, len(self._turn.guesses))

    @property
    def _open_to_challenge(self) -> bool:
        return self.phase == "guess" and not self._turn.guesses and not self._turn.challenged

    def _with_turn(self, turn: Turn) -> Self:
        return replace(self, history=(*self.history[:-1], turn))

    def _begin_turn(self, turn: Turn) -> Self:
        return replace(self, history=(*self.history, turn), phase="guess", appeal=None)

    def _give_clue(self, action: act.GiveClue, call: act.Call) -> Self:
        clue, number = act.checked_text(action.clue), action.number
        if number != "unlimited" and (type(number) is not int or not 0 <= number <= 9):
            raise MalformedAction("a clue's number is from 0 to 9, or 'unlimited'")
        turn = Turn(self.team, clue, number)
        if not call.refusals:
            return self._begin_turn(turn)
        refusal = call.refusals[0]
        if action.insist and refusal.allowable:
            if self.setup.facts.has_rivals:
                return replace(self, phase="appeal", appeal=Appeal(clue, number, refusal.reason))
            return self._begin_turn(replace(turn, insisted=True))
        if self.setup.options.policy == "refuse":
            raise IllegalClue(refusal.reason, refusal.allowable)
        return self._begin_turn(replace(turn, illegal=refusal.reason))._end_turn()

    def _answer_appeal(self, allowed: bool) -> Self:
        assert self.appeal
        if not allowed:
            return replace(self, phase="clue", appeal=None)
        return self._begin_turn(
            Turn(self.team, self.appeal.clue, self.appeal.number, insisted=True)
        )

    def _reveal(self, word: str) -> tuple[Self, Card]:
        at = place_of(word, self.setup.words)
        card = Card(self.setup.words[at], self.setup.key[at], True)
        if at in self.covered:
            raise MalformedAction(say("{card} is already covered", card=card.word.upper()))
        return replace(self, covered=self.covered | {at}), card

    def _guess(self, word: str) -> Self:
        state, card = self._reveal(word)
        turn = replace(self._turn, guesses=(*self._turn.guesses, card))
        state = state._with_turn(turn)
        if ended := state._ended_by(card):
            return ended
        again = may_guess_again(turn.number, len(turn.guesses), card.identity == self.team)
        return state if again else state._end_turn()

    def _cover(self, word: str | None) -> Self:
        side = opponent(self.team) if self.setup.facts.covers_each_turn else self.team
        if word is None:
            if side != self.team:
                raise MalformedAction("choose an opposing agent to cover")
            return replace(self, phase="clue")
        state, card = self._reveal(word)
        if card.identity != side:
            raise MalformedAction(f"cover a {side} agent")
        state = replace(state, history=(*self.history, Covering(self.team, card)), phase="clue")
        return state._ended_by(card) or state

    def _time_out(self) -> Self:
        if self.phase == "cover":
            if not self.setup.facts.covers_each_turn:
                return self._cover(None)
            left = (at for at, was in enumerate(self.setup.key) if was == opponent(self.team))
            return self._cover(self.setup.words[min(set(left) - self.covered)])
        state = (
            self._begin_turn(Turn(self.team, None)) if self.phase in ("clue", "appeal") else self
        )
        return state._with_turn(replace(state._turn, timed_out=True))._end_turn()

    def _end_turn(self) -> Self:
        variant = self.setup.facts
        if variant.covers_each_turn:
            return replace(self, phase="cover")
        if len(self.turns) >= variant.rounds:
            return self._finish(None if variant.has_rivals else opponent(self.team), "turns")
        if not variant.has_rivals:
            return replace(self, phase="clue")
        return replace(
            self, team=opponent(self.team), phase="cover" if self._turn.illegal else "clue"
        )

    def _ended_by(self, card: Card) -> Self | None:
        teams = self.team, opponent(self.team)
        remaining = {team: self.remaining(team) for team in teams}
        result = ending(*teams, remaining, card.identity == "assassin")
        return self._finish(*result) if result else None

    def _finish(self, winner: Team | None, reason: Ending) -> Self:
        variant, score = self.setup.facts, None
        if variant.score and winner != self.team:
            score = variant.score.worst
        elif variant.score:
            by_turns = variant.scored_by == "turns"
            score = len(self.turns) if by_turns else self.remaining(opponent(self.team))
        return replace(self, phase="over", appeal=None, outcome=Outcome(winner, reason, score))
