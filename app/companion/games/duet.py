"""Follows a game of Duet with real cards, in which the bot is one of the two players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import SystemRandom
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Discriminator, Field, model_validator

from ....agents import Agent, ClueAnswer, GuessAnswer
from ....agents.driver import lets_partner_go_first, next_move
from ....agents.requests import MAX_HISTORY, Message, Words
from ....agents.roles import AgentFailure
from ....engine import (
    SPECTATOR,
    ActionError,
    DuetSetup,
    DuetView,
    EndTurn,
    Forfeit,
    Game,
    GiveClue,
    Guess,
    InputError,
    Move,
    Options,
    OutOfTurn,
    Pass,
    Seat,
)
from ....engine.actions import Call
from ....engine.games.duet.progress import Progress, Touch
from ....engine.games.duet.rules import DuetRules
from ....engine.games.duet.state import DuetState
from ....engine.games.duet.variants import AGENTS, MAKE_UP, PLAYERS, VARIANTS, Identity
from ....engine.messages import say
from ....engine.seats import Team, opponent
from ....engine.text import tidy
from ..board_text import check_cards, check_count
from ..companion import Companion
from ..typed import find_word

PERSON, BOT = PLAYERS
DUET = VARIANTS["duet"]
# How many cards of each kind one side of the key has.
SIDE_COUNTS = Counter(own for own, _ in Counter(MAKE_UP).elements())
# Left out of the bot's answers, since a browser stores every step and sends the latest each time.
_BULKY = ("alternatives", "ranking")

KeySide = tuple[Identity, ...]


@dataclass(frozen=True, slots=True)
class Finish:
    """The person says that every agent on their side is covered."""

    kind: Literal["finish"] = "finish"


DuetAction = Annotated[GiveClue | Pass | Guess | EndTurn | Finish, Discriminator("kind")]


class DuetMove(Message):
    team: Literal["north", "south"]
    action: DuetAction
    was: Identity | None = None  # of a guess. None until the person says what the bot touched.
    answer: ClueAnswer | GuessAnswer | None = None  # the bot's. Its reasons give its side away.


class DuetCompanion(Companion):
    """`bot_side` and the moves' answers are secrets. What the person may see is `view`."""

    game: ClassVar[str] = "duet"
    words: Words
    bot_side: KeySide
    person_side: KeySide | None = None  # None where it is on a real key card
    options: Options = Options()
    moves: Annotated[tuple[DuetMove, ...], Field(max_length=MAX_HISTORY)] = ()

    @model_validator(mode="after")
    def _check_moves(self) -> Self:
        if Counter(self.bot_side) != SIDE_COUNTS:
            raise ValueError("the bot's side is not that of a Duet key")
        try:
            self._state.view(SPECTATOR)
        except ActionError as error:
            raise ValueError(f"the moves do not replay: {error}") from None
        return self

    @classmethod
    def with_dealt_key(cls, words: Sequence[str], options: Options) -> Self:
        setup = DuetRules().deal(DUET, checked_board(words), options, SystemRandom())
        bot_side, person_side = setup.side(BOT), setup.side(PERSON)
        return cls(words=setup.words, bot_side=bot_side, person_side=person_side, options=options)

    @classmethod
    def with_key_card(
        cls,
        words: Sequence[str],
        agents: Sequence[str],
        assassins: Sequence[str],
        options: Options,
    ) -> Self:
        """`agents` and `assassins` are those on the bot's side."""
        board = checked_board(words)
        key = marked(board, marked(board, {}, "agent", agents), "assassin", assassins)
        side = tuple(key.get(word, "bystander") for word in board)
        return cls(words=board, bot_side=side, options=options)

    @property
    def view(self) -> DuetView:
        """The person's. It shows their side if that was dealt here, and never the bot's."""
        seat = Seat(PERSON, "guesser" if PERSON in self._progress.guessers else "spymaster")
        view = self._state.view(seat if self.person_side else SPECTATOR)
        return replace(view, seat=seat, key={}, can_challenge=False)

    @property
    def sides(self) -> dict[Team, KeySide]:
        """Those that are known, to show once the game is over."""
        return ({PERSON: self.person_side} if self.person_side else {}) | {BOT: self.bot_side}

    @property
    def over(self) -> bool:
        return self._progress.outcome is not None

    @property
    def touching(self) -> str | None:
        """The card that the bot has guessed, while it waits to be told what that was."""
        last = self.moves[-1] if self.moves else None
        return (
            last.action.word if last and isinstance(last.action, Guess) and not last.was else None
        )

    @property
    def may_finish(self) -> bool:
        """Whether, by what both players know, the person's real side may have no agent left."""
        progress = self._progress
        enough = len(progress.found) >= SIDE_COUNTS["agent"]
        return enough and not (self.person_side or self.over or PERSON in progress.finished)

    @property
    def meant(self) -> tuple[ClueAnswer, ...]:
        """The bot's clues with their reasons, to show once the game is over."""
        return tuple(
            move.answer
            for move in self.moves
            if isinstance(move.answer, ClueAnswer) and not move.answer.passes
        )

    @property
    def unknown(self) -> tuple[str, ...]:
        """The person's latest clue, if the bot could make nothing of it."""
        clues = [turn.clue for turn in self._progress.history if turn.team == PERSON]
        named = {text for move in self.moves if move.answer for text in move.answer.unknown or ()}
        return tuple(clue for clue in clues[-1:] if clue and clue in named)

    def play(self, agent: Agent, action: DuetAction) -> Self:
        """The person's move, and then the bot's, until the person is needed again."""
        if isinstance(action, Finish):
            return self._finished()._bot_moves(agent)
        if self.touching:
            raise OutOfTurn(say("Say what {card} was first.", card=self.touching.upper()))
        if isinstance(action, Guess):
            action = Guess(find_word(action.word, self.words))
        self._state.step(self.view.seat, action)  # The engine refuses what the rules do not allow.
        return self._with_move(PERSON, action)._bot_moves(agent)

    def tell(self, agent: Agent, was: Identity) -> Self:
        """What the card that the bot is `touching` is, on the person's side."""
        if not self.touching:
            raise OutOfTurn(say("The bot is not touching a card."))
        told = self.moves[-1].model_copy(update={"was": was})
        return self._with_moves(*self.moves[:-1], told)._bot_moves(agent)

    def hand_over(self, agent: Agent) -> Self:
        """Where either player may move, the bot does."""
        if self.touching or not (seat := self._bot_seat):
            raise OutOfTurn(say("It is not the bot's move."))
        return self._with_bot_move(self._think(agent, seat))._bot_moves(agent)

    def in_language(self, code: str) -> Self:
        return self._with_moves(*self.moves, options=replace(self.options, language=code))

    def correct(self, typed: str, word: str) -> Self:
        old, new = find_word(typed, self.words), tidy(word)
        words = checked_board([new if card == old else card for card in self.words])

        def mended(move: DuetMove) -> DuetMove:
            action, answer = Guess(new) if move.action == Guess(old) else move.action, move.answer
            if isinstance(answer, GuessAnswer):
                guesses = tuple(new if guess == old else guess for guess in answer.guesses)
                answer = answer.model_copy(update={"guesses": guesses})
            return move.model_copy(update={"action": action, "answer": answer})

        return self._with_moves(*map(mended, self.moves), words=words)

    @cached_property
    def _setup(self) -> DuetSetup:
        """A real key card's side is unknown, so any side that fits the bot's stands in for it.

        No view depends on the partner's side, and `_after` never judges by the stand-in.
        """
        pairs = list(Counter(MAKE_UP).elements())
        behind = {own: [other for was, other in pairs if was == own] for own in SIDE_COUNTS}
        person_side = self.person_side or tuple(behind[own].pop() for own in self.bot_side)
        return DuetSetup(self.words, (person_side, self.bot_side), options=self.options)

    @cached_property
    def _state(self) -> DuetState:
        state = DuetRules().start(self._setup)
        for move in self.moves[: -1 if self.touching else None]:
            state = replace(state, progress=self._after(state, move))
        return state

    @property
    def _progress(self) -> Progress:
        return self._state.progress

    @property
    def _game(self) -> Game:
        """For the driver, which reads a guesser's plan from the notes of its moves."""
        moves = (
            Move(_seat(move), move.action, move.answer.to_json() if move.answer else None)
            for move in self.moves
            if not isinstance(move.action, Finish)
        )
        return Game(self._state, tuple(moves))

    @property
    def _bot_seat(self) -> Seat | None:
        return next((seat for seat in self._state.waiting if seat.team == BOT), None)

    def _after(self, state: DuetState, move: DuetMove) -> Progress:
        progress = state.progress
        if isinstance(move.action, Finish):
            return progress.finish(PERSON)
        # A clue was judged when it was given, so the empty call lets it stand.
        stepped = state.step(_seat(move), move.action, Call())
        if isinstance(move.action, GiveClue) and move.action.insist:
            return stepped.progress.with_turn(replace(stepped.history[-1], insisted=True))
        if not isinstance(move.action, Guess) or self.person_side:
            return stepped.progress
        if move.was is None:
            raise OutOfTurn("a guess has no answer")
        touch = Touch(move.team, move.action.word, move.was)
        found = {*progress.found, touch.word} if move.was == "agent" else progress.found
        known = {PERSON: progress.finished, BOT: self._setup.finished(found)}
        return progress.guess(touch, tuple(team for team in PLAYERS if team in known[team]))

    def _finished(self) -> Self:
        found = self._progress.found
        cards = zip(self.words, self.bot_side, strict=True)
        only_theirs = sum(word in found and own != "agent" for word, own in cards)
        if not self.may_finish or only_theirs < AGENTS - SIDE_COUNTS["agent"]:
            raise InputError(say("Your side must still have an agent: look at the key card again."))
        answered = self.moves[: -1 if self.touching else None]
        return self._with_moves(*answered, DuetMove(team="north", action=Finish()))

    def _bot_moves(self, agent: Agent) -> Self:
        after = self
        while not after.touching and (seat := after._bot_seat):
            move = after._think(agent, seat)
            if lets_partner_go_first(after._game, move):
                break
            after = after._with_bot_move(move)
        return after

    def _think(self, agent: Agent, seat: Seat) -> Move:
        move = next_move(self._game, seat, agent)
        if isinstance(move.action, Forfeit):
            raise AgentFailure(move.faults[-1].kind, move.faults[-1].detail)
        return move

    def _with_bot_move(self, move: Move) -> Self:
        action = move.action
        assert isinstance(action, GiveClue | Pass | Guess | EndTurn)
        if isinstance(action, Guess):
            action = Guess(find_word(action.word, self.words))
        note = {name: value for name, value in (move.note or {}).items() if name not in _BULKY}
        return self._with_move(BOT, action, note or None)

    def _with_move(
        self, team: Team, action: DuetAction, note: dict[str, Any] | None = None
    ) -> Self:
        judged_on = self.sides.get(opponent(team))
        was = None
        if judged_on and isinstance(action, Guess):
            was = judged_on[self.words.index(action.word)]
        fields = {"team": team, "action": action, "was": was, "answer": note}
        return self._with_moves(*self.moves, DuetMove.model_validate(fields))

    def _with_moves(self, *moves: DuetMove, **changes: object) -> Self:
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return self.model_validate(fields | changes | {"moves": moves})


COMPANION = DuetCompanion


def checked_board(words: Sequence[str]) -> tuple[str, ...]:
    check_cards(words)
    check_count(words, DUET)
    return tuple(map(tidy, words))


def marked(
    board: Sequence[str], key: dict[str, Identity], identity: Identity, typed: Sequence[str]
) -> dict[str, Identity]:
    """A part of one side of the key, with all its cards of one more kind."""
    cards = {find_word(card, board) for card in typed}
    if twice := cards & set(key):
        raise InputError(f"{min(twice).upper()} is an {key[min(twice)]} already.")
    if len(cards) != SIDE_COUNTS[identity]:
        raise InputError(f"A side has {SIDE_COUNTS[identity]} {identity}s, not {len(cards)}.")
    return key | dict.fromkeys(cards, identity)


def _seat(move: DuetMove) -> Seat:
    return Seat(move.team, "spymaster" if isinstance(move.action, GiveClue | Pass) else "guesser")
