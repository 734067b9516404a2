"""Chooses the clue and number that leave the best chance of winning with a fallible guesser."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import islice

import numpy as np

from ....embeddings.arrays import Floats, Ints, top
from ....embeddings.lexicon import Lexicon
from ...answers import ClueAnswer, CoverAnswer, Risk, Scored
from ...chances import percent
from ...clue_filter import ClueFilter
from ...requests import ClueRequest, CoverRequest
from ...roles import AgentFailure
from ..literal import LiteralReader
from ..styles import Style
from .forecast import Forecast, forecast
from .memory import open_clues, owed
from .race import Stakes, stakes

_LARGEST_NUMBER = 5  # unless the game may end before another turn
_SHORTLIST = 48  # clues for each number
_ALTERNATIVES = 4
_LITERAL_ODDS = 0.8  # of a guesser who goes by the plain meaning of words, before any guess
_LITERAL_ON_MISS = 5.0  # what each wrong guess does to those odds, and each right one
_LITERAL_ON_HIT = 0.75
_STRANDING = 0.25  # the worth of clearing a word that pairs with nothing, in agents
_RARITY = 0.12  # the cost of a clue for each tenfold step below everyday frequency, in agents
_EVERYDAY = 3.6
_COMMONNESS = 0.7  # how far the shortlist leans to common words, which literal guessers need
_DISAPPOINTMENT = 0.15  # the cost of any wrong guess beyond the rules' own, in agents


class Plan:
    """The spymaster's reckoning on one board."""

    def __init__(self, lexicon: Lexicon, style: Style, request: ClueRequest | CoverRequest) -> None:
        self._lexicon, self._style, self._request = lexicon, style, request
        self._own = len(request.own)
        self._longest = min(self._own, _LARGEST_NUMBER if self._stakes.respite == 1 else 9)
        meanings = lexicon.meanings(request.board)
        self._strengths = lexicon.clue_strengths(meanings)
        self._literal = LiteralReader(lexicon, request.board, meanings)
        self._wrong_sides = np.array(request.sides[self._own :], str)
        self._open = open_clues(lexicon, request.history, request.board, "own")

    def clue(self, block: Collection[str]) -> ClueAnswer:
        legal = ClueFilter(self._request.board, self._request.spent, block)
        size = _SHORTLIST
        while True:
            ranked = self._answers(self._shortlist(size), legal)
            if best := next(ranked, None):
                others = tuple(islice(ranked, _ALTERNATIVES))
                unknown = self._lexicon.unknown((), self._request.board)
                return best.model_copy(update={"alternatives": others, "unknown": unknown})
            if size >= len(self._lexicon.clues):
                raise AgentFailure("unavailable", "the lexicon has no legal clue left")
            size *= 8

    def cover(self) -> CoverAnswer:
        assert isinstance(self._request, CoverRequest)
        clues = self._shortlist(_SHORTLIST)
        own = self._strengths[: self._own, clues]
        if self._request.side == "own":
            word = self._request.own[self._loneliness(own, self._forecast(clues)).argmax()]
            return CoverAnswer(
                word=word, why=f"{word.upper()} is the hardest word to clue with another."
            )
        # The word whose going would most improve the best clues.
        wrong = np.exp(self._strengths[self._own :, clues])
        danger = wrong.sum(axis=0) - wrong[: len(self._request.opponent)] + 1
        found = (np.exp(own) / (np.exp(own) + danger[:, None])) ** 2
        best = np.sort(found.sum(axis=1), axis=1)[:, -10:].sum(axis=1)
        word = self._request.opponent[best.argmax()]
        return CoverAnswer(word=word, why=f"{word.upper()} stands most in the way of good clues.")

    def _shortlist(self, size: int) -> Ints:
        """For each number, the clues whose weakest link stands furthest above the wrong words."""
        costs = np.where(self._wrong_sides == "assassin", 4, 1).astype(np.float32)
        danger = np.log(costs @ np.exp(self._strengths[self._own :]) + 4)
        danger += _COMMONNESS * np.maximum(4.5 - self._lexicon.clue_frequencies, 0)
        best = np.full((self._longest, len(danger)), -99, np.float32)
        for strengths in self._strengths[: self._own]:
            for place in best:  # An insertion sort of all the columns at once.
                strengths, place[:] = np.minimum(place, strengths), np.maximum(place, strengths)
        chosen = [top(weakest - danger, size // max(1, n - 1)) for n, weakest in enumerate(best)]
        return np.unique(np.concatenate(chosen))

    def _forecast(self, clues: Ints) -> Forecast:
        # A guesser still has in mind the words that earlier clues pointed to.
        primed = np.log1p(2 * owed(self._open, len(self._strengths)), dtype=np.float32)
        felt = self._strengths[:, clues] + primed[:, None]
        return forecast(felt[: self._own], felt[self._own :], self._longest)

    def _literally(self, clues: Ints) -> Forecast:
        plain = self._literal.strengths(clues, self._strengths[:, clues])
        # Looks only ever count against a clue: the rules want it to be about meaning.
        wrong = (plain + self._literal.lures(clues))[self._own :]
        return forecast(plain[: self._own], wrong, self._longest)

    def _answers(self, clues: Ints, legal: ClueFilter) -> Iterator[ClueAnswer]:
        """Best first, each for another set of words."""
        own = self._strengths[: self._own, clues]
        person, share = self._forecast(clues), self._literal_share
        worth = (1 - share) * self._worth(person) + share * self._worth(self._literally(clues))

        order = np.argsort(-own, axis=0, kind="stable")[: self._longest]
        agent = (self._stakes.stop[self._longest] - self._stakes.stop[0]) / self._longest
        lonely = self._loneliness(own, person)
        cleared = np.cumsum((lonely - lonely.mean())[order] * person.runs[1:], axis=0)
        worth += agent * (_STRANDING * cleared - self._rarity[clues])
        # With no further turn to count on, a faint link is better than a sure loss.
        visible = self._style.visible * self._stakes.respite or -np.inf
        unseen = np.take_along_axis(own, order, axis=0) < visible
        worth[1:][unseen[1:]] = -np.inf

        numbers, seen = worth.argmax(axis=0) + 1, set()
        for at in top(worth.max(axis=0), len(clues)):
            clue, targets = self._lexicon.clues[clues[at]], order[: numbers[at], at]
            if (key := frozenset(targets.tolist())) not in seen and legal.allows(clue):
                seen.add(key)
                yield self._explain(clue, targets, person, at)

    def _worth(self, forecast: Forecast) -> Floats:
        """A row for each number from 1."""
        stakes, aversion = self._stakes, self._style.aversion
        stop = stakes.stop[: self._longest + 1, None]
        opponent, assassin = (
            forecast.blame[self._wrong_sides == side].sum(axis=0)
            for side in ("opponent", "assassin")
        )
        harm = opponent * (stop - stakes.opponent[: self._longest + 1, None])
        harm += assassin * (stop - stakes.assassin)
        # A wrong guess also spends the team's trust, which a bystander does too.
        harm += _DISAPPOINTMENT * (stop[-1] - stop[0]) / self._longest
        wrong = (forecast.runs[:-1] - forecast.runs[1:]) * (stop - aversion * harm)[:-1]
        return np.asarray(np.cumsum(wrong, axis=0) + forecast.runs[1:] * stop[1:], np.float32)

    def _loneliness(self, own: Floats, person: Forecast) -> Floats:
        """Near 1 for a word that no good clue joins to another, near 0 for one that pairs well."""
        ahead = person.ahead * (own >= self._style.visible - 1)
        if self._own == 1:
            return np.ones(1, np.float32)
        second, first = np.sort(ahead, axis=0)[-2:]
        return np.asarray(1 - (ahead * np.where(ahead >= first, second, first)).max(axis=1))

    def _explain(self, clue: str, targets: Ints, person: Forecast, at: int) -> ClueAnswer:
        request, number = self._request, len(targets)
        words = [request.own[target] for target in targets]
        chances = zip(words, person.ahead[targets, at].tolist(), strict=True)
        clean = float(np.clip(person.runs[number, at], 0, 1))
        why = f"The chance of a turn with no miss is {percent(clean)}."
        for earlier in self._open:
            if again := [request.own[t] for t in targets if earlier.chances[t] > 0.4]:
                why += f" {', '.join(again).upper()} was missed on '{earlier.clue}'."
        risk = None
        if len(self._wrong_sides):
            gravity = 1 + (self._wrong_sides == "opponent") + 5 * (self._wrong_sides == "assassin")
            worst = int((person.blame[:, at] * gravity).argmax())
            chance = round((1 - clean) * float(person.blame[worst, at]), 4)
            risk = Risk(
                word=request.board[self._own + worst],
                side=request.sides[self._own + worst],
                p=chance,
            )
        return ClueAnswer(
            clue=clue,
            number=number,
            targets=tuple(words),
            chances=tuple(Scored(word=word, p=round(p, 3)) for word, p in chances),
            risk=risk,
            why=why,
        )

    @cached_property
    def _stakes(self) -> Stakes:
        request = self._request
        turns = sum(turn.team == "own" and turn.clue is not None for turn in request.history)
        return stakes(request.variant, self._own, len(request.opponent), turns)

    @cached_property
    def _literal_share(self) -> float:
        """A team that misses gets plainer clues, and one that keeps finding gets subtler ones."""
        odds = _LITERAL_ODDS
        for turn in self._request.history:
            for guess in turn.guesses if turn.team == "own" else ():
                odds = min(odds * (_LITERAL_ON_HIT if guess.was == "own" else _LITERAL_ON_MISS), 20)
        return odds / (1 + odds)

    @cached_property
    def _rarity(self) -> Floats:
        return np.asarray(_RARITY * np.maximum(_EVERYDAY - self._lexicon.clue_frequencies, 0))
