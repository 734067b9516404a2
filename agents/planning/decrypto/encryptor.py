"""Chooses three clues that a teammate decodes and that the note sheet does not give away."""

from itertools import combinations, islice, product
from random import Random

import numpy as np

from ....embeddings.arrays import Floats, softmax, top
from ....engine.codes import CODES
from ....engine.referee import roots
from ...answers import EncryptAnswer
from ...code_odds import code_sums
from ...requests import EncryptRequest
from ...roles import AgentFailure
from .candidates import candidates_for
from .codebreaking import pairings
from .player import Player
from .rivals import Rivals
from .stakes import stakes_of

_JOINED = 7  # clues a keyword that are tried in every combination
_SHARE_OF_A_CODE = 0.4  # An interception needs all three clues, so one alone counts for less.


def encrypt(player: Player, request: EncryptRequest, rng: Random) -> EncryptAnswer:
    stakes, secrecy = stakes_of(request, player.settings), player.style.secrecy
    secrecy *= player.skill.wariness
    options = candidates_for(player, request, rng)
    rivals = Rivals(player, request, options.clues)
    parts = [np.flatnonzero(options.slots == digit - 1) for digit in request.code]
    costs = options.costs + secrecy * stakes.leak * player.settings.leak_cost * rivals.leaks(
        options.slots
    )

    fits = np.array([options.teammate_fits, rivals.fits()])
    worth = np.array([stakes.misread, -secrecy * stakes.interception])  # of each reader's success
    placed = softmax(fits)[:, np.arange(len(costs)), options.slots]
    alone = (worth * [1, _SHARE_OF_A_CODE]) @ placed - costs
    ranked = (part[top(alone[part], len(part))] for part in parts)
    legal = ((at for at in part if options.is_legal(options.clues[at])) for part in ranked)
    triples = np.array([*product(*(islice(each, _JOINED) for each in legal))])
    chances: Floats = softmax(code_sums(fits[:, triples]))[..., CODES.index(request.code)]

    for best in top(worth @ chances - costs[triples].sum(axis=1), len(triples)):
        clues = tuple(options.clues[at] for at in triples[best])
        if all(roots(a).isdisjoint(roots(b)) for a, b in combinations(clues, 2)):
            decoded, intercepted = chances[:, best].tolist()
            return EncryptAnswer(
                clues=clues,
                p_decoded=round(decoded, 3),
                p_intercepted=round(intercepted, 3) if stakes.interception else 0,
                why=f"It gave {pairings(clues, request.code, request.keywords)}.",
                unknown=player.listener.unknown((), request.keywords),
            )
    raise AgentFailure("unavailable", "the lexicon has no three legal clues left")
