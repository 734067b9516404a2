"""A game in plain sentences: each move, what came of it, and what the bot meant.

Everything here may name a secret, so show it only once the game, or the round, has revealed it.
The text has no control characters, but is not escaped for any markup.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import ValidationError

from ..engine import actions as act
from ..engine.codes import format_code
from ..engine.game import Game, Move
from ..engine.rules import Setup, State, rules_of
from ..engine.seats import Seat
from ..engine.text import shown, shown_list, tidy
from . import answers
from .chances import percent
from .roles import ANSWER_TYPES

# Where an action's kind is not its `ask`.
_ASKS = {"transmit": "encrypt", "code": "decode", "pass": "clue"}
_SHOWN = 3  # of a ranking or of the alternatives


@dataclass(frozen=True, slots=True)
class Step:
    """One move, told."""

    seat: Seat
    text: str  # what the seat did
    events: tuple[str, ...]  # what came of it
    reasons: tuple[str, ...]  # what the bot meant, and its failed tries
    state: State  # after the move


def narrate(game: Game) -> Iterator[Step]:
    before = Game.start(game.setup).state
    for move, after in game.steps():
        text, events = describe_move(move, before), describe_events(move, before, after)
        yield Step(move.seat, text, events, describe_reasons(move), after)
        before = after


def describe_deal(setup: Setup) -> tuple[str, ...]:
    """The key, or the keywords."""
    return rules_of(setup.game).narration.deal(setup)


def describe_move(move: Move, before: State) -> str:
    """Partners who each give clues and guess go by their team's name alone."""
    name = move.seat.team if before.setup.facts.cooperative and move.seat.team else str(move.seat)
    own_words = rules_of(before.setup.game).narration.deed(move.seat, move.action, before)
    return f"{name.capitalize()} {tidy(own_words or _common_deed(move.action))}"


def describe_events(move: Move, before: State, after: State) -> tuple[str, ...]:
    """The referee's objections, and what came of the move."""
    events = []
    if move.call and isinstance(move.action, act.GiveClue | act.Transmit):
        label = "Refused, but insisted on" if move.action.insist else "Illegal"
        events += [f"{label}: {refusal.reason}" for refusal in move.call.refusals]
    events += rules_of(after.setup.game).narration.events(before, after)
    return tuple(map(tidy, events))


def describe_reasons(move: Move, *, alternatives: bool = True) -> tuple[str, ...]:
    """A bot's failed tries, and whatever reasons its answer gave. A person's move has none."""
    lines = [tidy(f"Failed try ({fault.kind}): {fault.detail}") for fault in move.faults]
    kind = ANSWER_TYPES.get(_ASKS.get(move.action.kind, move.action.kind))
    if move.note and kind:
        try:
            lines += describe_answer(kind.model_validate(move.note), alternatives=alternatives)
        except ValidationError:
            lines.append("Its note cannot be read.")
    return tuple(lines)


def describe_answer(answer: answers.Answer, *, alternatives: bool = True) -> tuple[str, ...]:
    """The reasons in an answer, one sentence each. `alternatives` adds the clues passed over."""
    if not alternatives:
        answer = answer.model_copy(update={"alternatives": None})
    lines = [f"Unreadable reply: {problem}" for problem in answer.unreadable_replies or ()]
    lines += [*_reasons(answer), answer.why or ""]
    if answer.unknown:
        lines.append(f"Did not know: {', '.join(answer.unknown)}.")
    return tuple(line for line in map(tidy, lines) if line)


def describe_outcome(game: Game) -> str:
    outcome = game.outcome
    if outcome is None:
        return "The game is not finished."
    score = "" if outcome.score is None else f" Score: {outcome.score}."
    return game.rules.narration.outcome(game.setup, outcome) + score


def _common_deed(action: act.Action) -> str:
    match action:
        case act.GiveClue(clue, number):
            return f'gives "{clue}" for {number}.'
        case act.EndTurn():
            return "ends the turn."
        case act.Challenge():
            return "challenges the clue."
        case act.Ruling(upheld):
            return "upholds the challenge." if upheld else "dismisses the challenge."
        case act.Timeout(team):
            return f"runs out for {team.capitalize()}." if team else "runs out."
        case act.Forfeit():
            return "forfeits."
    raise AssertionError(f"the game's narration has no words for {action.kind!r}")


def _reasons(answer: answers.Answer) -> Iterator[str]:
    match answer:
        case answers.ClueAnswer():
            if meant := _scored(answer.chances or ()) or shown_list(answer.targets):
                yield f"Meant {meant}."
            if risk := answer.risk:
                chance = "unread" if risk.p is None else percent(risk.p)
                yield f"Main risk: {shown(risk.word)} ({risk.side}, {chance})."
            for other in (answer.alternatives or ())[:_SHOWN]:
                targets = f": {shown_list(other.targets)}" if other.targets else ""
                yield f'Also weighed "{other.clue}" for {other.number}{targets}.'
        case answers.GuessAnswer():
            yield f"Planned {shown_list(answer.guesses) or 'to stop'}."
            if answer.ranking and answer.ranking[0].p is not None:
                yield f"Likeliest: {_scored(answer.ranking[: len(answer.guesses) + 2])}."
        case answers.EncryptAnswer():
            odds = (("decoded", answer.p_decoded), ("intercepted", answer.p_intercepted))
            if known := [f"{fate} {percent(p)}" for fate, p in odds if p is not None]:
                yield f"Expected to be {', '.join(known)}."
        case answers.CodeAnswer():
            if best := (answer.ranking or ())[:_SHOWN]:
                codes = (f"{format_code(c.code)} ({percent(c.p)})" for c in best)
                yield f"Likeliest: {', '.join(codes)}."
            for tell in answer.tells or ():
                yield f'Put "{tell.clue}" in slot {tell.slot}, with "{tell.earlier}".'
    if isinstance(answer, answers.CodeAnswer | answers.KeywordsAnswer):
        for slot, words in enumerate(answer.beliefs or (), 1):
            if words:
                yield f"Took slot {slot} for {_scored(words[:_SHOWN])}."


def _scored(words: Iterable[answers.Scored]) -> str:
    return ", ".join(shown(s.word) + ("" if s.p is None else f" ({percent(s.p)})") for s in words)
