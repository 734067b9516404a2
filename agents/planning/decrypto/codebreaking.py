"""The decoder and the interceptor: chances over the 24 codes, and a guess with its reasons."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ....embeddings.arrays import Floats, softmax, top
from ....engine.actions import Code
from ....engine.codes import CODES, format_code
from ....engine.messages import say
from ...answers import Beliefs, CodeAnswer, KeywordsAnswer, Scored, ScoredCode, Tell
from ...chances import percent
from ...code_odds import code_sums, log_odds
from ...requests import DecodeRequest, InterceptRequest, KeywordsRequest
from .note_sheet import NoteSheet, posteriors, suspects_of
from .player import Player, Skill

_BELIEFS_SHOWN = 5
_LONGEST_SHOT = 0.1  # of the best chance: a hunch is never wilder than this


def decode(player: Player, request: DecodeRequest, rng: Random) -> CodeAnswer:
    listener, settings = player.listener, player.settings
    clues, keywords = request.clues, request.keywords
    themes = NoteSheet(listener, _recalled(request.notes, player.skill)).themes(clues)
    fits = _keyword_fits(player, clues, keywords) + settings.decode_theme * themes
    # Its earlier clues are all that is known of a keyword that the listener cannot read.
    unread = np.isin(keywords, listener.unknown((), keywords) or ())
    fits[:, unread] += themes[:, unread]
    guess, ranking = _guess(fits, player.skill, rng)
    return CodeAnswer(
        code=guess.code,
        ranking=ranking,
        why=say("It took {pairs,}.", pairs=pairings(clues, guess.code, keywords)),
        unknown=listener.unknown(clues, keywords),
    )


def intercept(player: Player, request: InterceptRequest, rng: Random) -> CodeAnswer:
    settings, clues = player.settings, request.clues
    inference = _Inference(player, request, clues)
    sheet = inference.sheet
    fits = settings.intercept_inference * inference.fits()
    fits += settings.intercept_theme * sheet.themes(clues)
    fits += settings.intercept_empty_slot * (sheet.counts == 0)
    guess, ranking = _guess(fits, player.skill, rng)
    tells = []
    for clue, slot in zip(clues, guess.code, strict=True):
        likeness, earlier = sheet.likest(clue, slot - 1)
        if likeness > settings.telling_likeness:
            tells.append(Tell(clue=clue, slot=slot, earlier=earlier))
    why = say(
        "The note sheet gives {code} a chance of {chance%}.",
        code=format_code(guess.code),
        chance=percent(guess.p),
    )
    return CodeAnswer(
        code=guess.code,
        ranking=ranking,
        beliefs=inference.beliefs(),
        tells=tuple(tells),
        why=why if guess.p == ranking[0].p else say("It played a hunch.") + f" {why}",
        unknown=player.listener.unknown(clues),
    )


def guess_keywords(player: Player, request: KeywordsRequest) -> KeywordsAnswer:
    beliefs = _Inference(player, request).beliefs()
    guesses = [""] * 4
    for slot in sorted(range(4), key=lambda slot: -(beliefs[slot][0].p or 0)):
        guesses[slot] = next((s.word for s in beliefs[slot] if s.word not in guesses), "")
    a, b, c, d = (
        say("{word} from {clues}", word=guess.upper(), clues=", ".join(clues))
        if clues
        else say("{word} from no clue", word=guess.upper())
        for guess, clues in zip(guesses, _recalled(request.notes, player.skill), strict=True)
    )
    why = say("{a*}; {b*}; {c*}; {d*}.", a=a, b=b, c=c, d=d)
    return KeywordsAnswer(keywords=tuple(guesses), beliefs=beliefs, why=why)


def pairings(clues: Sequence[str], code: Code, keywords: Sequence[str]) -> str:
    pairs = zip(clues, code, strict=True)
    return ", ".join(
        say("'{clue}' for {keyword}", clue=clue, keyword=keywords[digit - 1].upper())
        for clue, digit in pairs
    )


class _Inference:
    """For each slot, the chance of each possible keyword, and from those the fit of new clues."""

    def __init__(
        self, player: Player, request: InterceptRequest | KeywordsRequest, new: Sequence[str] = ()
    ) -> None:
        self.sheet = NoteSheet(player.listener, _recalled(request.notes, player.skill))
        self._suspects = suspects = suspects_of(player.listener, request.deck)
        table = player.listener.keyword_strengths([*self.sheet.clues, *new], suspects.words)
        table *= player.settings.keyword_sharpness
        earlier, self._new = np.split(table, [len(self.sheet.clues)])
        self._chances = posteriors(self.sheet.keyword_logits(suspects, earlier))

    def fits(self) -> Floats:
        """The log likelihood of each new clue (a row) in each slot."""
        return np.asarray(np.log(np.exp(self._new) @ self._chances.T))

    def beliefs(self) -> Beliefs:
        words = self._suspects.words
        return tuple(
            tuple(
                Scored(word=words[at], p=round(float(row[at]), 4))
                for at in top(row, _BELIEFS_SHOWN)
            )
            for row in self._chances
        )


def _keyword_fits(player: Player, clues: Sequence[str], keywords: Sequence[str]) -> Floats:
    """Each clue's log odds for each of the team's own keywords."""
    listener, settings = player.listener, player.settings
    seen, seen_in_reverse = listener.seen(clues, keywords), listener.seen(keywords, clues).T
    # The log of how many clues fit each keyword, with common words counting for more.
    breadths = np.log(np.exp(listener.clue_strengths(keywords) + listener.clue_frequencies).sum(1))
    fits = settings.decode_strength * listener.strengths(clues, keywords)
    fits += settings.decode_likelihood * listener.keyword_strengths(clues, keywords)
    fits += settings.decode_seen * (log_odds(seen) + log_odds(seen_in_reverse)) / 2
    fits -= settings.decode_breadth * np.outer([*map(listener.knows, clues)], breadths)
    return np.asarray(fits)


def _recalled(notes: Sequence[Sequence[str]], skill: Skill) -> Sequence[Sequence[str]]:
    return notes if skill.remembered is None else [clues[-skill.remembered :] for clues in notes]


def _guess(fits: Floats, skill: Skill, rng: Random) -> tuple[ScoredCode, tuple[ScoredCode, ...]]:
    """The code that is played, and all the codes with the likeliest first."""
    chances = softmax((skill.focus or 1) * code_sums(fits))
    ranking = tuple(
        ScoredCode(code=CODES[at], p=round(float(chances[at]), 5)) for at in top(chances, 24)
    )
    if skill.focus is None:
        return ranking[0], ranking
    likely = [scored for scored in ranking if scored.p >= _LONGEST_SHOT * ranking[0].p]
    return rng.choices(likely, [scored.p for scored in likely])[0], ranking
