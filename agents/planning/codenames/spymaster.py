"""Chooses the clue and number that leave the best chance of winning with a fallible guesser."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from ....embeddings.arrays import Floats, Ints, expit, top
from ....engine.cards import face_of
from ....engine.messages import say
from ....engine.text import shown_list
from ...answers import ClueAnswer, CoverAnswer, Risk, Scored
from ...chances import percent
from ...clue_filter import ClueFilter
from ...requests import ClueRequest, CoverRequest
from ...roles import AgentFailure
from .forecast import Forecast, forecast
from .memory import open_clues, owed
from .partner import Partner
from .profile import Profile
from .stakes import Stakes

_LARGEST_NUMBER = 5  # unless it goes all in
_LAST_TURN = 0.15  # With less chance of another turn, a number must let the team finish.
_SHORTLIST = 56  # clues for two words, and fewer for each other number
_ALTERNATIVES = 4
_GRAVITY = {"bystander": 1, "opponent": 1.5, "assassin": 5}  # roughly, of touching each
_LAST_RESORT = 100  # a cost that puts a clue behind all that do not bear it
_ODDS_AN_AGENT = 4  # roughly, the log odds of margin that are worth one agent
_HALF_SEEN = 3.3  # the strength at which the judge passes half of all links
# Any clue may point to a card that the bot cannot read, so only a far stronger link is safe.
_UNREAD_PULL = {"bystander": 2.5, "opponent": 3.0, "assassin": 5.0}
_HALF_KNOWN_MARGIN = 1.2  # log odds: a partner may see more in a wrong card that the bot half knows


@dataclass(frozen=True)
class _Candidates:
    """Tables have a row for each card, own ones first, and a column for each clue."""

    clues: Ints
    seen: Floats  # the judge's chance, for the own cards alone
    perceived: Floats  # the strength of each link, as this partner will take it


class Spymaster:
    """Chooses one move. The guesser cannot touch the `closed` cards."""

    def __init__(
        self,
        profile: Profile,
        request: ClueRequest | CoverRequest,
        stakes: Stakes,
        rng: Random,
        closed: Collection[str] = (),
    ) -> None:
        self._profile, self._request, self._stakes = profile, request, stakes
        self._listener, self._settings, skill = profile.listener, profile.settings, profile.skill
        self._partner = Partner.judged(profile, request)
        self._own = len(request.own)
        self._all_in = stakes.another_turn < self._settings.all_in_below
        largest = 9 if self._all_in else min(_LARGEST_NUMBER, skill.largest_number)
        self._longest = min(self._own, largest)

        checked = [
            (word, side)
            for word, side in zip(request.board, request.sides, strict=True)
            if side in ("own", "assassin")
            or (word not in closed and rng.random() >= skill.overlooks)
        ]
        self._cards = [word for word, _ in checked]
        self._wrong_sides = [side for _, side in checked[self._own :]]
        self._gravity = np.array([_GRAVITY[side] for side in self._wrong_sides], np.float32)
        self._strengths = self._listener.clue_strengths(self._cards)
        # In the order of the alphabet, since the request's order is the key.
        self._unknown = tuple(sorted(self._listener.unknown((), request.board) or ()))
        self._unread = np.array([card in self._unknown for card in self._cards])
        doubts = 1 - self._listener.familiarity((), self._cards[self._own :])
        self._margins = _HALF_KNOWN_MARGIN * ((doubts > 0) & (doubts < 1))
        self._unread_odds = doubts**3 * np.exp([_UNREAD_PULL[s] for s in self._wrong_sides])
        self._open = open_clues(profile, request.history, self._cards, "own")
        self._owed = owed(self._open, len(self._cards)).astype(np.float32)

        self._rarity = np.maximum(
            self._settings.everyday_frequency - self._listener.clue_frequencies, 0
        )
        chance = np.random.default_rng(rng.getrandbits(64)).random(len(self._rarity), np.float32)
        self._out_of_mind = chance > skill.vocabulary

    def clue(self) -> ClueAnswer:
        request = self._request
        pictured = {card for card in request.board if face_of(card)}
        unnamed = [*request.facts.off_limits(request.board), *({*request.board} - pictured)]
        legal = ClueFilter(unnamed, request.spent, self._profile.block, request.language)
        size = _SHORTLIST
        while True:
            ranked = self._answers(self._candidates(size), legal)
            if best := next(ranked, None):
                others = tuple(islice(ranked, _ALTERNATIVES))
                unknown = self._unknown or None
                return best.model_copy(update={"alternatives": others, "unknown": unknown})
            if size >= 2 * len(self._listener.clues):
                raise AgentFailure("unavailable", "the lexicon has no legal clue left")
            size *= 8

    def cover(self, side: str) -> CoverAnswer:
        candidates = self._candidates(_SHORTLIST)
        if side == "own":
            word = self._cards[self._loneliness(candidates, self._forecast(candidates)).argmax()]
            why = say("{card} is the hardest word to clue with another.", card=word.upper())
            return CoverAnswer(word=word, why=why)
        # The word whose going would most improve the best clues.
        words = self._request.opponent
        clues = [self._listener.clues[at] for at in candidates.clues]
        own, wrong = np.split(np.exp(candidates.perceived), [self._own])
        danger = np.maximum(wrong.sum(axis=0) - np.exp(self._perceived(clues, words)[1]), 0) + 1
        found = (own / (own + danger[:, None])) ** 2
        word = words[np.sort(found.sum(axis=1), axis=1)[:, -10:].sum(axis=1).argmax()]
        return CoverAnswer(
            word=word, why=say("{card} stands most in the way of good clues.", card=word.upper())
        )

    def _candidates(self, size: int) -> _Candidates:
        """For each number, the clues whose weakest link stands furthest above the wrong words."""
        # The constant stands for the pull of an unrelated card, so a link must be strong in itself.
        against = np.log(self._gravity @ np.exp(self._strengths[self._own :]) + 4)
        against += _ODDS_AN_AGENT * self._partner.rarity_cost * self._rarity
        against[self._out_of_mind] += _LAST_RESORT
        best = np.full((min(self._longest, _LARGEST_NUMBER), len(against)), -np.inf, np.float32)
        for strengths in self._strengths[: self._own]:
            for place in best:  # An insertion sort of all the columns at once.
                strengths, place[:] = np.minimum(place, strengths), np.maximum(place, strengths)
        shares = (size // 2, size, size, size // 2, size // 4)
        chosen = [top(weakest - against, n) for weakest, n in zip(best, shares, strict=False)]
        clues = np.unique(np.concatenate(chosen))

        words = [self._listener.clues[at] for at in clues]
        seen, perceived = self._perceived(words, self._cards, self._strengths[:, clues])
        if self._unread_odds.any():
            wrong = perceived[self._own :]
            wrong[:] = np.log(np.exp(wrong + self._margins[:, None]) + self._unread_odds[:, None])
        # A guesser still has in mind the words that earlier clues pointed to.
        perceived += np.log1p(2 * self._owed)[:, None]
        perceived[self._own :][self._is("assassin")] += self._partner.assassin_margin
        return _Candidates(clues, seen[: self._own], perceived)

    def _perceived(
        self, clues: list[str], cards: Collection[str], strengths: Floats | None = None
    ) -> tuple[Floats, Floats]:
        """The judge's chances, and each link as this partner will take it. A row for each card."""
        if strengths is None:
            strengths = self._listener.strengths(clues, [*cards]).T
        seen = self._listener.seen(clues, [*cards]).T
        correction = seen - expit(strengths - _HALF_SEEN)
        insight = strengths + self._settings.judge_weight * correction
        literal = self._settings.likeness_weight * self._listener.likeness(clues, [*cards]).T
        partner = self._partner
        taken = insight + partner.literalness * (literal - insight)
        return seen, np.asarray(partner.sharpness * taken)

    def _forecast(self, candidates: _Candidates) -> Forecast:
        return forecast(
            candidates.perceived[: self._own], candidates.perceived[self._own :], self._longest
        )

    def _answers(self, candidates: _Candidates, legal: ClueFilter) -> Iterator[ClueAnswer]:
        """Best first, each for another set of words."""
        settings, outlook = self._settings, self._forecast(candidates)
        order = np.argsort(-candidates.perceived[: self._own], axis=0, kind="stable")[
            : self._longest
        ]
        lonely = self._loneliness(candidates, outlook)
        bonuses = settings.stranding * (lonely - lonely.mean())
        if not self._request.facts.caps_guesses and not self._all_in:
            bonuses -= settings.repeating * self._owed[: self._own]
        extra_agents = np.cumsum(bonuses[order] * outlook.runs[1:], axis=0)
        extra_agents -= self._partner.rarity_cost * self._rarity[candidates.clues]

        # Faint links do not count in the number, unless the other choice is a likely loss.
        seen = np.minimum.accumulate(np.take_along_axis(candidates.seen, order, axis=0))
        unseen = seen < self._partner.least_seen
        if self._all_in:
            unseen[1:] = unseen[0] | (seen[1:] < settings.all_in_least_seen)
        # A row for each number from 1.
        worth = self._worth(outlook) + self._agent_worth * extra_agents - _LAST_RESORT * unseen[0]
        if self._stakes.another_turn < _LAST_TURN and self._request.facts.caps_guesses:
            worth[:-1] = -np.inf
        else:
            worth[1:][unseen[1:]] = -np.inf

        numbers, given = worth.argmax(axis=0) + 1, set()
        for at in top(worth.max(axis=0), len(numbers)):
            clue, targets = self._listener.clues[candidates.clues[at]], order[: numbers[at], at]
            if (key := frozenset(targets.tolist())) not in given and legal.allows(clue):
                given.add(key)
                yield self._explain(clue, targets, outlook, at)

    def _worth(self, outlook: Forecast) -> Floats:
        """The mean worth of the turn's ending, with a row for each number from 1."""
        stakes, rows = self._stakes, slice(self._longest + 1)
        stop = stakes.stop[rows, None]
        endings = {
            "bystander": stakes.bystander[rows, None],
            "opponent": stakes.opponent[rows, None],
            "assassin": np.array(stakes.assassin),
        }
        harm = self._settings.disappointment * self._agent_worth + sum(
            outlook.blame[self._is(side)].sum(axis=0) * (stop - ending)
            for side, ending in endings.items()
        )
        missed = stop - self._profile.style.aversion * harm
        misses = np.cumsum((outlook.runs[:-1] - outlook.runs[1:]) * missed[:-1], axis=0)
        return np.asarray(misses + outlook.runs[1:] * stop[1:], np.float32)

    @property
    def _agent_worth(self) -> float:
        """What one more agent found is worth, over the numbers that are usual."""
        usual = min(self._longest, 2)
        return float(self._stakes.stop[usual] - self._stakes.stop[0]) / usual

    def _is(self, side: str) -> Ints:
        return np.flatnonzero([each == side for each in self._wrong_sides])

    def _loneliness(self, candidates: _Candidates, outlook: Forecast) -> Floats:
        """Near 1 for a word that no good clue joins to another, near 0 for one that pairs well."""
        if self._own == 1:
            return np.ones(1, np.float32)
        ahead = outlook.ahead * candidates.seen
        second, first = np.sort(ahead, axis=0)[-2:]
        return np.asarray(1 - (ahead * np.where(ahead >= first, second, first)).max(axis=1))

    def _explain(self, clue: str, targets: Ints, outlook: Forecast, at: int) -> ClueAnswer:
        words = [self._cards[target] for target in targets]
        chances = zip(words, outlook.ahead[targets, at].tolist(), strict=True)
        clean = float(np.clip(outlook.runs[len(words), at], 0, 1))
        why = say("The chance of a turn with no miss is {chance%}.", chance=percent(clean))
        if self._unread[targets].any() or self._unread[self._own :].any():
            why = say(
                "It cannot read {cards}, so it cannot tell the risk.",
                cards=shown_list(self._unknown),
            )
        if self._all_in:
            why += " " + say("There may be no further turn, so faint links count too.")
        for earlier in self._open:
            if again := [self._cards[t] for t in targets if earlier.chances[t] > 0.4]:
                why += " " + say(
                    "{cards} was missed on '{clue}'.",
                    cards=", ".join(again).upper(),
                    clue=earlier.clue,
                )
        blind = self._unread[self._own :][self._is("assassin")].any()
        return ClueAnswer(
            clue=clue,
            number=len(words),
            targets=tuple(words),
            chances=tuple(
                Scored(word=word, p=None if blind or word in self._unknown else round(p, 3))
                for word, p in chances
            ),
            risk=self._risk(outlook.blame[:, at], 1 - clean),
            why=why,
        )

    def _risk(self, blame: Floats, miss: float) -> Risk | None:
        """An assassin that cannot be read is the main risk of every clue."""
        if not self._wrong_sides:
            return None
        unread, weights = self._unread[self._own :], blame * self._gravity
        weights[self._is("assassin")] += _LAST_RESORT * unread[self._is("assassin")]
        worst = int(weights.argmax())
        chance = None if unread[worst] else round(miss * float(blame[worst]), 4)
        return Risk(word=self._cards[self._own + worst], side=self._wrong_sides[worst], p=chance)
