"""The referee's call on a one-word clue, under a table's options."""

from collections.abc import Iterable

from ...actions import Call, Refusal, checked_text
from ...options import Options
from ...referee import Verdict, judge_codenames_clue


def judge_clue(clue: str, words: Iterable[str], used: Iterable[str], options: Options) -> Verdict:
    return judge_codenames_clue(
        clue,
        words,
        used=used,
        multi_word=options.multi_word,
        hyphens=options.hyphens,
        no_repeats=options.no_repeats,
        language=options.language,
    )


def call_on_clue(clue: str, words: Iterable[str], used: Iterable[str], options: Options) -> Call:
    verdict = judge_clue(checked_text(clue), words, used, options)
    return Call(() if verdict.legal else (Refusal(0, verdict.reason, verdict.allowable),))
