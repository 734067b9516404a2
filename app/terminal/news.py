"""What everyone may hear of each move, and the secrets and the bots' reasons at the end."""

from collections.abc import Iterator

from ...agents.narration import describe_move, describe_outcome, describe_reasons, narrate
from ...engine import SPECTATOR, Challenge, Forfeit, Game, Move, Ruling
from ...engine.rules import State
from .drawing import TEAM_STYLES
from .per_game import Line, play_of
from .screen import Screen


def public_news(before: State, move: Move, after: State) -> Iterator[Line]:
    if isinstance(move.action, Forfeit | Challenge | Ruling):
        yield describe_move(move, before), TEAM_STYLES.get(move.seat.team, "")
        yield from ((reason, "yellow") for reason in describe_reasons(move))
    else:
        yield from play_of(after.setup.game).news(before, move, after)


def show_ending(screen: Screen, game: Game) -> None:
    play = play_of(game.setup.game)
    screen.heading("The secrets")
    play.show_secrets(screen, game.setup, game.view(SPECTATOR))
    explained = [
        (move, step.text, lines)
        for move, step in zip(game.moves, narrate(game), strict=True)
        if (lines := play.explain(move, step)) is not None
    ]
    if any(move.note for move, _, _ in explained):
        screen.heading("What the bots meant")
    for move, text, lines in explained:
        screen.say(text, TEAM_STYLES.get(move.seat.team, "bold"))
        for line in lines:
            screen.say(line, indent=2)
    screen.say()
    screen.say(describe_outcome(game), "bold")
