"""A debrief's findings in plain sentences. They hold the player's text, unescaped."""

from collections.abc import Iterable, Iterator

from ...agents.chances import percent
from .debrief import NOTICEABLE, Debrief, Leak, Shift

_ROUNDS_NAMED = 2


def describe_result(debrief: Debrief) -> str:
    verdict = "You win" if debrief.won else "You lose"
    team = "the bots" if debrief.reverse else "your team"
    why = {
        "survived": f"{team} lasted all {len(debrief.rounds)} rounds",
        "interceptions": "two codes were intercepted",
        "miscommunications": f"{team} failed to decode two codes",
        "both": f"{team} gave away two tokens, by interception and by failed decode",
    }
    return f"{verdict}: {why.get(debrief.ending, 'a seat forfeited')}."


def describe_leak(debrief: Debrief) -> tuple[str, ...]:
    """The clue that leaked most, and then why."""
    if (leak := debrief.leak) is None:
        return ("No single clue raised the interceptor's chances.",)
    keyword = debrief.slots[leak.slot - 1].keyword.upper()
    lines = [f'"{leak.clue}" for {keyword}, in round {leak.round}.']
    if leak.linked:
        linked = _listed(f'"{clue}"' for clue in leak.linked)
        lines.append(f"The interceptor tied it to {linked}.")
    lines += _belief_moved(leak)
    lines.append(f"Without it, the interceptor's chance falls {_falls(leak.shifts)}.")
    return tuple(lines)


def describe_safer(debrief: Debrief) -> tuple[str, ...]:
    """The safer clue, and then its checks. Nothing if no clue leaked."""
    if debrief.leak is None:
        return ()
    if (safer := debrief.safer) is None:
        return ("None of the clues that the bots tried in its place was both safer and decoded.",)
    sure = "" if safer.teammate.sure is None else f" ({percent(safer.teammate.sure)} sure)"
    return (
        f'"{safer.clue}" in place of "{debrief.leak.clue}".',
        f"The teammate decodes it{sure}.",
        f"The interceptor's chance falls {_falls(safer.shifts)}.",
    )


def _belief_moved(leak: Leak) -> Iterator[str]:
    before, after = leak.before, leak.after
    if after is None or (before and before.right and not after.right):
        return
    word = after.word.upper()
    if before is None or before.word != after.word:
        start = f" from {before.word.upper()}" if before else ""
        yield f"It moved the guess for slot {leak.slot}{start} to {word}."
    elif before.p is not None and after.p is not None and after.p - before.p >= NOTICEABLE:
        yield f"It raised the belief in {word} from {percent(before.p)} to {percent(after.p)}."


def _falls(shifts: tuple[Shift, ...]) -> str:
    """The largest falls, and the largest rise, so that the sentence does not flatter."""
    ranked = sorted(shifts, key=lambda shift: shift.changed - shift.played)
    falls = [s for s in ranked[:_ROUNDS_NAMED] if s.played - s.changed >= NOTICEABLE] or ranked[:1]
    text = _listed(map(_move, sorted(falls, key=lambda shift: shift.round)))
    rise = ranked[-1]
    return f"{text}, but rises {_move(rise)}" if rise.changed - rise.played >= 0.05 else text


def _move(shift: Shift) -> str:
    return f"from {percent(shift.played)} to {percent(shift.changed)} in round {shift.round}"


def _listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last
