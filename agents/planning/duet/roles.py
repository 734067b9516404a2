"""The asks of Duet: a clue paced by the tokens left, or a pass; and guesses from half the key."""

from collections.abc import Sequence
from math import prod
from random import Random

import numpy as np

from ....embeddings.arrays import Reals
from ....engine.errors import InputError
from ....engine.games.duet.variants import VARIANTS
from ....engine.messages import say
from ...answers import ClueAnswer, CoverAnswer, GuessAnswer
from ...chances import percent
from ...requests import ClueRequest, CoverRequest, GuessRequest, PastTurn, Revealed
from ..codenames.guesser import ranking
from ..codenames.memory import open_clues, owed, revealed_in
from ..codenames.profile import Profile
from ..codenames.spymaster import Spymaster
from .belief import Belief
from .clock import Position

_ENDGAME = 3  # tokens. Before that, what would be found in sudden death hardly matters.


def clue(profile: Profile, request: ClueRequest, rng: Random) -> ClueAnswer:
    settings, given = profile.settings, request.history
    closed = {card.word for turn in given for card in turn.guesses if card.was == "bystander"}
    others = max(_agents_left(request) - len(request.own), 0) if request.key else len(request.own)
    unclued_chance = other_unclued_chance = settings.blind_guess
    if _tokens(request) <= _ENDGAME:
        cards = [word for word in request.board if word not in closed or word in request.own]
        hinted = owed(open_clues(profile, given, cards, "own"), len(cards))
        unclued_chance = _typical(profile, hinted[: len(request.own)])
        heard = request.other_history or ()
        belief = Belief(profile, request.board, request.key or (), heard, given, rng)
        guessable = [belief.place(word) for word in (*request.bystander, *request.assassin)]
        chances = belief.chances()[0][guessable]
        other_unclued_chance = _typical(profile, np.sort(chances[chances < 1])[::-1][:others])
    position = _position(
        request, "partner", len(request.own), others, unclued_chance, other_unclued_chance
    )
    answer = Spymaster(profile, request, position.stakes(settings), rng, closed).clue()

    assert isinstance(answer.number, int)
    wins = position.win_chances(settings)
    clean = prod(settings.first_word if c.p is None else c.p for c in answer.chances or ())
    by_clue = clean * wins[answer.number] + (1 - clean) * wins[answer.number - 1]
    by_pass = position.win_chance_after_pass(settings)
    if request.key and position.other_gives_clues and by_pass > settings.pass_margin * by_clue:
        why = say(
            "Its partner needs the tokens more: the chance of winning is {by_pass%} after"
            " a pass, and {by_clue%} after a clue.",
            by_pass=percent(by_pass),
            by_clue=percent(by_clue),
        )
        return ClueAnswer(clue=answer.clue, number=answer.number, passes=True, why=why)
    return answer


def cover(profile: Profile, request: CoverRequest, rng: Random) -> CoverAnswer:
    raise InputError("in Duet no card is covered without a guess")


def guess(profile: Profile, request: GuessRequest, rng: Random) -> GuessAnswer:
    heard = request.history
    if not request.sudden_death:
        found = tuple(Revealed(word=word, was="own") for word in request.found)
        heard += (PastTurn(clue=request.clue, number=request.number, guesses=found),)
    belief = Belief(
        profile, request.board, request.key or (), heard, request.other_history or (), rng
    )
    board = np.array([belief.place(word) for word in request.board])
    agent = belief.chances()[0][board]
    in_play = not request.sudden_death and belief.clues[-1:] == [request.clue] and request.number
    ranked = belief.meant[-1, board] if in_play else agent
    unknown = profile.listener.unknown(
        [] if request.sudden_death else [request.clue], request.board
    )
    order = np.argsort(-ranked, kind="stable")
    scored = ranking([(request.board[at], ranked[at]) for at in order], unknown)
    if request.sudden_death:
        word, chance = (
            request.board[agent.argmax()],
            float(agent.max() / min(agent.sum() + 1e-9, 1)),
        )
        unsure = chance < profile.settings.duet_sure
        why = (
            say("Sudden death.")
            + " "
            + say("The likeliest agent is {guess*}.", guess=_reason(belief, word, chance, None))
        )
        return GuessAnswer(
            guesses=(word,), ranking=scored, unsure=unsure or None, why=why, unknown=unknown
        )
    guesses, reasons = _guesses(profile, request, belief)
    why = say("Chances of an agent: {reasons;}.", reasons="; ".join(reasons))
    return GuessAnswer(guesses=tuple(guesses), ranking=scored, why=why, unknown=unknown)


