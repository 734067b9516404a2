"""Keeps a belief over the key, and guesses while a guess is worth its risk."""

from collections.abc import Collection, Iterable
from random import Random

import numpy as np

from ....embeddings.arrays import Reals
from ....embeddings.choice import meant
from ....engine.games.codenames.variants import VARIANTS
from ....engine.messages import say
from ...answers import GuessAnswer, Scored
from ...chances import percent
from ...requests import GuessRequest
from .memory import noticed, open_clues, owed, warnings
from .profile import Profile
from .race import race_stakes


class Guesser:
    """Chooses the guesses for one clue."""

    def __init__(self, profile: Profile, request: GuessRequest, rng: Random) -> None:
        self._profile, self._settings, self._request = profile, profile.settings, request
        board, history = request.board, request.history
        self._strengths = strengths = profile.hears(request.clue, board, rng)
        self._earlier = open_clues(profile, history, [*board, *request.found], "own")
        self._opposing = owed(open_clues(profile, history, board, "opponent"), len(board))
        avoid = warnings(profile.listener, history, board)
        if request.number == 0:
            avoid = np.maximum(avoid, noticed(strengths))
        self._possible = (1 - self._opposing) * (1 - avoid)
        self._owed = (
            owed(self._earlier, len(board) + len(request.found))[: len(board)] * self._possible
        )

        links = int((strengths >= self._settings.clear_link).sum())
        number = (
            max(links, not request.found)
            if request.number == "unlimited"
            else request.number - len(request.found)
        )
        self._own, self._theirs = _agents_left(request, number + round(self._owed.sum()))
        self._number = int(np.clip(number, 0, self._own))
        prior = _own_chances(self._owed, self._possible, self._own)
        self._evidence = strengths + np.log(prior / prior.mean())
        self._stakes = race_stakes(self._settings, request, self._own, self._theirs)

    def guess(self) -> GuessAnswer:
        request, board = self._request, self._request.board
        unknown = self._profile.listener.unknown([request.clue], board)
        unread = {*board} & {*(unknown or ())}
        number = self._number if self._profile.listener.knows(request.clue) else 0
        left, guesses, reasons = list(range(len(board))), [], []
        for made in range(min(request.most_guesses, self._own)):
            beyond = made >= number
            clued = self._owed[left] if beyond else meant(self._evidence[left], number - made)[0]
            rights = _own_chances(clued, self._possible[left], self._own - made)
            best = int(np.argmax(rights if beyond else clued))
            at, right = left[best], float(rights[best])
            card = board[at].upper()
            chance = say("unread") if board[at] in unread else percent(right)
            if (made or request.found) and not self._worth_guessing(
                at, made, beyond, clued[best], right
            ):
                reasons.append(say("stops before {guess*}", guess=f"{card} ({chance})"))
                break
            reason = say("{card} unread") if board[at] in unread else say("{card} {chance%}")
            reasons.append(say(reason, card=card, chance=chance))
            if beyond and self._owed[at] >= self._settings.hunch:
                clue = max(self._earlier, key=lambda c: c.chances[at]).clue
                reasons[-1] = say("{guess*}, for '{clue}'", guess=reasons[-1], clue=clue)
            guesses.append(board[left.pop(best)])

        ranked = self._strengths if request.number == 0 else self._evidence
        chances, _ = meant(ranked, max(self._number, 1))
        order = np.argsort(-ranked, kind="stable")
        return GuessAnswer(
            guesses=tuple(guesses),
            ranking=ranking([(board[at], chances[at]) for at in order], unknown),
            why=say("Chances of an own agent: {reasons;}.", reasons="; ".join(reasons)),
            unknown=unknown,
        )

    def _worth_guessing(self, at: int, made: int, beyond: bool, clued: float, right: float) -> bool:
        worth, request, settings = self._stakes, self._request, self._settings
        linked = not beyond and self._strengths[at] >= settings.faint_link
        # A blind guess rests on the counts alone, so it needs them told and not just supposed.
        all_in = request.remaining and worth.another_turn < settings.all_in_below
        if all_in and not beyond and self._number == self._own:
            return True  # The spymaster has gone for the win.
        may_guess_blind = all_in or (request.remaining and right > 0.9)
        if not (linked or self._owed[at] >= settings.hunch or may_guess_blind):
            return False
        wrong, opposing = max(len(request.board) - self._own, 1), self._opposing[at]
        assassins = VARIANTS[request.variant].key.assassins
        # A spymaster steers clear of the assassin, so a word near a clue is seldom it.
        unnoticed = 1 if wrong == 1 else 1 - settings.assassin_avoided * clued**0.25
        fatal = (1 - opposing) * unnoticed * min(assassins / wrong, 1)
        hostile = min(opposing + (1 - opposing) * self._theirs / wrong, 1 - fatal)
        stop = worth.stop[made]
        harm = hostile * (stop - worth.opponent[made]) + fatal * (stop - worth.assassin)
        return bool(
            right * (worth.stop[made + 1] - stop)
            >= (1 - right) * harm * self._profile.style.aversion
        )


def ranking(
    chances: Iterable[tuple[str, float]], unknown: Collection[str] | None
) -> tuple[Scored, ...]:
    """A card that cannot be read has its place, but no figure."""
    return tuple(
        Scored(word=card, p=None if card in (unknown or ()) else round(float(chance), 5))
        for card, chance in chances
    )


def _agents_left(request: GuessRequest, clued: int) -> tuple[int, int]:
    """As told, or else as a board of this size usually has."""
    size = len(request.board)
    if request.remaining:
        return min(max(request.remaining.own, 1), size), request.remaining.opponent
    own = max(1, min(size - 1, max(round(size * 0.36), clued)))
    return own, max(2, round((size - own) / 2))


def _own_chances(clued: Reals, possible: Reals, own: int) -> Reals:
    """A word is own if a clue meant it. The other own agents are spread over what is possible."""
    spare = (1 - clued) * possible + 1e-6
    share = np.clip((own - clued.sum()) / spare.sum(), 0.02, 1)
    return np.asarray(np.minimum(clued + spare * share, 1))
