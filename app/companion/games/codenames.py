"""Follows a game of Codenames on a real table, with the bot as spymaster or guesser."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ....agents import Agent, ClueAnswer, ClueRequest, GuessAnswer, GuessRequest, ask
from ....agents.requests import (
    MAX_BOARD,
    MAX_HISTORY,
    LanguageCode,
    LayoutCard,
    PastTurn,
    Remaining,
    Revealed,
    Side,
)
from ....engine import GameOver, IllegalClue, InputError, OutOfTurn, judge_codenames_clue
from ....engine.actions import Number, checked_text
from ....engine.games.codenames.turns import ending, may_guess_again
from ....engine.games.codenames.variants import VARIANTS, CodenamesVariant, KeyCounts
from ....engine.languages import ENGLISH
from ....engine.messages import say
from ....engine.text import text_key, tidy, tokens
from ....engine.variants import Variant, named_variant
from ..board_text import board_of, check_cards, check_count
from ..companion import Companion
from ..labels import SIDE_NAMES
from ..typed import find_word

Team = Literal["own", "opponent"]
Verdict = Literal["won", "lost", "assassin"]
# It takes a board of any size, such as that of a game under way. The others must be whole.
ANY_BOARD = "classic"


class CodenamesCompanion(Companion):
    """As spymaster, `cards` and `meant` hold the key: show the table only the clue."""

    game: ClassVar[str] = "codenames"
    role: Literal["spymaster", "guesser"]
    variant: str = ANY_BOARD
    language: LanguageCode | None = None
    cards: Annotated[tuple[LayoutCard, ...], Field(min_length=2, max_length=MAX_BOARD)]
    totals: Remaining | None = None  # each team's agents at the start, if known
    history: tuple[PastTurn, ...] = ()
    guessing: bool = False  # our team is guessing at the last clue of `history`
    meant: tuple[ClueAnswer, ...] = ()  # the bot's clues with their reasons
    plan: tuple[str, ...] = ()  # the bot's guesses still to make on this clue

    @model_validator(mode="after")
    def _check_consistent(self) -> Self:
        self.require_followed(self.facts)
        if len({text_key(card.word) for card in self.cards}) < len(self.cards):
            raise ValueError("a card comes twice")
        if self.role == "spymaster" and not (
            self.totals and all(c.was for c in self.cards) and "own" in (c.was for c in self.cards)
        ):
            raise ValueError("a spymaster needs the whole key")
        clued = self.history and (self.meant or self.role == "guesser")
        if (self.guessing and not clued) or not set(self.plan) <= set(self.uncovered):
            raise ValueError("the turn in play does not fit the board")
        return self

    @classmethod
    def follows(cls, variant: Variant) -> bool:
        return variant.has_rivals

    @classmethod
    def as_spymaster(cls, board: ClueRequest, variant: str = ANY_BOARD) -> Self:
        """The cards are sorted, since the order in which a key was typed gives it away."""
        return cls.with_key(sorted(zip(board.board, board.sides, strict=True)), variant)

    @classmethod
    def with_key(cls, key: Sequence[tuple[str, Side]], variant: str = ANY_BOARD) -> Self:
        """A spymaster whose cards keep their places."""
        check_cards([word for word, _ in key])
        board = board_of(list(key))
        if variant != ANY_BOARD and (doubt := key_doubt(board, edition(variant))):
            raise InputError(doubt)
        return cls(
            role="spymaster",
            variant=variant,
            cards=tuple(LayoutCard(word=word, was=side) for word, side in key),
            totals=Remaining(own=len(board.own), opponent=len(board.opponent)),
        )

    @classmethod
    def as_guesser(
        cls, words: Sequence[str], first: bool | None = None, variant: str = ANY_BOARD
    ) -> Self:
        """With `first`, which says whether our team starts, it counts the agents of a whole key."""
        facts = edition(variant)
        check_cards(words)
        if variant != ANY_BOARD:
            check_count(words, facts)
        if not 2 <= len(words) <= MAX_BOARD:
            raise InputError(
                say(
                    "A board has 2 to {most} cards, and this one has {count}.",
                    most=MAX_BOARD,
                    count=len(words),
                )
            )
        agents = (facts.key.starting, facts.key.second)
        own, opponent = agents if first else agents[::-1]
        return cls(
            role="guesser",
            variant=variant,
            cards=tuple(LayoutCard(word=word) for word in words),
            totals=None if first is None else Remaining(own=own, opponent=opponent),
        )

    @property
    def facts(self) -> CodenamesVariant:
        return edition(self.variant)

    @property
    def uncovered(self) -> tuple[str, ...]:
        return tuple(card.word for card in self.cards if not card.covered)

    @property
    def remaining(self) -> Remaining | None:
        if self.totals is None:
            return None
        gone = [card.was for card in self.cards if card.covered]
        return Remaining(
            own=max(0, self.totals.own - gone.count("own")),
            opponent=max(0, self.totals.opponent - gone.count("opponent")),
        )

    @property
    def verdict(self) -> Verdict | None:
        """With "assassin", whichever team touched it has lost."""
        counted = {}
        if self.totals and (left := self.remaining):
            counted = {side: count for side, count in left if getattr(self.totals, side)}
        assassin = any(card.covered and card.was == "assassin" for card in self.cards)
        if (result := ending("own", "opponent", counted, assassin)) is None:
            return None
        return "assassin" if assassin else "won" if result[0] == "own" else "lost"

    @property
    def winner(self) -> Team | None:
        if self.verdict == "assassin":
            return "opponent" if self.history[-1:] and self.history[-1].team == "own" else "own"
        return None if self.verdict is None else "own" if self.verdict == "won" else "opponent"

    @property
    def mover(self) -> Team:
        """Whose turn it is, as far as the cards tell: the other team may stop unseen."""
        if self.guessing:
            return "own"
        if not self.history:
            return "opponent" if self.totals and self.totals.opponent > self.totals.own else "own"
        last = self.history[-1].covered
        return "own" if isinstance(last, Revealed) and last.was != "opponent" else "opponent"

    @property
    def over(self) -> bool:
        return self.verdict is not None or not self.uncovered

    def find(self, typed: str) -> LayoutCard:
        if self.facts.deck == "pictures":  # Any word of a picture's name will do, if it is unique.
            named = [word for word in self.uncovered if text_key(typed) in tokens(word)]
            typed = named[0] if len(named) == 1 else typed
        word = find_word(typed, self.uncovered, (c.word for c in self.cards if c.covered))
        return next(card for card in self.cards if card.word == word)

    def give_clue(self, agent: Agent, seed: int | None = None) -> tuple[Self, ClueAnswer]:
        """The spymaster's clue for the cards still uncovered."""
        self._require("spymaster")
        sides = {
            side: [card.word for card in self.cards if card.was == side and not card.covered]
            for side in SIDE_NAMES
        }
        answer = ask(agent, ClueRequest.model_validate(sides | self._context(seed)))
        return self._begin(answer.clue, answer.number, meant=(*self.meant, answer)), answer

    def hear_clue(
        self,
        agent: Agent,
        clue: str,
        number: Number,
        seed: int | None = None,
        *,
        insist: bool = False,
    ) -> tuple[Self, GuessAnswer]:
        """Our spymaster's clue. The guesses go to `plan`, which `cover` works through."""
        self._require("guesser")
        if not text_key(clue := checked_text(clue)):
            raise InputError(say("The clue is empty."))
        # A clue's shape is for the table to judge, so only its ties to the cards count.
        call = judge_codenames_clue(
            clue, self.uncovered, multi_word=True, hyphens=True, language=self.language or ENGLISH
        )
        if not call.legal and not (insist and call.allowable):
            raise IllegalClue(call.reason, call.allowable)
        fields = {"board": self.uncovered, "clue": clue, "number": number}
        answer = ask(agent, GuessRequest.model_validate(fields | self._context(seed)))
        plan = tuple(self.find(word).word for word in answer.guesses)
        return self._begin(clue, number, plan=plan), answer

    def cover(self, typed: str, was: Side | None = None) -> Self:
        """A card that either team touched. A guesser must be told what it `was`."""
        self._require(self.role)
        card = self.find(typed)
        if (was := card.was or was) is None:
            raise InputError(say("Say what {card} was.", card=card.word.upper()))
        if was not in sides_of(self.facts):
            raise InputError(
                say("{variant*} has no {side*}.", variant=self.facts.title, side=SIDE_NAMES[was])
            )
        covered = LayoutCard(word=card.word, was=was, covered=True)
        cards = tuple(covered if other == card else other for other in self.cards)
        revealed = Revealed(word=card.word, was=was)
        if not self.guessing:
            entry = PastTurn(team="opponent", covered=revealed)
            return self.model_copy(update={"cards": cards, "history": (*self.history, entry)})
        *earlier, turn = self.history
        turn = turn.model_copy(update={"guesses": (*turn.guesses, revealed)})
        plan = tuple(word for word in self.plan if word != card.word)
        again = may_guess_again(turn.number or 0, len(turn.guesses), was == "own")
        after = self.model_copy(update={"cards": cards, "history": (*earlier, turn), "plan": plan})
        stops = not again or after.over or (self.role == "guesser" and not plan)
        return after.end_turn() if stops else after

    def correct(self, typed: str, word: str, was: Side | None = None) -> Self:
        """Gives a card another word or, with `was`, another side. The moves so far stand."""
        old = find_word(typed, (card.word for card in self.cards))
        card = next(card for card in self.cards if card.word == old)
        if was and not card.was:
            raise InputError(
                say("{card} is not covered yet, so it has no side to correct.", card=old.upper())
            )
        if was and was not in sides_of(self.facts):
            raise InputError(
                say("{variant*} has no {side*}.", variant=self.facts.title, side=SIDE_NAMES[was])
            )
        right = LayoutCard(word=tidy(word), was=was or card.was, covered=card.covered)
        cards = tuple(right if other == card else other for other in self.cards)
        check_cards([card.word for card in cards])

        def mended(seen: Any) -> Any:
            is_it = isinstance(seen, Revealed) and seen.word == old
            return seen.model_copy(update={"word": right.word, "was": right.was}) if is_it else seen

        history = tuple(
            turn.model_copy(
                update={"guesses": (*map(mended, turn.guesses),), "covered": mended(turn.covered)}
            )
            for turn in self.history
        )
        totals = self.totals
        if self.role == "spymaster":
            sides = [card.was for card in cards]
            if "own" not in sides:
                raise InputError(say("That would leave your team with no card."))
            totals = Remaining(own=sides.count("own"), opponent=sides.count("opponent"))
        plan = tuple(right.word if planned == old else planned for planned in self.plan)
        changes = {"cards": cards, "history": history, "totals": totals, "plan": plan}
        return self.model_copy(update=changes)

    def end_turn(self) -> Self:
        """Our team stops, so the next cards covered are the other team's guesses."""
        return self.model_copy(update={"guessing": False, "plan": ()})

    def _require(self, role: str) -> None:
        if self.over:
            raise GameOver(say("The game is over."))
        if role != self.role:
            raise OutOfTurn(f"The bot is the {self.role} at this table.")

    def _context(self, seed: int | None) -> dict[str, Any]:
        return {
            "variant": self.variant,
            "language": self.language,
            "history": self.history[-MAX_HISTORY:],
            "remaining": self.remaining,
            "seed": seed,
        }

    def _begin(self, clue: str, number: Number, **fields: object) -> Self:
        history = (*self.history, PastTurn(clue=clue, number=number))
        return self.model_copy(update={"history": history, "guessing": True, **fields})


COMPANION = CodenamesCompanion


def edition(name: str) -> CodenamesVariant:
    return named_variant(CodenamesCompanion.game, VARIANTS, name)


def sides_of(variant: CodenamesVariant) -> tuple[Side, ...]:
    """The kinds of card in its key."""
    absent = {"bystander": not variant.key.bystanders, "assassin": not variant.key.assassins}
    return tuple(side for side in SIDE_NAMES if not absent.get(side))


def key_doubt(board: ClueRequest, variant: CodenamesVariant) -> str | None:
    """How a key differs from a whole one, if it does."""

    def described(key: KeyCounts) -> str:
        assassins = f"{key.assassins or 'no'} assassin{'s' * (key.assassins > 1)}"
        return (
            f"{key.starting} and {key.second} agents, {key.bystanders} bystanders and {assassins}"
        )

    second, starting = sorted((len(board.own), len(board.opponent)))
    typed = KeyCounts(starting, second, len(board.bystander), len(board.assassin))
    if typed == variant.key:
        return None
    return f"{variant.title} has {described(variant.key)}. This key has {described(typed)}."
