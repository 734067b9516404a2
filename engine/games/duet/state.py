"""A game of Duet: the key, joined to the progress that both players see."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from ... import actions as act
from ...cards import place_of
from ...decks import Notes
from ...errors import GameOver, IllegalClue, MalformedAction, OutOfTurn
from ...messages import say
from ...options import Options
from ...seats import CLOCK, HOST, Outcome, Seat, Team, opponent
from ..codenames.clues import call_on_clue
from .progress import Phase, Progress, Touch, Turn
from .setup import DuetSetup
from .variants import AGENTS, PLAYERS, Identity


@dataclass(frozen=True, slots=True)
class Card:
    word: str
    identity: Identity | None  # on the seat's own side. None for those who only watch.
    covered: bool
    found_by: Team | None  # who guessed it, if it was an agent
    closed_to: tuple[Team, ...]  # who guessed it, and met a bystander


@dataclass(frozen=True, slots=True)
class DuetView:
    """What one seat sees. In the guess and challenge phases the last of `history` is in play."""

    seat: Seat
    variant: str
    options: Options
    phase: Phase
    giver: Team | None
    waiting: tuple[Seat, ...]
    cards: tuple[Card, ...]
    history: tuple[Turn, ...]
    last_guesses: tuple[Touch, ...]
    tokens: int
    tokens_at_start: int
    mistakes_left: int | None
    agents_left: int  # on both sides together
    passed: tuple[Team, ...]
    finished: tuple[Team, ...]
    sudden_death: bool
    can_challenge: bool
    key: dict[Team, tuple[Identity, ...]]  # both sides, once the game is over
    outcome: Outcome | None
    game: Literal["duet"] = "duet"
    about: Notes = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class DuetState:
    setup: DuetSetup
    progress: Progress

    @property
    def phase(self) -> Phase:
        return self.progress.phase

    @property
    def history(self) -> tuple[Turn, ...]:
        return self.progress.history

    @property
    def outcome(self) -> Outcome | None:
        return self.progress.outcome

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that the game waits for. Of two, either may move."""
        if self.phase == "challenge":
            return (HOST,)
        givers = (Seat(team, "spymaster") for team in self.progress.givers)
        return (*givers, *(Seat(team, "guesser") for team in self.progress.guessers))

    def view(self, seat: Seat) -> DuetView:
        setup, progress = self.setup, self.progress
        side = setup.side(seat.team) if seat.team and seat in setup.seats else None
        found, covered = progress.found, progress.covered
        return DuetView(
            seat=seat,
            variant=setup.variant,
            options=setup.options,
            phase=self.phase,
            giver=progress.giver,
            waiting=self.waiting,
            cards=tuple(
                Card(
                    w, side[at] if side else None, w in covered, found.get(w), progress.closed_to(w)
                )
                for at, w in enumerate(setup.words)
            ),
            history=self.history,
            last_guesses=progress.last_guesses,
            tokens=progress.tokens,
            tokens_at_start=setup.tokens,
            mistakes_left=progress.mistakes_left,
            agents_left=AGENTS - len(found),
            passed=progress.passed,
            finished=progress.finished,
            sudden_death=progress.sudden_death,
            can_challenge=self._open_to_challenge and side is not None,
            key={team: setup.side(team) for team in PLAYERS if self.outcome},
            outcome=self.outcome,
            about=dict(setup.about),
        )

    def call(self, seat: Seat, action: act.Action) -> act.Call | None:
        """The referee's call, if the action needs one."""
        if not (isinstance(action, act.GiveClue) and seat in self.waiting):
            return None
        covered = self.progress.covered
        uncovered = [word for word in self.setup.words if word not in covered]
        used = [turn.clue for turn in self.history if turn.clue]
        return call_on_clue(action.clue, uncovered, used, self.setup.options)

    def step(self, seat: Seat, action: act.Action, call: act.Call | None = None) -> Self:
        """The state after an action. Raises an ActionError if it is refused."""
        if self.outcome:
            raise GameOver(say("the game is over"))
        call = call or self.call(seat, action) or act.Call()
        return replace(self, progress=self._after(seat, action, call))

    def _after(self, seat: Seat, action: act.Action, call: act.Call) -> Progress:
        progress = self.progress
        team = seat.team if seat in self.setup.seats else None
        match action, self.phase if seat in self.waiting else None:
            case act.GiveClue() as clue, "clue" if team:
                return self._give_clue(team, clue, call)
            case act.Pass(), "clue" if team:
                return progress.pass_clues(team)
            case act.Guess(word), "guess" | "sudden-death" if team:
                return self._guess(team, word)
            case act.EndTurn(), "guess":
                if not self.history[-1].guesses:
                    raise OutOfTurn(say("guess at least once before ending the turn"))
                return progress.end_turn()
            case act.Challenge(), _ if team and self._open_to_challenge:
                challenged = progress.with_turn(replace(self.history[-1], challenged=True))
                return replace(challenged, phase="challenge")
            case act.Ruling(upheld), "challenge":
                ruled = progress.penalise(say("a challenge was upheld")) if upheld else progress
                return replace(ruled, phase="guess")
            case act.Timeout(), _ if seat == CLOCK and not progress.sudden_death:
                if progress.givers:
                    progress = progress.begin_turn(Turn(progress.givers[0], None))
                return progress.with_turn(replace(progress.history[-1], timed_out=True)).end_turn()
            case act.Forfeit(), _ if team:
                return progress.lose("forfeit")
        waiting = " or the ".join(map(str, self.waiting))
        raise OutOfTurn(f"the {seat} cannot do that now: waiting for the {waiting}")

    @property
    def _open_to_challenge(self) -> bool:
        if self.phase != "guess":
            return False
        turn = self.history[-1]
        return not (turn.guesses or turn.challenged or turn.illegal)

    def _give_clue(self, team: Team, action: act.GiveClue, call: act.Call) -> Progress:
        if type(action.number) is not int or not 0 <= action.number <= 9:
            raise MalformedAction("a clue's number is from 0 to 9")
        turn = Turn(team, act.checked_text(action.clue), action.number)
        if not call.refusals:
            return self.progress.begin_turn(turn)
        refusal = call.refusals[0]
        if action.insist and refusal.allowable:
            return self.progress.begin_turn(replace(turn, insisted=True))
        if self.setup.options.policy == "refuse":
            raise IllegalClue(refusal.reason, refusal.allowable)
        return self.progress.begin_turn(turn).penalise(refusal.reason)

    def _guess(self, team: Team, typed: str) -> Progress:
        setup, progress = self.setup, self.progress
        at = place_of(typed, setup.words)
        touch = Touch(team, setup.words[at], setup.side(opponent(team))[at])
        if touch.word in progress.covered:
            raise MalformedAction(say("{card} is already covered", card=touch.word.upper()))
        if team in progress.closed_to(touch.word):
            raise MalformedAction(
                say("{card} is a bystander that you have guessed before", card=touch.word.upper())
            )
        found = {*progress.found, touch.word} if touch.identity == "agent" else progress.found
        return progress.guess(touch, setup.finished(found))
