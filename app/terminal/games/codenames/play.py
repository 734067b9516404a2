"""Codenames in `cluesmith play`."""

from collections.abc import Callable, Iterator, Sequence

from rich.console import Group
from rich.text import Text

from .....agents.narration import describe_move
from .....engine import (
    Allow,
    Challenge,
    CodenamesSetup,
    CodenamesView,
    Cover,
    EndTurn,
    Game,
    GiveClue,
    Guess,
    Move,
    Seat,
)
from .....engine.actions import Action
from .....engine.games.codenames.state import Card, CodenamesState, Turn
from .....engine.games.codenames.variants import VARIANTS
from .....engine.seats import opponent
from .....engine.text import tokens
from ...board_prompts import ask_card, ask_clue
from ...drawing import TEAM_STYLES, card_cell, card_grid
from ...per_game import Line, Play, Position
from ...screen import Screen, plain

# A card's mark, its style, and its style once covered.
_LOOKS = {
    None: ("", "bold", ""),
    "red": ("R", "bold red", "bright_white on red"),
    "blue": ("B", "bold bright_blue", "bright_white on blue"),
    "bystander": ("-", "yellow", "black on yellow"),
    "assassin": ("X", "bold reverse", "bright_white on bright_black"),
}


class CodenamesPlay(Play[CodenamesSetup, CodenamesState, CodenamesView]):
    help = (
        "A spymaster types a clue and a number, such as: sea 2",
        "A guesser types one card at a time (Tab completes it), and pass to end the turn.",
        "A picture card goes by either of its names.",
        "/insist puts a refused clue to the other spymaster. /challenge disputes a given one.",
    )
    default_position = "guesser"

    def prepare(self, setup: CodenamesSetup, positions: Sequence[str]) -> CodenamesSetup:
        """A lone team has the colour that the people name, or else the one that the seed deals."""
        named = {word for position in positions for word in tokens(position)}
        other_colour = opponent(setup.starts) in named and setup.starts not in named
        swap = other_colour and not setup.facts.has_rivals
        return setup.with_colours_swapped() if swap else setup

    def positions(self, setup: CodenamesSetup) -> tuple[Position, ...]:
        return setup.seats

    def sees_secrets(self, seat: Seat) -> bool:
        return seat.role == "spymaster"

    def take_turn(self, screen: Screen, game: Game, view: CodenamesView) -> Game:
        def play(action: Action) -> Game:
            return game.play(view.seat, action)

        if game.moves and game.moves[-1].action == Allow(False) and self.sees_secrets(view.seat):
            screen.say("The other spymaster does not allow that clue.", "yellow")
        turn = view.history[-1] if view.phase == "guess" else None
        if not (isinstance(turn, Turn) and turn.guesses):
            screen.heading(str(view.seat).capitalize())
        screen.show(_board(view))
        cards = {card.word: card.covered for card in view.cards}
        if view.appeal:
            screen.say(f"The other spymaster asks to give a refused clue: {view.appeal.reason}.")
            return play(Allow(screen.confirm("Allow it?")))
        if isinstance(turn, Turn):
            _remind(screen, view, turn)
            extra: dict[str, Callable[[], Game]] = {"pass": lambda: play(EndTurn())}
            if view.can_challenge:
                extra["challenge"] = lambda: play(Challenge())
            prompt = "Your guess, or pass:" if turn.guesses else "Your guess:"
            return ask_card(screen, prompt, cards, lambda card: play(Guess(card)), extra)
        if view.phase == "cover":
            opposing = VARIANTS[view.variant].covers_each_turn
            prompt = (
                "Cover an opposing agent:" if opposing else "Cover one of your agents, or pass:"
            )
            extra = {"pass": lambda: play(Cover(None))}
            return ask_card(screen, prompt, cards, lambda card: play(Cover(card)), extra)
        return ask_clue(screen, play, {}, unlimited=True)

    def news(self, before: CodenamesState, move: Move, after: CodenamesState) -> Iterator[Line]:
        if not isinstance(move.action, GiveClue | Allow):
            yield describe_move(move, before), TEAM_STYLES.get(move.seat.team, "")
            return
        # A clue under appeal makes no turn, and stays between the spymasters.
        for turn in after.turns[len(before.turns) :]:
            clue = f'{turn.team.capitalize()} spymaster gives "{turn.clue}" for {turn.number}.'
            yield clue + " The referee had refused it." * turn.insisted, TEAM_STYLES[turn.team]

    def show_secrets(self, screen: Screen, setup: CodenamesSetup, view: CodenamesView) -> None:
        screen.show(_board(view))


def _board(view: CodenamesView) -> Group:
    variant = VARIANTS[view.variant]
    left = f"Left: red {view.remaining['red']}, blue {view.remaining['blue']}."
    marks = "R red, B blue, - bystander, " + "X assassin, " * bool(variant.key.assassins)
    cards = card_grid([*map(_cell, view.cards)], variant.grid.columns)
    return Group(cards, plain(f"{left} {marks}[covered]", "dim"))


def _cell(card: Card) -> Text:
    mark, style, covered_style = _LOOKS[card.identity]
    return card_cell(card.word, mark, card.covered, covered_style if card.covered else style)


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
