"""All that both players of Duet know, and how it moves on.

It needs no key: it is told what each guess was. So a table with real cards can keep one too.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from ...seats import Ending, Outcome, Team, opponent
from .variants import AGENTS, PLAYERS, Identity

Phase = Literal["clue", "guess", "challenge", "sudden-death", "over"]


@dataclass(frozen=True, slots=True)
class Touch:
    """A guess by `team`, and what the card was on its partner's side."""

    team: Team
    word: str
    identity: Identity


@dataclass(frozen=True, slots=True)
class Turn:
    """`team`'s clue and its partner's guesses. `clue` is None if time ran out before it."""

    team: Team
    clue: str | None
    number: int = 0
    guesses: tuple[Touch, ...] = ()
    illegal: str | None = None  # why it cost a token more
    insisted: bool = False
    challenged: bool = False
    timed_out: bool = False

    @property
    def ended_on_bystander(self) -> bool:
        return any(touch.identity == "bystander" for touch in self.guesses)


@dataclass(frozen=True, slots=True)
class Progress:
    tokens: int  # unspent. A turn spends its own when it ends.
    mistakes_left: int | None = None  # bystanders that still cost one token only. None: all do.
    giver: Team | None = None  # of the clue that is due or in play. None: either, or nobody.
    phase: Phase = "clue"
    history: tuple[Turn, ...] = ()
    last_guesses: tuple[Touch, ...] = ()  # those of sudden death
    passed: tuple[Team, ...] = ()
    finished: tuple[Team, ...] = ()  # whose side has no agent left
    sudden_death: bool = False
    outcome: Outcome | None = None

    @property
    def touches(self) -> Iterator[Touch]:
        for turn in self.history:
            yield from turn.guesses
        yield from self.last_guesses

    @property
    def found(self) -> dict[str, Team]:
        """The agents that are covered, each with who guessed it."""
        return {touch.word: touch.team for touch in self.touches if touch.identity == "agent"}

    def closed_to(self, word: str) -> tuple[Team, ...]:
        """Who has guessed this card, and met a bystander."""
        return tuple(t.team for t in self.touches if (t.word, t.identity) == (word, "bystander"))

    @property
    def covered(self) -> set[str]:
        """Agents, and the cards that are closed to both players."""
        missed = [touch.word for touch in self.touches if touch.identity == "bystander"]
        return {*self.found, *(word for word in missed if missed.count(word) == len(PLAYERS))}

    @property
    def givers(self) -> tuple[Team, ...]:
        """Who may give a clue, or pass, now."""
        if self.phase != "clue":
            return ()
        return (self.giver,) if self.giver else PLAYERS

    @property
    def guessers(self) -> tuple[Team, ...]:
        """Who may guess now."""
        if self.phase == "sudden-death":
            return tuple(team for team in PLAYERS if opponent(team) not in self.finished)
        return (opponent(self.history[-1].team),) if self.phase == "guess" else ()

    def begin_turn(self, turn: Turn) -> Self:
        return replace(self, history=(*self.history, turn), giver=turn.team, phase="guess")

    def with_turn(self, turn: Turn) -> Self:
        """With the turn in play changed."""
        return replace(self, history=(*self.history[:-1], turn))

    def penalise(self, reason: str) -> Self:
        """The clue in play is illegal: it costs a token, and is played all the same."""
        marked = self.with_turn(replace(self.history[-1], illegal=reason))
        return replace(marked, tokens=max(self.tokens - 1, 0))

    def pass_clues(self, team: Team) -> Self:
        return replace(self, passed=(*self.passed, team))._next_giver(team)

    def finish(self, team: Team) -> Self:
        """A player with a real key card says that its side has no agent left."""
        state = replace(self, finished=(*self.finished, team))
        if self.giver != team:
            return state
        return state.end_turn() if self.phase == "guess" else state._next_giver(team)

    def guess(self, touch: Touch, finished: tuple[Team, ...]) -> Self:
        """`finished` names every side that has no agent left after this guess."""
        state = replace(self, finished=finished)
        if self.sudden_death:
            state = replace(state, last_guesses=(*self.last_guesses, touch))
        else:
            turn = self.history[-1]
            state = state.with_turn(replace(turn, guesses=(*turn.guesses, touch)))
        if touch.identity == "assassin":
            return state.lose("assassin")
        if len(state.found) == AGENTS:
            return state._win()
        if self.sudden_death:
            return state if touch.identity == "agent" else state.lose("time")
        return (
            state if touch.identity == "agent" and self.giver not in finished else state.end_turn()
        )

    def end_turn(self) -> Self:
        turn, cost, mistakes = self.history[-1], 1, self.mistakes_left
        if turn.ended_on_bystander and mistakes is not None:
            cost, mistakes = (1, mistakes - 1) if mistakes else (2, 0)
        spent = replace(self, tokens=max(self.tokens - cost, 0), mistakes_left=mistakes)
        return spent._next_giver(turn.team)

    def lose(self, reason: Ending) -> Self:
        spent = self.phase == "guess" and reason == "assassin"
        tokens = max(self.tokens - spent, 0)
        return replace(self, tokens=tokens, phase="over", outcome=Outcome(None, reason, 0))

    def _win(self) -> Self:
        tokens = self.tokens if self.sudden_death else max(self.tokens - 1, 0)
        clean_turns = sum(not turn.ended_on_bystander for turn in self.history)
        score = 3 * tokens + clean_turns - self.sudden_death
        return replace(self, tokens=tokens, phase="over", outcome=Outcome("both", "agents", score))

    def _next_giver(self, last: Team) -> Self:
        able = [t for t in (opponent(last), last) if t not in (*self.passed, *self.finished)]
        if self.tokens and able:
            return replace(self, giver=able[0], phase="clue")
        return replace(self, giver=None, phase="sudden-death", sudden_death=True)