def _guesses(
    profile: Profile, request: GuessRequest, belief: Belief
) -> tuple[list[str], list[str]]:
    """Each supposes that those before it were right. Only an assassin is worse than to stop."""
    settings, left = profile.settings, list(request.board)
    hidden = belief.chances()[0][[belief.place(word) for word in left]].sum()
    total = max(_agents_left(request) - len(request.found), 1)
    agents = min(max(round(hidden), request.wanted), total)
    blind = settings.blind_guess
    stakes = _position(request, "own", agents, total - agents, blind, blind).stakes(settings)
    number = 0 if request.number == "unlimited" else request.number
    guesses: list[str] = []
    reasons: list[str] = []
    while left and len(guesses) < total:
        made = min(len(guesses), agents - 1)
        agent, assassin = (each[[belief.place(w) for w in left]] for each in belief.chances())
        agent = agent / min(agent.sum() + 1e-9, 1)  # The turn goes on only while one is left.
        assassin = np.minimum(assassin, 1 - agent)
        stop, bystander = stakes.stop[made], 1 - agent - assassin
        harm = assassin * stop + bystander * (stop - stakes.bystander[made])
        gains = agent * (stakes.stop[made + 1] - stop) - profile.style.aversion * harm
        clued = len(guesses) + len(request.found) < number
        # Of the cards that are worth the risk it takes the surest, since a bystander ends the turn.
        best = int(np.argmax(np.where(gains > 0, 1 + agent - assassin, gains)))
        reason = _reason(belief, left[best], float(agent[best]), request.clue)
        likely = agent[best] >= (settings.hunch if clued else settings.duet_hunch)
        if (guesses or request.found) and not (
            gains[best] > 0 and (likely or _tokens(request) == 1)
        ):
            reasons.append(say("stops before {guess*}", guess=reason))
            break
        reasons.append(reason)
        guesses.append(left.pop(best))
        belief.suppose_found(guesses[-1])
    return guesses, reasons


def _reason(belief: Belief, word: str, chance: float, clue_in_play: str | None) -> str:
    if word in belief.unread:
        return say("{name} (unread)", name=word.upper())
    meant = belief.meant[:, belief.place(word)]
    clue = belief.clues[meant.argmax()] if meant.max(initial=0) > chance / 3 else clue_in_play
    earlier, plain = say("{name} ({chance%}, for {clue})"), say("{name} ({chance%})")
    told = plain if clue == clue_in_play else earlier
    return say(told, name=word.upper(), chance=percent(chance), clue=repr(clue))


def _position(
    request: ClueRequest | GuessRequest,
    other: str,
    agents: int,
    other_agents: int,
    unclued_chance: float,
    other_unclued_chance: float,
) -> Position:
    """`other` is the player who does not give this clue, as the request names it."""
    silent = (*(request.passed or ()), *(request.finished or ()))
    return Position(
        tokens=_tokens(request),
        agents=agents,
        other_agents=other_agents,
        unclued_chance=unclued_chance,
        other_unclued_chance=other_unclued_chance,
        other_gives_clues=other not in silent,
        miss_costs_double=request.mistakes == 0,
    )


def _tokens(request: ClueRequest | GuessRequest) -> int:
    """As told, or else as the clues so far would leave."""
    if request.tokens is not None:
        return max(request.tokens, 1)
    return max(VARIANTS[request.variant].tokens - 2 * len(request.history), 1)


def _agents_left(request: ClueRequest | GuessRequest) -> int:
    turns: Sequence[PastTurn] = (*request.history, *(request.other_history or ()))
    found = sum(card.was == "own" for turn in turns for card in revealed_in(turn))
    return VARIANTS[request.variant].agents - found


def _typical(profile: Profile, chances: Reals) -> float:
    """Their geometric mean, rounded so that the tables of few values serve every game."""
    blind = profile.settings.blind_guess
    logs = np.log(np.clip(chances, blind, 0.9))
    return round(float(np.exp(logs.mean())), 1) if len(logs) else blind
