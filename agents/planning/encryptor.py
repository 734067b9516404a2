"""Chooses three clues that a teammate decodes and that the note sheet does not give away."""

from collections.abc import Collection
from itertools import chain, islice
from random import Random

import numpy as np

from ...embeddings.arrays import Floats, softmax, top, unit
from ...embeddings.lexicon import Lexicon
from ...embeddings.meanings import Meanings
from ...engine.codes import CODES
from ...engine.referee import roots
from ...engine.setups import ROUNDS
from ..answers import EncryptAnswer
from ..clue_filter import ClueFilter
from ..code_odds import SLOTS
from ..requests import BothTokens, EncryptRequest
from ..roles import AgentFailure
from .codebreaking import DECODING, Watch
from .listener import LITERAL_SHARPNESS
from .styles import Style

_NEAREST = 160  # clues a keyword that get a first look
_STUDIED = 14  # of those, put to the interceptor
_JOINED = 6  # of those, tried in every combination
_LITERAL_SHARE = 0.5
_TEAMMATE = 0.7  # A teammate's doubt is wider than the lexicon's own, since they differ from it.
_MATCHING = 12.0  # the sharpness of an interceptor who matches clues to each slot's earlier ones
_LEAK = 0.05  # the cost of a clue that names its keyword outright, for each round to come
_WHIM = 0.015
_LAST_TOKEN = 2.0


def encrypt(
    lexicon: Lexicon, style: Style, block: Collection[str], request: EncryptRequest, rng: Random
) -> EncryptAnswer:
    slots = np.array(request.code) - 1
    keywords = lexicon.meanings(request.keywords)
    strengths = lexicon.clue_strengths(keywords)
    means = _slot_means(lexicon, request, keywords)
    now, later = _secrecy(request, style)
    legal = ClueFilter(request.keywords, request.spent, block)
    whims = np.random.default_rng(rng.getrandbits(64))

    def readings(clues: np.ndarray) -> tuple[Floats, Floats, Floats]:
        """Each clue's fit with each slot: for a person, a literal teammate and a matcher."""
        plain = lexicon.clue_meanings.plain[clues]
        person = _TEAMMATE * DECODING * strengths[:, clues].T
        return (
            person,
            _TEAMMATE * LITERAL_SHARPNESS * plain @ keywords.plain.T,
            _MATCHING * plain @ means.T,
        )

    studied, costs = [], []
    for slot in slots:
        near = top(strengths[slot], _NEAREST)
        person, literal, matcher = (softmax(fits)[:, slot] for fits in readings(near))
        cost = 0.15 * np.maximum(style.visible + 1 - strengths[slot, near], 0)
        cost += 0.04 * np.maximum(3.3 - lexicon.clue_frequencies[near], 0) - _WHIM * whims.gumbel(
            size=len(near)
        )
        understood = (1 - _LITERAL_SHARE) * person + _LITERAL_SHARE * literal
        order = top(understood - 0.5 * (now + 0.1) * matcher - cost, len(near))
        allowed = (at for at in order if legal.allows(lexicon.clues[near[at]]))
        if chosen := list(islice(allowed, _STUDIED)):
            studied.append(np.resize(near[chosen], _STUDIED))
            costs.append(np.resize(cost[chosen], _STUDIED))
        else:
            spare = legal.first(
                lexicon.clues[at] for at in top(strengths[slot], len(lexicon.clues))
            )
            legal.spend(spare)
            studied.append(np.full(_STUDIED, lexicon.clues.index(spare)))
            costs.append(np.zeros(_STUDIED))

    clues, cost = np.concatenate(studied), np.concatenate(costs)
    meanings = lexicon.meanings([lexicon.clues[at] for at in clues])
    watch, rows, homes = (
        Watch(lexicon, request.notes),
        np.arange(len(clues)),
        slots.repeat(_STUDIED),
    )
    fits = np.array([*readings(clues), watch.fits(meanings)])
    # A clue that is typical of its keyword will resemble the clues still to come.
    cost += later * np.maximum(meanings.cosines(keywords)[rows, homes] - 0.3, 0) / 0.4
    weights = np.array([1 - _LITERAL_SHARE, _LITERAL_SHARE, -now / 2, -now / 2])
    alone = (
        np.where(weights > 0, weights, weights / 2) @ softmax(fits)[:, rows, homes] - cost
    ).reshape(3, -1)
    kept = np.array([part * _STUDIED + top(scores, _JOINED) for part, scores in enumerate(alone)])

    triples = np.stack(np.meshgrid(*kept, indexing="ij"), axis=-1).reshape(-1, 3)
    sums = sum(fits[:, triples[:, part]][..., SLOTS[:, part]] for part in range(3))
    chances = softmax(np.asarray(sums))[..., CODES.index(request.code)]
    for best in top(weights @ chances - cost[triples].sum(axis=1), len(triples)):
        words = [lexicon.clues[at] for at in clues[triples[best]]]
        if len(set(chain(*map(roots, words)))) == sum(len(roots(word)) for word in words):
            break
    else:
        raise AgentFailure("unavailable", "the lexicon has no three legal clues left")
    decoded, intercepted = float(chances[0, best]), float(chances[3, best]) if now else 0.0
    links = ", ".join(
        f"'{w}' for {request.keywords[s].upper()}" for w, s in zip(words, slots, strict=True)
    )
    return EncryptAnswer(
        clues=tuple(words),
        p_decoded=round(decoded, 3),
        p_intercepted=round(intercepted, 3),
        why=f"{links}: {decoded:.0%} to be decoded, {intercepted:.0%} to be intercepted.",
        unknown=lexicon.unknown(request.keywords),
    )


def _slot_means(lexicon: Lexicon, request: EncryptRequest, keywords: Meanings) -> Floats:
    means = np.zeros_like(keywords.plain)
    for slot, clues in enumerate(request.notes):
        if clues:
            means[slot] = unit(lexicon.meanings(clues).plain.sum(axis=0))
    return means


def _secrecy(request: EncryptRequest, style: Style) -> tuple[float, float]:
    """What an interception now, and a leak for later, cost against a miscommunication."""
    tokens, number = request.tokens or BothTokens(), request.round or len(request.history) + 1
    secrecy = style.secrecy
    if request.variant != "three-player":  # There, either token brings the same end.
        secrecy *= _LAST_TOKEN ** (
            bool(tokens.opponent.interceptions) - bool(tokens.own.miscommunications)
        )
    watched = number > 1 or request.variant == "benchmark"
    # A team that is about to win by its own interceptions has fewer rounds to guard.
    to_come = min(ROUNDS[request.variant] - number, 2 if tokens.own.interceptions else 3)
    return secrecy * watched, secrecy * _LEAK * max(to_come, 0)
