"""Chooses three clues that a teammate decodes and that the note sheet does not give away."""

from collections.abc import Collection
from itertools import combinations, islice
from random import Random

import numpy as np

from ....embeddings.arrays import Floats, Ints, Reals, softmax, top, unit
from ....embeddings.lexicon import Lexicon
from ....embeddings.meanings import Meanings
from ....engine.codes import CODES
from ....engine.referee import roots
from ...answers import EncryptAnswer
from ...clue_filter import ClueFilter
from ...code_odds import code_sums
from ...requests import BothTokens, EncryptRequest
from ...roles import AgentFailure
from ..literal import LiteralReader
from ..styles import Style
from .watch import Watch

_NEAREST = 250  # clues a keyword that get a first look
_STUDIED = 16  # of those, put to the whole interceptor
_JOINED = 7  # of those, tried in every combination
_PERSON = 0.6  # the weights of the two teammates
_LITERAL = 0.55
_DOUBT = 0.7  # A person sees links that the lexicon does not, and so is less sure than it.
_MATCHING = 25.0  # the sharpness of an interceptor who matches clues to each slot's earlier ones
_DECISIVE = 3.0  # An interceptor locks its likeliest code, however unsure it is.
_MATCHER_SHARE = 0.5
_LEAK = 0.25  # the cost of giving a keyword away, in interceptions for each round to come
_LEAK_A_STEP = 0.03  # a first guess at that, from the strength of the link
_CLEARER = 0.4  # One faint clue of three spoils a code, so the bar is above that of Codenames.
_FAINT = 0.25  # the cost of each step of strength below what a person would see
_RARITY = 0.05  # the cost of each tenfold step below everyday frequency
_EVERYDAY = 4.6
_WHIM = 0.01  # the noise that makes clues vary with the seed
_LAST_TOKEN = 2.0  # how much more a token weighs when it would end the game


