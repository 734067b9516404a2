"""How an encryptor expects the other team to read its clues, in this round and the next."""

from collections.abc import Sequence

import numpy as np

from ....embeddings.arrays import Floats, Ints, softmax
from ...requests import EncryptRequest
from .note_sheet import NoteSheet, posteriors, suspects_of
from .player import Player

_SUSPECTS = 1400  # the likeliest keywords, which stand for all


class Rivals:
    """They match a clue to each slot's earlier ones, and they work out keywords from those."""

    def __init__(self, player: Player, request: EncryptRequest, clues: Sequence[str]) -> None:
        listener, self._settings, self._clues = player.listener, player.settings, clues
        self._sheet = sheet = NoteSheet(listener, request.notes)
        suspects, texts = suspects_of(listener, most=_SUSPECTS), [*sheet.clues, *clues]
        table = np.hstack(
            [
                listener.keyword_strengths(texts, words)
                for words in (suspects.words, request.keywords)
            ]
        )
        table *= self._settings.keyword_sharpness
        earlier, new = np.split(table, [len(sheet.clues)])
        self._likelihoods = np.exp(new)
        # The last four columns are the true keywords. Each is a suspect for its own slot alone.
        true_logits = sheet.totals(earlier[:, -4:]) + self._settings.rival_insight
        logits = [
            sheet.keyword_logits(suspects, earlier[:, :-4]),
            np.where(np.eye(4, dtype=bool), true_logits, -np.inf),
        ]
        self._chances = posteriors(np.hstack(logits))
        self._usual_likelihoods = self._likelihoods[:, :-4] @ softmax(suspects.priors)

    def fits(self) -> Floats:
        """Each clue's log odds for each slot."""
        settings = self._settings
        fits = settings.rival_inference * np.log(self._likelihoods @ self._chances.T)
        fits += settings.rival_theme * self._sheet.themes(self._clues)
        return np.asarray(fits + settings.rival_empty_slot * self._sheet.empty)

    def leaks(self, slot: int, rows: Ints) -> Floats:
        """After each of these clues for a slot, the log odds of matching another of them to it.

        They are low while the slot's whole history still fits many keywords.
        """
        likelihoods = self._likelihoods[rows]
        beliefs = likelihoods * self._chances[slot]
        beliefs /= beliefs.sum(axis=1, keepdims=True)
        matches = np.log(beliefs @ likelihoods.T / self._usual_likelihoods[rows])
        # The next encryptor will choose among the clues that match least.
        return np.asarray(np.sort(matches)[:, : (len(rows) + 1) // 2].mean(axis=1))
