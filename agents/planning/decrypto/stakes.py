"""What a misread and an interception each do to a team's chance of winning."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from ....engine.games.decrypto.rounds import DECISIVE_TOKENS, Tokens, ending
from ....engine.games.decrypto.variants import DecryptoVariant
from ...requests import BothTokens, EncryptRequest, TeamTokens
from .settings import DecryptoSettings

_SMALL_LEAK = 0.05  # a rise in the chance of interception, to measure its cost by


@dataclass(frozen=True)
class Stakes:
    """Losses in the chance of winning, scaled so that the round's two tokens average 1."""

    misread: float
    interception: float
    leak: float  # of making an interception certain in every later round, at the present slope


def stakes_of(request: EncryptRequest, settings: DecryptoSettings) -> Stakes:
    tokens, number = request.tokens or BothTokens(), request.round or len(request.history) + 1
    own, rivals, variant = _in_play(tokens.own), _in_play(tokens.opponent), request.facts
    usual, leaky = (
        _outlook(variant, settings.usual_misread, settings.interception_growth, leak)
        for leak in (0, _SMALL_LEAK)
    )
    number = min(number, variant.rounds)
    misread, caught = settings.usual_misread, usual.interception(number)

    def chance(outlook: _Outlook, misread: float, caught: float) -> float:
        return outlook.during(number, own, rivals, misread, caught)

    by_misread = max(chance(usual, 0, caught) - chance(usual, 1, caught), settings.least_stake)
    by_interception = max(
        chance(usual, misread, 0) - chance(usual, misread, 1), settings.least_stake
    )
    by_leak = (chance(usual, misread, caught) - chance(leaky, misread, caught)) / _SMALL_LEAK
    token = (by_misread + by_interception) / 2
    watched = number >= variant.first_intercepted_round
    return Stakes(by_misread / token, watched * by_interception / token, by_leak / token)


def _in_play(tokens: TeamTokens) -> Tokens:
    most = DECISIVE_TOKENS - 1
    return Tokens(min(tokens.interceptions, most), min(tokens.miscommunications, most))


class _Outlook:
    """White's chance of winning, if both teams play typical rounds and its clues `leak` more."""

    def __init__(self, variant: DecryptoVariant, misread: float, growth: float, leak: float):
        self._variant, self._misread, self._growth, self._leak = variant, misread, growth, leak
        self._after = lru_cache(maxsize=None)(self._after_afresh)

    def interception(self, number: int) -> float:
        if number < self._variant.first_intercepted_round:
            return 0
        return min(1 / 24 + self._growth * (number - 1), 1 - _SMALL_LEAK)

    def during(
        self, number: int, white: Tokens, black: Tokens, misread: float, caught: float
    ) -> float:
        """Given the chances that White's code of this round is misread, and is caught."""
        theirs = (self._misread, self.interception(number))
        risks = (misread, caught, *((0, 0) if self._variant.lone_interceptor else theirs))
        total = 0.0
        for events in product((0, 1), repeat=4):
            chance = 1.0
            for happens, risk in zip(events, risks, strict=True):
                chance *= risk if happens else 1 - risk
            if chance:
                we_miss, they_catch, they_miss, we_catch = events
                total += chance * self._after(
                    number,
                    Tokens(white.interceptions + we_catch, white.miscommunications + we_miss),
                    Tokens(black.interceptions + they_catch, black.miscommunications + they_miss),
                )
        return total

    def _after_afresh(self, number: int, white: Tokens, black: Tokens) -> float:
        end = ending(self._variant, number, white, black)
        if end is None:
            caught = self.interception(number + 1) + self._leak
            return self.during(number + 1, white, black, self._misread, caught)
        return 0.5 if end == "tiebreak" else float(end.winner == "white")


_outlook = lru_cache(maxsize=16)(_Outlook)
