"""A debrief's findings in whole sentences. They hold the player's text, unescaped."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ...agents.chances import percent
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
        lines = ("A bot in your seat would have caught none either.",)
        return (Finding("plain", "You intercepted no code.", lines),)
    return (Finding("good", "No code was misread or intercepted.", _closest_call(debrief)),)


def advice(debrief: Debrief) -> tuple[Finding, ...]:
    """Empty, unless another clue would have made a real difference."""
    found = [
        Finding(
            "plain",
            "A clearer clue",
            (
                _instead(clearer.round, clearer.clue, clearer.instead_of),
                f"Your teammate then decodes the round, and is {percent(clearer.sure)} sure.",
            ),
        )
        for clearer in debrief.clearer
    ]
    if debrief.leak:
        found.append(Finding("plain", "The biggest leak", describe_leak(debrief)))
    if debrief.safer:
        found.append(Finding("plain", "A safer clue", describe_safer(debrief)))
    return tuple(found)


def describe_leak(debrief: Debrief) -> tuple[str, ...]:
    """The clue that leaked most, and then why."""
    if (leak := debrief.leak) is None:
        return ("No single clue gave a code away.",)
    keyword = _keyword(debrief, leak.slot)
    return (
        f'In round {leak.round}, "{leak.clue}" for {keyword} gave away the most.',
        *_belief_moved(leak),
        *_falls(debrief, leak.shifts),
    )


def describe_safer(debrief: Debrief) -> tuple[str, ...]:
    """The safer clue, and then its checks. Nothing if none passed them."""
    if (leak := debrief.leak) is None or (safer := debrief.safer) is None:
        return ()
    return (
        _instead(leak.round, safer.clue, leak.clue),
        "Your teammate decodes it."
        if safer.teammate.sure is None
        else f"Your teammate decodes it, and is {percent(safer.teammate.sure)} sure.",
        *(
            f"The interceptor's chance in round {shift.round} goes from "
            f"{percent(shift.played)} to {percent(shift.changed)}."
            for shift in safer.shifts
            if abs(shift.fall) >= _NOTICEABLE  # Rises too, so that the advice does not flatter.
        ),
    )


def _for_encryptor(debrief: Debrief, report: RoundReport) -> Iterator[Finding]:
    if report.round in debrief.misread:
        title = f"Your teammate misread round {report.round}."
        yield Finding("bad", title, tuple(_misread(debrief, report)))
    if report.round in debrief.caught and report.interceptor:
        title = f"The interceptor caught round {report.round}."
        yield Finding("bad", title, tuple(_caught(report.interceptor)))


def _for_interceptor(debrief: Debrief, report: RoundReport) -> Iterator[Finding]:
    bot, yours = debrief.bot_in_your_seat[report.round - 1], report.interceptor
    if report.round in debrief.misread:
        title = f"The bots misread round {report.round}."
        yield Finding("good", title, tuple(_misread(debrief, report)))
    if not (bot and yours):
        return
    if report.round in debrief.caught:
        also = () if bot.right else ("A bot in your seat would have missed it.",)
        yield Finding("good", f"You intercepted round {report.round}.", also)
    elif not debrief.won and bot.right and not yours.right:
        title = f"You missed round {report.round}, which a bot in your seat catches."
        yield Finding("bad", title, tuple(_overlooked(debrief, report, yours, bot)))


def _misread(debrief: Debrief, report: RoundReport) -> Iterator[str]:
    for at in report.misplaced(mate := report.teammate):
        clue = report.clues[at]
        meant, taken = _keyword(debrief, report.code[at]), _keyword(debrief, mate.guess[at])
        if clue in mate.unknown:
            yield f'The bot could not read "{clue}", which was meant for {meant}.'
        else:
            yield f'"{clue}" was meant for {meant}, and was taken for {taken}.'


def _caught(spy: Reading) -> Iterator[str]:
    if spy.on_code is not None and spy.on_code < _LUCK:
        yield f"It was lucky: it gave that code a chance of only {percent(spy.on_code)}."
        return
    for clue, earlier in spy.ties:
        yield f'It tied "{clue}" to your earlier "{earlier}".'
    if spy.on_code is not None:
        yield f"It gave that code a chance of {percent(spy.on_code)}."


def _overlooked(
    debrief: Debrief, report: RoundReport, yours: Reading, bot: Reading
) -> Iterator[str]:
    for at in report.misplaced(yours):
        clue, slot = report.clues[at], report.code[at]
        keyword = _keyword(debrief, slot)
        if earlier := dict(bot.ties).get(clue):
            yield f'"{clue}" went with "{earlier}" in slot {slot}, which was {keyword}.'
        else:
            yield f'"{clue}" belonged in slot {slot}, which was {keyword}.'


def _closest_call(debrief: Debrief) -> tuple[str, ...]:
    chances = [(r.interceptor.on_code or 0, r.round) for r in debrief.rounds if r.interceptor]
    chance, round = max(chances, default=(0, 0))
    if chance < _LUCK:
        return ("The interceptor never came close.",)
    return (f"The interceptor came closest in round {round}, with a chance of {percent(chance)}.",)


def _belief_moved(leak: Leak) -> Iterator[str]:
    before, after = leak.before, leak.after
    if after is None or not after.right:
        return
    word = after.word.upper()
    if before is None or not before.right:
        yield f"It made {word} the interceptor's best guess at that keyword."
    elif before.p is not None and after.p is not None and after.p - before.p >= _NOTICEABLE:
        yield f"It raised the belief in {word} from {percent(before.p)} to {percent(after.p)}."


def _falls(debrief: Debrief, shifts: tuple[Shift, ...]) -> Iterator[str]:
    for shift in shifts:
        if shift.round in debrief.caught and shift.fall >= REAL_FALL:
            yield (
                f"Without it, the interceptor's chance in round {shift.round} falls from "
                f"{percent(shift.played)} to {percent(shift.changed)}."
            )


def _instead(round: int, better: str, given: str) -> str:
    return f'In round {round}, try "{better}" in place of "{given}".'


def _keyword(debrief: Debrief, slot: int) -> str:
    return debrief.slots[slot - 1].keyword.upper()
