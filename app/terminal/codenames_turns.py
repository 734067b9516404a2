"""A person's turn in Codenames."""

from collections.abc import Callable

from ...engine import (
    Allow,
    Challenge,
    CodenamesView,
    Cover,
    EndTurn,
    Game,
    GiveClue,
    Guess,
    IllegalClue,
    InputError,
)
from ...engine.actions import Action
from ...engine.games.codenames.state import Turn
from ..companion import find_word, parse_clue
from .drawing import board
from .screen import Screen

HELP = (
    "A spymaster types a clue and a number, such as: sea 2",
    "A guesser types one card at a time (Tab completes it), and pass to end the turn.",
    "/insist puts a refused clue to the other spymaster. /challenge disputes a given one.",
)


def take_codenames_turn(screen: Screen, game: Game, view: CodenamesView) -> Game:
    def play(action: Action) -> Game:
        return game.play(view.seat, action)

    turn = view.history[-1] if view.phase == "guess" else None
    if not (isinstance(turn, Turn) and turn.guesses):
        screen.heading(str(view.seat).capitalize())
    screen.show(board(view))
    uncovered = [card.word for card in view.cards if not card.covered]

    def card(line: str) -> str:
        if not line:
            raise InputError("Type a card of the board, or /help.")
        return find_word(line, uncovered, [card.word for card in view.cards])

    if view.appeal:
        screen.say(f"The other spymaster asks to give a refused clue: {view.appeal.reason}.")
        return play(Allow(screen.confirm("Allow it?")))
    if isinstance(turn, Turn):
        _remind(screen, view, turn)
        extra: dict[str, Callable[[], Game]] = {"pass": lambda: play(EndTurn())}
        if view.can_challenge:
            extra["challenge"] = lambda: play(Challenge())
        prompt = "Your guess, or pass:" if turn.guesses else "Your guess:"
        return screen.ask(prompt, lambda s: play(Guess(card(s))), words=uncovered, extra=extra)
    if view.phase == "cover":
        co_op = view.variant == "co-op"
        return screen.ask(
            "Cover an opposing agent:" if co_op else "Cover one of your agents, or pass:",
            lambda line: play(Cover(card(line))),
            words=uncovered,
            extra={"pass": lambda: play(Cover(None))},
        )
    return _ask_clue(screen, play)


def _remind(screen: Screen, view: CodenamesView, turn: Turn) -> None:
    earlier = [
        f"{past.clue} {past.number}"
        for past in view.history[:-1]
        if isinstance(past, Turn) and past.team == turn.team and past.clue and not past.illegal
    ]
    if earlier:
        screen.say(f"Your earlier clues: {', '.join(earlier)}", "dim")
    left = "no limit" if view.guesses_left is None else view.guesses_left
    screen.say(f'The clue is "{turn.clue}" for {turn.number}. Guesses left: {left}.', "bold")


def _ask_clue(screen: Screen, play: Callable[[Action], Game]) -> Game:
    refused: list[GiveClue] = []

    def give(line: str) -> Game:
        clue, number = parse_clue(line)
        refused.clear()
        try:
            return play(GiveClue(clue, number))
        except IllegalClue as error:
            if error.allowable:
                refused.append(GiveClue(clue, number, insist=True))
            way_out = "Try another, or /insist." if refused else "Try another."
            raise InputError(f"Refused: {error}. {way_out}") from None

    def insist() -> Game:
        if not refused:
            raise InputError("There is no refused clue to insist on.")
        return play(refused[0])

    return screen.ask("Your clue and number:", give, extra={"insist": insist})
