"""The debrief: what decided the game, and the clues that would have changed it."""

from dataclasses import dataclass

from ...engine import Game, OutOfTurn
from ...engine.games.decrypto.variants import VARIANTS
from .beliefs import Slot, slots_of
from .coach import Coach, Settings, player_seat, player_view
from .leaks import Leak, Safer, leak_of, safer_clue, worst_clue
from .misreads import Clearer, clearer_clue
from .rounds import Reading, RoundReport, reading_of, round_reports
from .what_if import WhatIf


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
    misread: tuple[int, ...]  # the rounds whose misread counted towards the ending
    caught: tuple[int, ...]  # the same, for interceptions
    # Advice for the encryptor, only where it would have made a real difference to those rounds.
    leak: Leak | None
    safer: Safer | None
    clearer: tuple[Clearer, ...]
    bot_in_your_seat: tuple[Reading | None, ...]  # in reverse, one a round; otherwise empty


def debrief(game: Game, coach: Coach) -> Debrief:
    """It asks the bots up to a few hundred questions, so a server should use a worker thread."""
    if game.outcome is None:
        raise OutOfTurn("the debrief comes when the game is over")
    settings, what_if, rounds = Settings.of(game), WhatIf(game, coach), round_reports(game)
    slots = slots_of(what_if, player_view(game).keywords["white"], rounds)
    misread, caught = _deciding(rounds, game.setup.variant)
    worst = None if settings.reverse else worst_clue(what_if, caught)
    clearer = (clearer_clue(what_if, rounds[n - 1]) for n in misread if not settings.reverse)
    return Debrief(
        level=settings.level,
        variant=game.setup.variant,
        reverse=settings.reverse,
        won=game.outcome.winner == player_seat(game).team,
        ending=game.outcome.reason,
        rounds=rounds,
        slots=slots,
        misread=misread,
        caught=caught,
        leak=leak_of(what_if, worst, slots, rounds) if worst else None,
        safer=safer_clue(what_if, worst, caught) if worst else None,
        clearer=tuple(filter(None, clearer)),
        bot_in_your_seat=tuple(
            reading_of(what_if.intercept(round), sent) if round in what_if.open_rounds else None
            for round, sent in what_if.sent.items()
            if settings.reverse
        ),
    )


def _deciding(
    rounds: tuple[RoundReport, ...], variant: str
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Where the two kinds of token do not add up, a lone one beside a pair decided nothing."""
    misread = tuple(report.round for report in rounds if not report.teammate.right)
    caught = tuple(report.round for report in rounds if report.caught)
    if VARIANTS[variant].tokens_add_up or max(len(misread), len(caught)) < 2:
        return misread, caught
    return misread if len(misread) > 1 else (), caught if len(caught) > 1 else ()
