"""The debrief: what the interceptor believed, which clue leaked most, and a safer one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...agents import KeywordsAnswer, ask
from ...agents.answers import Scored
from ...agents.roles import AgentFailure
from ...engine import Game, OutOfTurn, judge_decrypto_clue
from ...engine.referee import same_word
from .coach import Coach, Settings, player_seat, player_view
from .rounds import Reading, RoundReport, note_sheet, reading_of, round_reports
from .what_if import Swap, WhatIf

BELIEFS_SHOWN = 3
NOTICEABLE = 0.01  # of a chance: anything less is no leak, and no gain
CANDIDATES = 12  # safer clues tried
_ENOUGH_CANDIDATES = 6  # stop here if one of them has passed
_STYLES = ("cautious", "balanced")  # Bold links are too faint to recommend to a person.


@dataclass(frozen=True)
class Belief:
    word: str
    p: float | None
    right: bool


@dataclass(frozen=True)
class SlotBelief:
    """What the interceptor took a slot for, once a round was revealed."""

    round: int
    clue: str  # the slot's clue in that round, or ""
    likeliest: tuple[Belief, ...]  # empty until the slot has had a clue
    on_keyword: float | None  # the chance given to the true keyword; 0 if it was not listed


@dataclass(frozen=True)
class Slot:
    slot: int
    keyword: str
    beliefs: tuple[SlotBelief, ...]  # one a round


@dataclass(frozen=True)
class Shift:
    """The interceptor's chance on a round's true code: as played, and with the clue changed."""

    round: int
    played: float
    changed: float


@dataclass(frozen=True)
class Leak:
    """The clue whose removal takes most from the interceptor's chances, summed over rounds."""

    round: int
    slot: int
    clue: str
    shifts: tuple[Shift, ...]  # with the clue struck out
    linked: tuple[str, ...]  # clues that the interceptor rightly tied to it
    before: Belief | None  # its best guess at the keyword before the clue
    after: Belief | None


@dataclass(frozen=True)
class Safer:
    """A legal clue that the teammate decodes, and that lowers the interceptor's summed chances."""

    clue: str
    teammate: Reading
    shifts: tuple[Shift, ...]


@dataclass(frozen=True)
class Debrief:
    """In reverse, "the interceptor" is a bot asked afterwards, in the player's seat."""

    level: str
    variant: str
    reverse: bool
    won: bool
    ending: str
    rounds: tuple[RoundReport, ...]
    slots: tuple[Slot, ...]
    leak: Leak | None  # None if no clue helped the interceptor
    safer: Safer | None  # None if no candidate passed the checks
    bot_in_your_seat: tuple[Reading | None, ...]  # in reverse, one a round; otherwise empty


def debrief(game: Game, coach: Coach) -> Debrief:
    """It asks the bots up to a few hundred questions, so a server should use a worker thread."""
    if game.outcome is None:
        raise OutOfTurn("the debrief comes when the game is over")
    settings, what_if, rounds = Settings.of(game), WhatIf(game, coach), round_reports(game)
    slots = _slots(what_if, player_view(game).keywords["white"], rounds)
    worst = _worst_clue(what_if)
    in_your_seat = tuple(
        reading_of(what_if.intercept(round), sent) if round in what_if.open_rounds else None
        for round, sent in what_if.sent.items()
        if settings.reverse
    )
    # Asked again, an interceptor with hunches might guess otherwise than it did in play.
    guesses = filter(None, in_your_seat or (report.interceptor for report in rounds))
    ties = [tie for guess in guesses for tie in guess.ties]
    return Debrief(
        level=settings.level,
        variant=game.setup.variant,
        reverse=settings.reverse,
        won=game.outcome.winner == player_seat(game).team,
        ending=game.outcome.reason,
        rounds=rounds,
        slots=slots,
        leak=_leak(what_if, worst, slots, ties) if worst else None,
        safer=_safer(what_if, worst, coach) if worst else None,
        bot_in_your_seat=in_your_seat,
    )


