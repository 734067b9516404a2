"""A game in plain sentences: each move, what came of it, and what the bot meant.

Everything here may name a secret, so show it only once the game, or the round, has revealed it.
The text has no control characters, but is not escaped for any markup.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import assert_never

from pydantic import ValidationError

from ..agents import answers
from ..agents.chances import percent
from ..agents.roles import ANSWER_TYPES
from ..engine import actions as act
from ..engine.codenames import CodenamesState
from ..engine.codes import format_code
from ..engine.decrypto import DecryptoState
from ..engine.game import Game, Move, State
from ..engine.seats import Ending, Seat, opponent
from ..engine.setups import CodenamesSetup, Setup
from ..engine.text import text_key, tidy

_ASKS = {"transmit": "encrypt", "code": "decode"}  # where an action's kind is not its `ask`
_SHOWN = 3  # of a ranking or of the alternatives
_ENDINGS: dict[Ending, str] = {
    "agents": "every {winner} agent is covered",
    "assassin": "{loser} touched the assassin",
    "turns": "the turns ran out",
    "interceptions": "two interceptions by {winner}",
    "miscommunications": "two miscommunications by {loser}",
    "both": "interceptions by {winner} and miscommunications by {loser}",
    "survived": "{winner} lasted every round",
    "tiebreak-points": "{winner} is ahead on tokens in the tiebreak",
    "tiebreak-keywords": "{winner} named more keywords in the tiebreak",
    "shared": "the tiebreak is level",
    "forfeit": "{loser} forfeited",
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
        text, events = describe_move(move, game.setup), describe_events(move, before, after)
        yield Step(move.seat, text, events, describe_reasons(move), after)
        before = after


def describe_deal(setup: Setup) -> tuple[str, ...]:
    """The key, or the keywords."""
    if isinstance(setup, CodenamesSetup):
        cards = list(zip(setup.words, setup.key, strict=True))
        return tuple(
            f"{side.capitalize()}: {_words(word for word, was in cards if was == side)}"
            for side in (setup.starts, opponent(setup.starts), "bystander", "assassin")
        )
    return tuple(
        f"{team.capitalize()}: "
        + ", ".join(f"{slot} {_word(word)}" for slot, word in enumerate(words, 1))
        for team, words in zip(setup.senders, setup.keywords, strict=True)
    )


def describe_move(move: Move, setup: Setup) -> str:
    return tidy(f"{str(move.seat).capitalize()} {_deed(move, setup)}")


def describe_events(move: Move, before: State, after: State) -> tuple[str, ...]:
    """The referee's objections, and a Decrypto code once it is revealed."""
    events = []
    if move.call and isinstance(move.action, act.GiveClue | act.Transmit):
        label = "Refused, but insisted on" if move.action.insist else "Illegal"
        events += [f"{label}: {refusal.reason}" for refusal in move.call.refusals]
    if move.call and isinstance(move.action, act.GuessKeywords):
        events.append(f"{move.call.right} of 4 right.")
    if isinstance(after, DecryptoState):
        for sent in after.history[len(before.history) :]:
            fate = "miscommunicated" if sent.miscommunicated else "decoded"
            caught = ", and intercepted" if sent.caught else ""
            code = format_code(sent.code or ())
            events.append(f"{sent.team.capitalize()}'s code was {code}: {fate}{caught}.")
    return tuple(map(tidy, events))


def describe_reasons(move: Move) -> tuple[str, ...]:
    """A bot's failed tries, and whatever reasons its answer gave. A person's move has none."""
    lines = [tidy(f"Failed try ({fault.kind}): {fault.detail}") for fault in move.faults]
    kind = ANSWER_TYPES.get(_ASKS.get(move.action.kind, move.action.kind))
    if move.note and kind:
        try:
            lines += describe_answer(kind.model_validate(move.note))
        except ValidationError:
            lines.append("Its note cannot be read.")
    return tuple(lines)


def describe_answer(answer: answers.Answer) -> tuple[str, ...]:
    """The reasons in an answer, one sentence each."""
    lines = [*_reasons(answer), answer.why or ""]
    if answer.unknown:
        lines.append(f"Did not know: {', '.join(answer.unknown)}.")
    return tuple(line for line in map(tidy, lines) if line)


def describe_outcome(game: Game) -> str:
    outcome = game.outcome
    if outcome is None:
        return "The game is not finished."
    if outcome.winner is None:
        verdict = "The win is shared" if outcome.reason == "shared" else "A draw"
        return f"{verdict}: {_ENDINGS[outcome.reason]}."
    winner, loser = outcome.winner.capitalize(), opponent(outcome.winner).capitalize()
    alone = isinstance(game.state, CodenamesState) and outcome.winner not in game.setup.teams
    verdict = f"{loser} loses" if alone else f"{winner} wins"
    score = "" if outcome.score is None else f" Score: {outcome.score}."
    return f"{verdict}: {_ENDINGS[outcome.reason].format(winner=winner, loser=loser)}.{score}"


def _deed(move: Move, setup: Setup) -> str:
    match action := move.action:
        case act.GiveClue(clue, number):
            return f'gives "{clue}" for {number}.'
        case act.Allow(allowed):
            return "allows the clue." if allowed else "does not allow the clue."
        case act.Guess(word):
            return f"guesses {_card(word, setup)}."
        case act.EndTurn():
            return "ends the turn."
        case act.Cover(chosen):
            return "covers nothing." if chosen is None else f"covers {_card(chosen, setup)}."
        case act.Transmit(clues):
            return "sends " + ", ".join(f'"{clue}"' for clue in clues) + "."
        case act.GuessCode(code):
            return f"guesses {format_code(code)}."
        case act.GuessKeywords(words):
            return f"names the keywords {_words(word or '(blank)' for word in words)}."
        case act.Challenge():
            return "challenges the clue."
        case act.Ruling(upheld):
            return "upholds the challenge." if upheld else "dismisses the challenge."
        case act.Timeout(team):
            return f"runs out for {team.capitalize()}." if team else "runs out."
        case act.Forfeit():
            return "forfeits."
    assert_never(action)


def _reasons(answer: answers.Answer) -> Iterator[str]:
    match answer:
        case answers.ClueAnswer():
            if meant := _scored(answer.chances or ()) or _words(answer.targets):
                yield f"Meant {meant}."
            if risk := answer.risk:
                yield f"Main risk: {_word(risk.word)} ({risk.side}, {percent(risk.p)})."
            for other in (answer.alternatives or ())[:_SHOWN]:
                targets = f": {_words(other.targets)}" if other.targets else ""
                yield f'Also weighed "{other.clue}" for {other.number}{targets}.'
        case answers.GuessAnswer():
            yield f"Planned {_words(answer.guesses) or 'to stop'}."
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


def _card(typed: str, setup: Setup) -> str:
    assert isinstance(setup, CodenamesSetup)
    at = [text_key(word) for word in setup.words].index(text_key(tidy(typed)))
    identity = setup.key[at]
    name = {"bystander": "a bystander", "assassin": "the assassin"}.get(identity)
    return f"{_word(setup.words[at])}: {name or f'a {identity} agent'}"


def _word(word: str) -> str:
    return tidy(word).upper()


def _words(words: Iterable[str]) -> str:
    return ", ".join(map(_word, words))


def _scored(words: Iterable[answers.Scored]) -> str:
    return ", ".join(_word(s.word) + ("" if s.p is None else f" ({percent(s.p)})") for s in words)
