"""A debrief's findings in whole sentences. They hold the player's text, unescaped."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...agents.chances import percent
from ...engine.messages import say
from .debrief import Debrief
from .leaks import REAL_FALL, Leak, Shift
from .rounds import Reading, RoundReport

_LUCK = 0.25  # A code caught on a smaller chance than this was not worked out.
_NOTICEABLE = 0.1  # a change in a chance


@dataclass(frozen=True)
class Finding:
    tone: Literal["good", "bad", "plain"]  # for the player
    title: str
    lines: tuple[str, ...]


def turning_points(debrief: Debrief) -> tuple[Finding, ...]:
    """The rounds that decided the game, in order."""
    tell = _for_interceptor if debrief.reverse else _for_encryptor
    found = tuple(finding for report in debrief.rounds for finding in tell(debrief, report))
    if found:
        return found
    if debrief.reverse:
        lines = (say("A bot in your seat would have caught none either."),)
        return (Finding("plain", say("You intercepted no code."), lines),)
    return (Finding("good", say("No code was misread or intercepted."), _closest_call(debrief)),)


def advice(debrief: Debrief) -> tuple[Finding, ...]:
    """Empty, unless another clue would have made a real difference."""
    found = [
        Finding(
            "plain",
            say("A clearer clue"),
            (
                _instead(clearer.round, clearer.clue, clearer.instead_of),
                say(
                    "Your teammate then decodes the round, and is {chance%} sure.",
                    chance=percent(clearer.sure),
                ),
            ),
        )
        for clearer in debrief.clearer
    ]
    if debrief.leak:
        found.append(Finding("plain", say("The biggest leak"), describe_leak(debrief)))
    if debrief.safer:
        found.append(Finding("plain", say("A safer clue"), describe_safer(debrief)))
    return tuple(found)


def describe_leak(debrief: Debrief) -> tuple[str, ...]:
    """The clue that leaked most, and then why."""
    if (leak := debrief.leak) is None:
        return (say("No single clue gave a code away."),)
    keyword = _keyword(debrief, leak.slot)
    return (
        say(
            'In round {round}, "{clue}" for {keyword} gave away the most.',
            round=leak.round,
            clue=leak.clue,
            keyword=keyword,
        ),
        *_belief_moved(leak),
        *_falls(debrief, leak.shifts),
    )


def describe_safer(debrief: Debrief) -> tuple[str, ...]:
    """The safer clue, and then its checks. Nothing if none passed them."""
    if (leak := debrief.leak) is None or (safer := debrief.safer) is None:
        return ()
    return (
        _instead(leak.round, safer.clue, leak.clue),
        say("Your teammate decodes it.")
        if safer.teammate.sure is None
        else say(
            "Your teammate decodes it, and is {chance%} sure.", chance=percent(safer.teammate.sure)
        ),
        *(
            say(
                "The interceptor's chance in round {round} goes from {before%} to {after%}.",
                round=shift.round,
                before=percent(shift.played),
                after=percent(shift.changed),
            )
            for shift in safer.shifts
            if abs(shift.fall) >= _NOTICEABLE  # Rises too, so that the advice does not flatter.
        ),
    )


def _for_encryptor(debrief: Debrief, report: RoundReport) -> Iterator[Finding]:
    if report.round in debrief.misread:
        title = say("Your teammate misread round {round}.", round=report.round)
        yield Finding("bad", title, tuple(_misread(debrief, report)))
    if report.round in debrief.caught and report.interceptor:
        title = say("The interceptor caught round {round}.", round=report.round)
        yield Finding("bad", title, tuple(_caught(report.interceptor)))


def _for_interceptor(debrief: Debrief, report: RoundReport) -> Iterator[Finding]:
    bot, yours = debrief.bot_in_your_seat[report.round - 1], report.interceptor
    if report.round in debrief.misread:
        title = say("The bots misread round {round}.", round=report.round)
        yield Finding("good", title, tuple(_misread(debrief, report)))
    if not (bot and yours):
        return
    if report.round in debrief.caught:
        also = () if bot.right else (say("A bot in your seat would have missed it."),)
        yield Finding("good", say("You intercepted round {round}.", round=report.round), also)
    elif not debrief.won and bot.right and not yours.right:
        title = say(
            "You missed round {round}, which a bot in your seat catches.", round=report.round
        )
        yield Finding("bad", title, tuple(_overlooked(debrief, report, yours, bot)))


def _misread(debrief: Debrief, report: RoundReport) -> Iterator[str]:
    for at in report.misplaced(mate := report.teammate):
        clue = report.clues[at]
        meant, taken = _keyword(debrief, report.code[at]), _keyword(debrief, mate.guess[at])
        if clue in mate.unknown:
            yield say(
                'The bot could not read "{clue}", which was meant for {meant}.',
                clue=clue,
                meant=meant,
            )
        else:
            yield say(
                '"{clue}" was meant for {meant}, and was taken for {taken}.',
                clue=clue,
                meant=meant,
                taken=taken,
            )


def _caught(spy: Reading) -> Iterator[str]:
    if spy.on_code is not None and spy.on_code < _LUCK:
        yield say(
            "It was lucky: it gave that code a chance of only {chance%}.",
            chance=percent(spy.on_code),
        )
        return
    for clue, earlier in spy.ties:
        yield say('It tied "{clue}" to your earlier "{earlier}".', clue=clue, earlier=earlier)
    if spy.on_code is not None:
        yield say("It gave that code a chance of {chance%}.", chance=percent(spy.on_code))


def _overlooked(
    debrief: Debrief, report: RoundReport, yours: Reading, bot: Reading
) -> Iterator[str]:
    for at in report.misplaced(yours):
        clue, slot = report.clues[at], report.code[at]
        keyword = _keyword(debrief, slot)
        if earlier := dict(bot.ties).get(clue):
            yield say(
                '"{clue}" went with "{earlier}" in slot {slot}, which was {keyword}.',
                clue=clue,
                earlier=earlier,
                slot=slot,
                keyword=keyword,
            )
        else:
            yield say(
                '"{clue}" belonged in slot {slot}, which was {keyword}.',
                clue=clue,
                slot=slot,
                keyword=keyword,
            )


def _closest_call(debrief: Debrief) -> tuple[str, ...]:
    chances = [(r.interceptor.on_code or 0, r.round) for r in debrief.rounds if r.interceptor]
    chance, round = max(chances, default=(0, 0))
    if chance < _LUCK:
        return (say("The interceptor never came close."),)
    return (
        say(
            "The interceptor came closest in round {round}, with a chance of {chance%}.",
            round=round,
            chance=percent(chance),
        ),
    )


def _belief_moved(leak: Leak) -> Iterator[str]:
    before, after = leak.before, leak.after
    if after is None or not after.right:
        return
    word = after.word.upper()
    if before is None or not before.right:
        yield say("It made {word} the interceptor's best guess at that keyword.", word=word)
    elif before.p is not None and after.p is not None and after.p - before.p >= _NOTICEABLE:
        yield say(
            "It raised the belief in {word} from {before%} to {after%}.",
            word=word,
            before=percent(before.p),
            after=percent(after.p),
        )


def _falls(debrief: Debrief, shifts: tuple[Shift, ...]) -> Iterator[str]:
    for shift in shifts:
        if shift.round in debrief.caught and shift.fall >= REAL_FALL:
            yield (
                say(
                    "Without it, the interceptor's chance in round {round} falls from {before%} "
                    "to {after%}.",
                    round=shift.round,
                    before=percent(shift.played),
                    after=percent(shift.changed),
                )
            )


def _instead(round: int, better: str, given: str) -> str:
    return say(
        'In round {round}, try "{better}" in place of "{given}".',
        round=round,
        better=better,
        given=given,
    )


def _keyword(debrief: Debrief, slot: int) -> str:
    return debrief.slots[slot - 1].keyword.upper()
