"""How an encryptor expects the other team to read its clues, in this round and the next."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from ....embeddings.arrays import Floats, Ints
from ...requests import EncryptRequest
from .note_sheet import NoteSheet, posteriors, suspects_of
from .player import Player

_SUSPECTS = 800  # the likeliest keywords, which stand for all
_CHOSEN_SHARE = 0.3  # A later encryptor will choose among about this share of its clues.


class Rivals:
    """They match a clue to each slot's earlier ones, and they work out keywords from those."""

    def __init__(self, player: Player, request: EncryptRequest, clues: Sequence[str]) -> None:
        listener, self._settings = player.listener, player.settings
        self._sheet = sheet = NoteSheet(listener, request.notes)
        suspects = suspects_of(listener, most=_SUSPECTS)
        # Every table is asked of the same texts, which the listener then reads only once.
        texts = [*sheet.clues, *clues]
        old, new = slice(len(sheet.clues)), slice(len(sheet.clues), None)

        likeness = listener.strengths(texts, texts)[new]
        self._themes, self._likeness = sheet.means(likeness[:, old].T).T, likeness[:, new]

        suspected, true = (
            self._settings.rival_sharpness * listener.keyword_strengths(texts, words)
            for words in (suspects.words, request.keywords)
        )
        # Each true keyword is one more suspect, for its own slot alone.
        true_logits = sheet.totals(true[old]) + self._settings.rival_insight
        true_logits[~np.eye(4, dtype=bool)] = -np.inf
        logits = [sheet.keyword_logits(suspects, suspected[old]), true_logits]
        self._chances = posteriors(np.hstack(logits))
        self._likelihoods = np.exp(np.hstack([suspected[new], true[new]]))

    def fits(self) -> Floats:
        """Each clue's log odds for each slot."""
        fits = self._fits(self._likelihoods @ self._chances.T, self._themes)
        return np.asarray(fits + self._settings.rival_empty_slot * (self._sheet.counts == 0))

    def leaks(self, slots: Ints) -> Floats:
        """What each clue, once filed under its slot, would do to the clues of later rounds.

        Those are taken to come from the same choice. It is bad that the slot would attract even its
        own best-hidden clues, as it does once its keyword is pinned down or its theme is plain. It
        is good that it would attract some clues of the other slots.
        """
        # In these tables a row is the clue that is filed now, and a column is a later one.
        beliefs = self._likelihoods * self._chances[slots]
        beliefs /= beliefs.sum(axis=1, keepdims=True)
        counts = self._sheet.counts[slots, None]
        themes = (self._likeness.T + counts * self._themes.T[slots]) / (counts + 1)
        pulls = self._fits(beliefs @ self._likelihoods.T, np.asarray(themes, np.float32))
        leaks = np.zeros(len(slots), np.float32)
        for slot in np.unique(slots):
            own = slots == slot
            hidden, decoys = _lowest(pulls[own][:, own]), -_lowest(-pulls[own][:, ~own])
            leaks[own] = hidden - self._settings.decoy_worth * decoys
        return leaks

    def _fits(self, likelihoods: Floats, themes: Floats) -> Floats:
        inferred = self._settings.rival_inference * np.log(likelihoods)
        return np.asarray(inferred + self._settings.rival_theme * themes)


def _lowest(table: Floats) -> Floats:
    """The mean of each row's lowest values."""
    return np.asarray(np.sort(table)[:, : ceil(_CHOSEN_SHARE * table.shape[1])].mean(axis=1))
