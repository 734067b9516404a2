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
from ..engine.messages import say
from ..engine.rules import Setup, State, rules_of
from ..engine.seats import Seat
from ..engine.text import shown, shown_list, tidy
from . import answers
from .chances import percent
from .roles import ANSWER_TYPES

# Where an action's kind is not its `ask`.
_ASKS = {"transmit": "encrypt", "code": "decode", "pass": "clue"}
_SHOWN = 3  # of a ranking or of the alternatives
_SEATS = {
    "spymaster": say("{team*} spymaster"),
    "guesser": say("{team*} guesser"),
    "encryptor": say("{team*} encryptor"),
    "decoder": say("{team*} decoder"),
    "interceptor": say("{team*} interceptor"),
    "host": say("Host"),
    "clock": say("Clock"),
}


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
    seat, team = move.seat, (move.seat.team or "").capitalize()
    if team and before.setup.facts.cooperative:
        who = team
    else:
        who = say(_SEATS[seat.role], team=team) if seat.role in _SEATS else str(seat).capitalize()
    own_words = rules_of(before.setup.game).narration.deed(who, seat, move.action, before)
    return tidy(own_words or _common_deed(who, move.action))


def describe_events(move: Move, before: State, after: State) -> tuple[str, ...]:
    """The referee's objections, and what came of the move."""
    events = []
    if move.call and isinstance(move.action, act.GiveClue | act.Transmit):
        insisted, illegal = say("Refused, but insisted on: {reason*}"), say("Illegal: {reason*}")
        told = insisted if move.action.insist else illegal
        events += [say(told, reason=refusal.reason) for refusal in move.call.refusals]
    events += rules_of(after.setup.game).narration.events(before, after)
    return tuple(map(tidy, events))


def describe_reasons(move: Move, *, alternatives: bool = True) -> tuple[str, ...]:
    """A bot's failed tries, and whatever reasons its answer gave. A person's move has none."""
    lines = [
        tidy(say("Failed try ({kind}): {detail}", kind=fault.kind, detail=fault.detail))
        for fault in move.faults
    ]
    kind = ANSWER_TYPES.get(_ASKS.get(move.action.kind, move.action.kind))
    if move.note and kind:
        try:
            lines += describe_answer(kind.model_validate(move.note), alternatives=alternatives)
        except ValidationError:
            lines.append(say("Its note cannot be read."))
    return tuple(lines)


def describe_answer(answer: answers.Answer, *, alternatives: bool = True) -> tuple[str, ...]:
    """The reasons in an answer, one sentence each. `alternatives` adds the clues passed over."""
    if not alternatives:
        answer = answer.model_copy(update={"alternatives": None})
    lines = [
        say("Unreadable reply: {problem}", problem=problem)
        for problem in answer.unreadable_replies or ()
    ]
    lines += [*_reasons(answer), answer.why or ""]
    if answer.unknown:
        lines.append(say("Did not know: {words}.", words=", ".join(answer.unknown)))
    return tuple(line for line in map(tidy, lines) if line)


def describe_outcome(game: Game) -> str:
    outcome = game.outcome
    if outcome is None:
        return "The game is not finished."
    score = "" if outcome.score is None else f" Score: {outcome.score}."
    return game.rules.narration.outcome(game.setup, outcome) + score


def _common_deed(who: str, action: act.Action) -> str:
    match action:
        case act.GiveClue(clue, "unlimited"):
            return say('{who*} gives "{clue}" for unlimited.', who=who, clue=clue)
        case act.GiveClue(clue, number):
            return say('{who*} gives "{clue}" for {number#}.', who=who, clue=clue, number=number)
        case act.EndTurn():
            return say("{who*} ends the turn.", who=who)
        case act.Challenge():
            return say("{who*} challenges the clue.", who=who)
        case act.Ruling(True):
            return say("{who*} upholds the challenge.", who=who)
        case act.Ruling():
            return say("{who*} dismisses the challenge.", who=who)
        case act.Timeout(str(team)):
            return say("{who*} runs out for {team*}.", who=who, team=team.capitalize())
        case act.Timeout():
            return say("{who*} runs out.", who=who)
        case act.Forfeit():
            return say("{who*} forfeits.", who=who)
    raise AssertionError(f"the game's narration has no words for {action.kind!r}")


def _reasons(answer: answers.Answer) -> Iterator[str]:
    match answer:
        case answers.ClueAnswer():
            if meant := _scored(answer.chances or ()) or shown_list(answer.targets):
                yield say("Meant {cards,}.", cards=meant)
            if risk := answer.risk:
                chance = say("unread") if risk.p is None else percent(risk.p)
                yield say(
                    "Main risk: {card} ({side*}, {chance*}).",
                    card=shown(risk.word),
                    side=risk.side,
                    chance=chance,
                )
            for other in (answer.alternatives or ())[:_SHOWN]:
                targets = f": {shown_list(other.targets)}" if other.targets else ""
                weighed = say('Also weighed "{clue}" for {plan}.')
                yield say(weighed, clue=other.clue, plan=f"{other.number}{targets}")
        case answers.GuessAnswer():
            cards = shown_list(answer.guesses)
            yield say("Planned {cards}.", cards=cards) if cards else say("Planned to stop.")
            if answer.ranking and answer.ranking[0].p is not None:
                yield say(
                    "Likeliest: {choices,}.",
                    choices=_scored(answer.ranking[: len(answer.guesses) + 2]),
                )
        case answers.EncryptAnswer():
            odds = (
                (say("decoded {chance%}"), answer.p_decoded),
                (say("intercepted {chance%}"), answer.p_intercepted),
            )
            if known := [say(fate, chance=percent(p)) for fate, p in odds if p is not None]:
                yield say("Expected to be {chances,}.", chances=", ".join(known))
        case answers.CodeAnswer():
            if best := (answer.ranking or ())[:_SHOWN]:
                codes = (_with_chance(format_code(c.code), c.p) for c in best)
                yield say("Likeliest: {choices,}.", choices=", ".join(codes))
            for tell in answer.tells or ():
                yield say(
                    'Put "{clue}" in slot {slot}, with "{earlier}".',
                    clue=tell.clue,
                    slot=tell.slot,
                    earlier=tell.earlier,
                )
    if isinstance(answer, answers.CodeAnswer | answers.KeywordsAnswer):
        for slot, words in enumerate(answer.beliefs or (), 1):
            if words:
                yield say(
                    "Took slot {slot} for {words,}.", slot=slot, words=_scored(words[:_SHOWN])
                )


def _scored(words: Iterable[answers.Scored]) -> str:
    return ", ".join(_with_chance(shown(s.word), s.p) for s in words)


def _with_chance(name: str, p: float | None) -> str:
    return name if p is None else say("{name} ({chance%})", name=name, chance=percent(p))
