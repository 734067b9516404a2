"""Chooses three clues that a teammate decodes and that the note sheet does not give away."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from random import Random

import numpy as np

from ....embeddings.arrays import Floats, Reals, softmax, top
from ....engine.codes import CODES
from ....engine.messages import say
from ....engine.referee import roots
from ...answers import EncryptAnswer
from ...code_odds import code_sums
from ...requests import EncryptRequest
from ...roles import AgentFailure
from .candidates import Candidates, candidates_for
from .codebreaking import pairings
from .player import Player
from .rivals import Rivals
from .stakes import stakes_of

_JOINED = 7  # clues a keyword that are tried in every combination
_SHARE_OF_A_CODE = 0.4  # An interception needs all three clues, so one alone counts for less.


def encrypt(player: Player, request: EncryptRequest, rng: Random) -> EncryptAnswer:
    stakes = stakes_of(request, player.settings)
    secrecy = player.style.secrecy * player.skill.wariness
    options = candidates_for(player, request, rng)
    rivals = Rivals(player, request, options.clues)
    leaks = rivals.leaks(options.slots)
    costs = options.costs + secrecy * stakes.leak * player.settings.leak_cost * leaks

    # The two readers, and what it is worth that each gets the code.
    fits = np.array([options.teammate_fits, rivals.fits()])
    worth = np.array([stakes.misread, -secrecy * stakes.interception])

    rightly_placed = softmax(fits)[:, np.arange(len(costs)), options.slots]
    merits = (worth * [1, _SHARE_OF_A_CODE]) @ rightly_placed - costs
    shortlists = (_best_legal(options, digit - 1, merits) for digit in request.code)
    triples = np.array([*product(*shortlists)])
    chances: Floats = softmax(code_sums(fits[:, triples]))[..., CODES.index(request.code)]

    for best in top(worth @ chances - costs[triples].sum(axis=1), len(triples)):
        clues = tuple(options.clues[at] for at in triples[best])
        each = [roots(clue, request.language) for clue in clues]
        if all(a.isdisjoint(b) for a, b in combinations(each, 2)):
            decoded, intercepted = chances[:, best].tolist()
            unknown = player.listener.unknown((), request.keywords)
            blind = any(request.keywords[digit - 1] in (unknown or ()) for digit in request.code)
            return EncryptAnswer(
                clues=clues,
                p_decoded=None if blind else round(decoded, 3),
                p_intercepted=round(intercepted, 3) if stakes.interception else 0,
                why=say("It gave {pairs,}.", pairs=pairings(clues, request.code, request.keywords)),
                unknown=unknown,
            )
    raise AgentFailure("unavailable", "the lexicon has no three legal clues left")


def _best_legal(options: Candidates, slot: int, merits: Reals) -> Iterator[int]:
    ranked = (at for at in top(merits, len(merits)).tolist() if options.slots[at] == slot)
    return islice((at for at in ranked if options.is_legal(options.clues[at])), _JOINED)
