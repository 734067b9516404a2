"""The decoder and the interceptor: posteriors over the 24 codes."""

from ....embeddings.arrays import Floats, softmax, top
from ....embeddings.lexicon import Lean, Lexicon
from ....engine.codes import CODES, format_code
from ...answers import Beliefs, CodeAnswer, KeywordsAnswer, Scored, ScoredCode, Tell
from ...chances import percent
from ...code_odds import code_sums
from ...requests import DecodeRequest, InterceptRequest, KeywordsRequest
from .watch import Watch

# A Decrypto clue means one word, and often by a minor sense, so the lists count for more.
_DECODING = Lean(cosine=0.85, plain=0.85, reach=2.0)
_ECHO = 0.05  # the weight of a clue's likeness to a slot's earlier ones: people vary their clues
_SHOWN = 5


def decode(lexicon: Lexicon, request: DecodeRequest) -> CodeAnswer:
    keywords = lexicon.meanings(request.keywords)
    fits = lexicon.strengths_among(request.clues, keywords, _DECODING)
    for slot, earlier in enumerate(request.notes):
        if earlier:  # They are all that is known of a keyword that the lexicon cannot read.
            echo = lexicon.strengths(request.clues, earlier).max(axis=1)
            fits[:, slot] += (_ECHO if keywords.known[slot] else 1) * echo
    ranking = _ranking(fits)
    pairs = zip(request.clues, ranking[0].code, strict=True)
    links = ", ".join(
        f"'{clue}' for {request.keywords[digit - 1].upper()}" for clue, digit in pairs
    )
    return CodeAnswer(
        code=ranking[0].code,
        ranking=ranking,
        why=f"It took {links}.",
        unknown=lexicon.unknown(request.clues, request.keywords),
    )


def intercept(lexicon: Lexicon, request: InterceptRequest) -> CodeAnswer:
    watch = Watch(lexicon, request.notes, request.deck)
    ranking = _ranking(watch.fits(lexicon.meanings_of_clues(request.clues)))
    code, tells = ranking[0].code, []
    for clue, slot in zip(request.clues, code, strict=True):
        earlier = request.notes[slot - 1]
        if earlier and (likeness := lexicon.strengths([clue], earlier)[0]).max() > 1:
            tells.append(Tell(clue=clue, slot=slot, earlier=earlier[likeness.argmax()]))
    return CodeAnswer(
        code=code,
        ranking=ranking,
        beliefs=_beliefs(watch),
        tells=tuple(tells),
        why=f"The note sheet gives {format_code(code)} a chance of {percent(ranking[0].p)}.",
        unknown=lexicon.unknown(request.clues),
    )


def guess_keywords(lexicon: Lexicon, request: KeywordsRequest) -> KeywordsAnswer:
    beliefs = _beliefs(Watch(lexicon, request.notes, request.deck))
    guesses = [""] * 4
    for slot in sorted(range(4), key=lambda slot: -(beliefs[slot][0].p or 0)):
        guesses[slot] = next((s.word for s in beliefs[slot] if s.word not in guesses), "")
    why = "; ".join(
        f"{g.upper()} from {', '.join(clues) or 'no clue'}"
        for g, clues in zip(guesses, request.notes, strict=True)
    )
    return KeywordsAnswer(keywords=tuple(guesses), beliefs=beliefs, why=f"{why}.")


def _beliefs(watch: Watch) -> Beliefs:
    return tuple(
        tuple(Scored(word=watch.words[at], p=round(float(row[at]), 4)) for at in top(row, _SHOWN))
        for row in watch.posteriors
    )


def _ranking(fits: Floats) -> tuple[ScoredCode, ...]:
    chances = softmax(code_sums(fits))
    return tuple(
        ScoredCode(code=CODES[at], p=round(float(chances[at]), 5)) for at in top(chances, 24)
    )