class Cipher:
    """The encryptor's reckoning for one code.

    Four readers judge a clue: a person and a literal teammate, who hold the keywords, and an
    interceptor who matches clues and one who infers keywords, who hold the note sheet.
    """

    def __init__(self, lexicon: Lexicon, style: Style, request: EncryptRequest) -> None:
        self._lexicon, self._style, self._request = lexicon, style, request
        self._slots = np.array(request.code) - 1
        self._keywords = lexicon.meanings(request.keywords)
        self._strengths = lexicon.clue_strengths(self._keywords)
        self._literal = LiteralReader(lexicon, request.keywords, self._keywords)
        self._watch = Watch(lexicon, request.notes)
        self._means = _slot_means(lexicon, request, self._keywords)
        self._now, self._later = _secrecy(request, style)
        watchers = self._now * np.array([_MATCHER_SHARE, 1 - _MATCHER_SHARE])
        self._weights = np.array([_PERSON, _LITERAL, *-watchers])

    def encrypt(self, block: Collection[str], rng: Random) -> EncryptAnswer:
        lexicon, request = self._lexicon, self._request
        clues, costs = self._shortlist(ClueFilter(request.keywords, request.spent, block), rng)
        meanings, slots = lexicon.clue_meanings.take(clues), self._slots.repeat(_STUDIED)
        inferred, leaks = self._watch.study(meanings, self._keywords.vectors)
        fits = self._fits(clues, meanings, inferred)
        costs += self._later * leaks[np.arange(len(clues)), slots]
        alone = (self._merits(fits, slots) - costs).reshape(3, _STUDIED)
        kept = [part * _STUDIED + top(merits, _JOINED) for part, merits in enumerate(alone)]

        triples = np.stack(np.meshgrid(*kept, indexing="ij"), axis=-1).reshape(-1, 3)
        chances = softmax(code_sums(fits[:, triples]))[..., CODES.index(request.code)]
        for best in top(self._weights @ chances - costs[triples].sum(axis=1), len(triples)):
            words = [lexicon.clues[at] for at in clues[triples[best]]]
            if all(roots(a).isdisjoint(roots(b)) for a, b in combinations(words, 2)):
                return self._explain(words, chances[:, best])
        raise AgentFailure("unavailable", "the lexicon has no three legal clues left")

    def _shortlist(self, legal: ClueFilter, rng: Random) -> tuple[Ints, Reals]:
        """Legal clues for each digit of the code in turn, and what each costs in itself."""
        lexicon, size = self._lexicon, min(_NEAREST, len(self._lexicon.clues))
        near = np.concatenate([top(self._strengths[slot], size) for slot in self._slots])
        meanings, slots = lexicon.clue_meanings.take(near), self._slots.repeat(size)
        strengths = self._strengths[slots, near]
        costs = _FAINT * np.maximum(self._style.visible + _CLEARER - strengths, 0)
        costs += _RARITY * np.maximum(_EVERYDAY - lexicon.clue_frequencies[near], 0)
        costs = costs - _WHIM * np.random.default_rng(rng.getrandbits(64)).gumbel(size=len(near))
        merits = self._merits(self._fits(near, meanings, self._watch.glance(meanings)), slots)
        merits -= costs + self._later * _LEAK_A_STEP * strengths
        chosen = []
        for part in range(3):
            order = part * size + top(merits[part * size : (part + 1) * size], size)
            allowed = list(
                islice((at for at in order if legal.allows(lexicon.clues[near[at]])), _STUDIED)
            )
            if not allowed:  # Every near clue is spent or blocked.
                further = top(self._strengths[self._slots[part]], len(lexicon.clues))
                spare = legal.first(lexicon.clues[at] for at in further)
                legal.spend(spare)
                near[order[0]], allowed = lexicon.clues.index(spare), [order[0]]
            chosen.append(np.resize(allowed, _STUDIED))
        return near[np.concatenate(chosen)], costs[np.concatenate(chosen)]

    def _fits(self, clues: Ints, meanings: Meanings, inferred: Floats) -> Floats:
        """By reader, clue and slot."""
        person = self._strengths[:, clues].T
        literal = self._literal.strengths(clues, person.T).T
        matched = _MATCHING * meanings.plain @ self._means.T
        return np.array([_DOUBT * person, literal, matched, _DECISIVE * inferred])

    def _merits(self, fits: Floats, slots: Ints) -> Reals:
        """Each clue taken alone. An interceptor needs all three, so one counts for less."""
        weights = np.where(self._weights > 0, self._weights, self._weights / 2)
        return np.asarray(weights @ softmax(fits)[:, np.arange(len(slots)), slots])

    def _explain(self, clues: list[str], chances: Floats) -> EncryptAnswer:
        keywords = [self._request.keywords[slot].upper() for slot in self._slots]
        links = ", ".join(
            f"'{clue}' for {word}" for clue, word in zip(clues, keywords, strict=True)
        )
        decoded, intercepted = float(chances[0]), float(chances[3]) if self._now else 0.0
        return EncryptAnswer(
            clues=tuple(clues),
            p_decoded=round(decoded, 3),
            p_intercepted=round(intercepted, 3),
            why=f"It gave {links}.",
            unknown=self._lexicon.unknown((), self._request.keywords),
        )


def _slot_means(lexicon: Lexicon, request: EncryptRequest, keywords: Meanings) -> Floats:
    means = np.zeros_like(keywords.plain)
    for slot, clues in enumerate(request.notes):
        if clues:
            means[slot] = unit(lexicon.meanings_of_clues(clues).plain.sum(axis=0))
    return means


def _secrecy(request: EncryptRequest, style: Style) -> tuple[float, float]:
    """What an interception now, and a leak for later, cost against a miscommunication."""
    tokens, number = request.tokens or BothTokens(), request.round or len(request.history) + 1
    secrecy = style.secrecy
    if not request.facts.tokens_add_up:  # There, either token brings the same end.
        caught, fumbled = tokens.opponent.interceptions, tokens.own.miscommunications
        secrecy *= _LAST_TOKEN ** (bool(caught) - bool(fumbled))
    watched = number >= request.facts.first_intercepted_round
    # A team that is about to win by its own interceptions has fewer rounds to guard.
    to_come = min(request.facts.rounds - number, 2 if tokens.own.interceptions else 3)
    return secrecy * watched, secrecy * _LEAK * max(to_come, 0)
