"""How an encryptor expects the other team to read its clues, in this round and the next."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from ....embeddings.arrays import Floats, Ints
from ...requests import EncryptRequest
from .note_sheet import NoteSheet, posteriors, suspects_of
from .player import Player

_SUSPECTS = 1400  # the likeliest keywords, which stand for all
_CHOSEN_SHARE = 0.3  # A later encryptor will choose among about this share of its clues.


class Rivals:
    """They match a clue to each slot's earlier ones, and they work out keywords from those."""

    def __init__(self, player: Player, request: EncryptRequest, clues: Sequence[str]) -> None:
        listener, self._settings = player.listener, player.settings
        self._listener, self._clues = listener, clues
        self._sheet = sheet = NoteSheet(listener, request.notes)
        suspects, texts = suspects_of(listener, most=_SUSPECTS), [*sheet.clues, *clues]
        table = np.hstack(
            [
                listener.keyword_strengths(texts, words)
                for words in (suspects.words, request.keywords)
            ]
        )
        table *= self._settings.rival_sharpness
        earlier, new = np.split(table, [len(sheet.clues)])
        self._themes = sheet.themes(clues)
        self._likelihoods = np.exp(new)
        # The last four columns are the true keywords. Each is a suspect for its own slot alone.
        true_logits = sheet.totals(earlier[:, -4:]) + self._settings.rival_insight
        logits = [
            sheet.keyword_logits(suspects, earlier[:, :-4]),
            np.where(np.eye(4, dtype=bool), true_logits, -np.inf),
        ]
        self._chances = posteriors(np.hstack(logits))

    def fits(self) -> Floats:
        """Each clue's log odds for each slot."""
        fits = self._fits(self._likelihoods @ self._chances.T, self._themes)
        return np.asarray(fits + self._settings.rival_empty_slot * (self._sheet.counts == 0))

    def leaks(self, slots: Ints) -> Floats:
        """What each clue, once filed under its slot, would do to the clues of later rounds.

        Those are taken to come from the same choice. It is bad that the slot would attract its own
        best-hidden clues, as it does once its keyword is pinned down or its theme is plain. It is
        good that it would attract some clues of the other slots.
        """
        beliefs = self._likelihoods * self._chances[slots]
        beliefs /= beliefs.sum(axis=1, keepdims=True)
        likeness = self._listener.strengths(self._clues, self._clues).T
        counts = self._sheet.counts[slots, None]
        themes = np.asarray((likeness + counts * self._themes.T[slots]) / (counts + 1), np.float32)
        pulls = self._fits(beliefs @ self._likelihoods.T, themes)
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
