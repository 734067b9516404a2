"""A person's move in Duet, whether the cards are on the screen or on a table."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from .....engine import DuetView, EndTurn, GiveClue, Guess, InputError, Pass
from ...board_prompts import ask_card, ask_clue
from ...screen import Screen
from .board import board

T = TypeVar("T")

HELP = (
    "Give a clue for the agents on your side, such as: sea 2",
    "Guess one card at a time (Tab completes it), and pass to end the turn. A guess is judged "
    "on your partner's side, not on yours.",
    "pass in place of a clue gives up all your clues for this game.",
    "partner lets your partner give the first clue, or guess in sudden death.",
)


def ask_move(
    screen: Screen,
    view: DuetView,
    play: Callable[[GiveClue | Pass | Guess | EndTurn], T],
    hand_over: Callable[[], T],
    extra: Mapping[str, Callable[[], T]],
) -> T:
    def give_up_clues() -> T:
        if not screen.confirm("Give no more clues in this game?"):
            raise InputError("You have not passed.")
        return play(Pass())

    def guess(prompt: str) -> T:
        cards = {card.word: card.covered for card in view.cards}
        return ask_card(screen, prompt, cards, lambda card: play(Guess(card)), commands)

    screen.show(board(view))
    either = len(view.waiting) > 1
    commands = {**extra, **({"partner": hand_over} if either else {})}
    if view.sudden_death:
        screen.say("Sudden death: find one of your partner's agents. Any miss loses.", "bold")
        return guess("Your guess, or partner:" if either else "Your guess:")
    if view.phase == "guess":
        turn = view.history[-1]
        screen.say(f'The clue is "{turn.clue}" for {turn.number}.', "bold")
        commands["pass"] = lambda: play(EndTurn())
        return guess("Your guess, or pass:" if turn.guesses else "Your guess:")
    if either:
        screen.say("Either of you may start: give a clue, or type partner.", "bold")
    return ask_clue(screen, play, commands | {"pass": give_up_clues}, unlimited=False)
