"""Duet in `cluesmith play`."""

from collections.abc import Callable, Iterable, Iterator

from .....agents.narration import Step, describe_events, describe_move, describe_reasons
from .....engine import Challenge, DuetSetup, DuetView, Game, Move
from .....engine.actions import Action
from .....engine.games.duet.state import DuetState
from .....engine.games.duet.variants import PLAYERS
from ...per_game import Line, Play, Position
from ...screen import Screen
from .board import both_sides
from .prompts import HELP, ask_move


class DuetPlay(Play[DuetSetup, DuetState, DuetView]):
    help = (*HELP, "/insist gives a refused clue anyway. /challenge disputes a given one.")
    default_position = PLAYERS[0]

    def positions(self, setup: DuetSetup) -> tuple[Position, ...]:
        return PLAYERS

    def take_turn(self, screen: Screen, game: Game, view: DuetView) -> Game | None:
        def play(action: Action) -> Game | None:
            return game.play(view.seat, action)

        if not (view.phase == "guess" and view.history[-1].guesses):
            job = "gives a clue" if view.phase == "clue" else "guesses"
            screen.heading(f"{str(view.seat.team).capitalize()} {job}")
        extra: dict[str, Callable[[], Game | None]] = {}
        if view.can_challenge:
            extra["challenge"] = lambda: play(Challenge())
        return ask_move(screen, view, play, lambda: None, extra)

    def news(self, before: DuetState, move: Move, after: DuetState) -> Iterator[Line]:
        yield describe_move(move, before), ""
        yield from ((event, "yellow") for event in describe_events(move, before, after))

    def show_secrets(self, screen: Screen, setup: DuetSetup, view: DuetView) -> None:
        screen.show(both_sides(view, {f"{t.capitalize()}'s": s for t, s in view.key.items()}))

    def explain(self, move: Move, step: Step) -> Iterable[str] | None:
        """A partner's guesses need explaining as much as its clues."""
        return describe_reasons(move, alternatives=False) if move.note else None