def _slots(
    what_if: WhatIf, keywords: tuple[str, ...], rounds: tuple[RoundReport, ...]
) -> tuple[Slot, ...]:
    sheet = note_sheet(rounds)
    answers = [what_if.keywords(after=report.round) for report in rounds]

    def beliefs(at: int) -> Iterator[SlotBelief]:
        for round, (row, answer) in enumerate(zip(sheet, answers, strict=True), 1):
            if not any(earlier[at] for earlier in sheet[:round]):
                yield SlotBelief(round, "", (), None)
                continue
            held = [Belief(s.word, s.p, same_word(s.word, keywords[at])) for s in _held(answer, at)]
            chances = [b.p * b.right for b in held if b.p is not None]
            on_keyword = min(1.0, sum(chances)) if chances else None
            yield SlotBelief(round, row[at], tuple(held[:BELIEFS_SHOWN]), on_keyword)

    return tuple(Slot(at + 1, word, tuple(beliefs(at))) for at, word in enumerate(keywords))


def _held(answer: KeywordsAnswer, at: int) -> tuple[Scored, ...]:
    if answer.beliefs and at < len(answer.beliefs) and answer.beliefs[at]:
        return answer.beliefs[at]
    return (Scored(word=answer.keywords[at]),) if answer.keywords[at] else ()


def _shifts(what_if: WhatIf, swap: Swap) -> tuple[Shift, ...]:
    played, changed = what_if.exposure(swap.round), what_if.exposure(swap.round, swap)
    return tuple(Shift(round, played[round], changed[round]) for round in played)


def _gain(shifts: tuple[Shift, ...]) -> float:
    return sum(shift.played - shift.changed for shift in shifts)


def _worst_clue(what_if: WhatIf) -> Swap | None:
    strikes = [Swap(round, at, "") for round in what_if.sent for at in range(3)]
    gains = {swap: _gain(_shifts(what_if, swap)) for swap in strikes}
    return max(
        (swap for swap in strikes if gains[swap] >= NOTICEABLE), key=gains.__getitem__, default=None
    )


def _leak(
    what_if: WhatIf, strike: Swap, slots: tuple[Slot, ...], ties: Iterable[tuple[str, str]]
) -> Leak:
    sent = what_if.sent[strike.round]
    assert sent.code
    clue, slot = sent.clues[strike.at], sent.code[strike.at]
    beliefs = slots[slot - 1].beliefs
    linked = {other: None for tie in ties if clue in tie for other in tie if other != clue}
    best = [None, *(next(iter(belief.likeliest), None) for belief in beliefs)]
    before, after = best[strike.round - 1 : strike.round + 1]
    return Leak(strike.round, slot, clue, _shifts(what_if, strike), tuple(linked), before, after)


def _safer(what_if: WhatIf, strike: Swap, coach: Coach) -> Safer | None:
    round, passed = strike.round, {}
    understood = what_if.chance(what_if.decode(round), round)
    for tried, clue in enumerate(_candidates(what_if, strike, coach), 1):
        if _still_decoded(what_if, swap := Swap(round, strike.at, clue)):
            shifts, decode = _shifts(what_if, swap), what_if.decode(round, swap)
            # A failed decode costs a token too, so the teammate's new doubt counts against it.
            worth = _gain(shifts) - max(0.0, understood - what_if.chance(decode, round))
            if worth >= NOTICEABLE:
                passed[Safer(clue, reading_of(decode, what_if.sent[round]), shifts)] = worth
        if passed and tried >= _ENOUGH_CANDIDATES:
            break
    return max(passed, key=passed.__getitem__, default=None)


def _still_decoded(what_if: WhatIf, swap: Swap) -> bool:
    """In its own round, and in every later one that the teammate got right."""
    return all(
        what_if.decode(round, swap).code == sent.code
        for round, sent in what_if.sent.items()
        if round == swap.round or (round > swap.round and not sent.miscommunicated)
    )


def _candidates(what_if: WhatIf, strike: Swap, coach: Coach) -> Iterator[str]:
    """What bot encryptors would have said, knowing only the rounds before."""
    request = what_if.encryptions[strike.round]
    spent = [clue for sent in what_if.sent.values() for clue in sent.clues]
    for attempt in range(CANDIDATES):
        encryptor = coach.agent(f"default,style={_STYLES[attempt % len(_STYLES)]}")
        try:
            answer = ask(
                encryptor, request.model_copy(update={"used": tuple(spent), "seed": attempt})
            )
        except AgentFailure:  # It has run out of clues.
            return
        clue = answer.clues[strike.at]
        if judge_decrypto_clue(clue, request.keywords, used=spent).legal:
            yield clue
        spent.append(clue)
