"""The clues that an encryptor considers: fair for their keyword, and for no other."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, tee
from random import Random

import numpy as np

from ....embeddings.arrays import Floats, Ints, top
from ....engine.referee import judge_decrypto_clue
from ....engine.text import tokens
from ...clue_filter import ClueFilter
from ...code_odds import log_odds
from ...requests import EncryptRequest, PartnerRecord
from ...roles import AgentFailure
from .player import Player
from .settings import DecryptoSettings

_JUDGED = 85  # clues a keyword that are put to the judge
_KEPT = 30  # of those, the ones that are tried on the rivals
_SPARES = 3  # legal clues that are always kept, so that three different ones can be found
_STYLE_SHARE = 0.5  # The bar is higher than in Codenames, so a style moves it less.
_FIRST_IMPRESSION = 2  # codes that a new partner is credited with


@dataclass(frozen=True)
class Candidates:
    """The clues for the code's first digit, then for its second and its third."""

    clues: Sequence[str]
    slots: Ints  # from 0
    teammate_fits: Floats  # each clue's log odds for each slot, to one who holds the keywords
    costs: Floats  # in tokens, whatever the other two clues are
    is_legal: Callable[[str], bool]  # The check is slow, so `clues` may hold illegal ones.


def candidates_for(player: Player, request: EncryptRequest, rng: Random) -> Candidates:
    listener, settings, keywords = player.listener, player.settings, request.keywords
    words = _Vocabulary(player, request)
    all_strengths = np.hstack(
        [listener.clue_strengths(keywords), listener.phrase_strengths(keywords)]
    )
    # Common words fit more keywords than rare ones, so they give less away.
    pulls = settings.common_pull * np.minimum(words.frequencies, settings.everyday_frequency + 1)
    nearest = [words.nearest(all_strengths[digit - 1] + pulls) for digit in request.code]
    places = np.concatenate(nearest)
    slots = np.repeat(np.array(request.code) - 1, [*map(len, nearest)])
    clues, rows = [words[at] for at in places], np.arange(len(places))

    strengths, seen = all_strengths[:, places].T, listener.seen(clues, keywords)
    fits = teammate_fits(settings, strengths, seen)
    costs = _link_costs(player, request, seen, slots)
    rarities = np.maximum(settings.everyday_frequency - words.frequencies[places], 0)
    costs += settings.rarity_cost * rarities
    costs -= player.skill.obviousness * strengths[rows, slots]
    costs -= settings.whim * np.random.default_rng(rng.getrandbits(64)).gumbel(size=len(rows))

    # The strongest links tend to give most away, so they are the first to be dropped.
    promise = -costs - settings.giveaway * player.skill.wariness * strengths[rows, slots]
    parts = (np.flatnonzero(slots == digit - 1) for digit in request.code)
    kept = np.concatenate([np.union1d(p[:_SPARES], p[top(promise[p], _KEPT)]) for p in parts])
    clues = [clues[at] for at in kept]
    return Candidates(clues, slots[kept], fits[kept], costs[kept], words.is_legal)


def teammate_fits(settings: DecryptoSettings, strengths: Floats, seen: Floats) -> Floats:
    fits = settings.teammate_strength * strengths + settings.teammate_seen * log_odds(seen)
    return np.asarray(fits)


def _link_costs(player: Player, request: EncryptRequest, seen: Floats, slots: Ints) -> Floats:
    """For a link that may be missed, and for one that may be seen in another keyword."""
    settings, meant = player.settings, np.arange(4) == slots[:, None]
    own, crossed = seen[meant], np.where(meant, 0, seen).max(axis=1)
    unfairness = np.maximum(_fair_link(player, request) - own, 0)
    unfairness += np.maximum(crossed - settings.crossed_link, 0)
    return np.asarray(settings.doubt_cost * (1 - own) + settings.unfair_cost * unfairness)


def _fair_link(player: Player, request: EncryptRequest) -> float:
    """The bar rises with the share of its codes that this partner has misread."""
    record = PartnerRecord.of(past.decoded == past.code for past in request.history if past.decoded)
    record += request.partner or PartnerRecord()
    misread = record.wrong / (record.right + record.wrong + _FIRST_IMPRESSION)
    plainer = (
        player.settings.plainer_after_misses * misread + _STYLE_SHARE * player.style.plainer_links
    )
    return player.settings.fair_link + plainer


class _Vocabulary:
    """The listener's single words, and then its phrases."""

    def __init__(self, player: Player, request: EncryptRequest) -> None:
        self._words, self._phrases = player.listener.clues, player.listener.phrases
        self._keywords, self._spent = request.keywords, request.spent
        self._language = request.language
        self._taken = {*map(str.lower, request.spent), *player.block}
        self._filter = ClueFilter(request.keywords, request.spent, player.block, request.language)
        familiar = np.full(len(self._phrases), player.settings.phrase_frequency, np.float32)
        self.frequencies = np.concatenate([player.listener.clue_frequencies, familiar])

    def __getitem__(self, at: int) -> str:
        return self._words[at] if at < len(self._words) else self._phrases[at - len(self._words)]

    def nearest(self, scores: Floats) -> Ints:
        """The places of the highest scores that are not spent. The first few are surely legal."""
        order, again = tee(_best_first(scores))
        spares = (at for at in order if self.is_legal(self[at]))
        if not (best := list(islice(spares, _SPARES))):
            raise AgentFailure("unavailable", "the lexicon has no legal clue left")
        others = (at for at in again if self[at].lower() not in self._taken)
        return np.array([*dict.fromkeys([*best, *islice(others, _JUDGED)])])

    def is_legal(self, clue: str) -> bool:
        if not self._filter.allows(clue):
            return False
        return clue.isalpha() or (
            all(map(self._filter.allows, tokens(clue)))
            and judge_decrypto_clue(
                clue, self._keywords, used=self._spent, language=self._language
            ).legal
        )


def _best_first(scores: Floats) -> Iterator[int]:
    """The whole list is sorted only for a caller who gets past its head."""
    head = top(scores, 2 * _JUDGED).tolist()
    yield from head
    yield from (at for at in top(scores, len(scores)).tolist() if at not in head)
