"""Asking an encryptor for three clues."""

from functools import partial

from .....engine import DecryptoView, InputError, Transmit, judge_decrypto_clue
from .....engine.actions import checked_text
from .....engine.codes import format_code
from ...screen import Screen, Undo

_INSISTED = "/insist "  # before a clue in a draft


def ask_transmission(screen: Screen, view: DecryptoView, may_insist: bool) -> Transmit:
    """Each clue is judged as it is typed. /undo takes back one clue, and then leaves."""
    assert view.code and view.seat.team
    keywords = view.keywords[view.seat.team]
    clues: list[tuple[str, bool]] = []  # each with whether it was insisted on
    refused: list[str] = []

    def judged(line: str) -> tuple[str, bool]:
        clue = checked_text(line)
        verdict = judge_decrypto_clue(
            clue,
            keywords,
            used=[*view.used, *(c for c, _ in clues)],
            language=view.options.language,
        )
        refused[:] = [clue] if not verdict.legal and verdict.allowable and may_insist else []
        if not verdict.legal:
            way_out = "Try another, or /insist." if refused else "Try another."
            raise InputError(f"Refused: {verdict.reason}. {way_out}")
        return clue, False

    def insist() -> tuple[str, bool]:
        if not refused:
            raise InputError("There is no refused clue to insist on.")
        return refused.pop(), True

    ask = partial(screen.ask, free_text=True, extra={"insist": insist} if may_insist else None)
    screen.say(f"Your code is {format_code(view.code)}.", "bold")
    draft = f"{view.seat.team} clues"
    for slot, line in zip(view.code[:-1], screen.drafts.get(draft), strict=False):
        clues.append((line.removeprefix(_INSISTED), line.startswith(_INSISTED)))
        screen.say(f"Clue for {slot} {keywords[slot - 1].upper()}: {clues[-1][0]}")
    while len(clues) < len(view.code):
        screen.drafts.put(draft, [_INSISTED * insisted + clue for clue, insisted in clues])
        slot = view.code[len(clues)]
        try:
            clues.append(ask(f"Clue for {slot} {keywords[slot - 1].upper()}:", judged))
        except Undo:
            if not clues:
                raise
            clues.pop()
            refused.clear()
    return Transmit(tuple(clue for clue, _ in clues), any(insisted for _, insisted in clues))
