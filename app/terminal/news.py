"""What everyone at the table may hear of each move, and the bots' reasons at the end."""

from collections.abc import Iterator

from ...agents.narration import (
    describe_deal,
    describe_move,
    describe_outcome,
    describe_reasons,
    narrate,
)
from ...engine import (
    SPECTATOR,
    Allow,
    Challenge,
    CodenamesView,
    Forfeit,
    Game,
    GiveClue,
    GuessKeywords,
    Move,
    Ruling,
    Transmit,
)
from ...engine.codes import format_code
from ...engine.games.codenames.state import CodenamesState, Turn
from ...engine.games.decrypto.state import DecryptoState, Transmission
from ...engine.rules import State
from ...engine.seats import opponent
from .drawing import board, quoted, sheet
from .screen import Screen

_COLOURS = {"red": "red", "blue": "bright_blue"}
Line = tuple[str, str]  # text and style


def public_news(before: State, move: Move, after: State) -> Iterator[Line]:
    colour = _COLOURS.get(move.seat.team or "", "")
    told = (describe_move(move, before), colour)
    new = after.history[len(before.history) :]
    if isinstance(move.action, Forfeit | Challenge | Ruling):
        yield told
        yield from ((reason, "yellow") for reason in describe_reasons(move))
    elif isinstance(after, DecryptoState):
        for sent in after.history[len(before.history) :]:
            yield from _revealed(sent)
    elif not isinstance(move.action, GiveClue | Allow):
        yield told
    else:  # A clue under appeal makes no turn, and stays between the spymasters.
        for turn in (entry for entry in new if isinstance(entry, Turn)):
            clue = f'{turn.team.capitalize()} spymaster gives "{turn.clue}" for {turn.number}.'
            yield clue + " The referee had refused it." * turn.insisted, _COLOURS[turn.team]


def _revealed(sent: Transmission) -> Iterator[Line]:
    team, other = sent.team.capitalize(), opponent(sent.team).capitalize()
    yield "", ""
    yield f"{team}'s clues {quoted(sent.clues)} meant {format_code(sent.code or ())}.", ""
    fate = "penalised" if sent.illegal else "MISREAD" if sent.miscommunicated else "decoded"
    style = "yellow" if sent.miscommunicated else ""
    yield f"{team} guessed {format_code(sent.decoded or ())}: {fate}.", style
    if sent.intercepted:
        fate, style = ("INTERCEPTED", "yellow") if sent.caught else ("missed", "")
        yield f"{other} guessed {format_code(sent.intercepted)}: {fate}.", style


def show_ending(screen: Screen, game: Game) -> None:
    screen.heading("The secrets")
    if isinstance(view := game.view(SPECTATOR), CodenamesView):
        screen.show(board(view))
    else:
        for team, line in zip(view.keywords, describe_deal(game.setup), strict=True):
            history = (sent for sent in view.history if sent.team == team)
            screen.say(line, "bold")
            screen.show(sheet(history, view.keywords[team]), "")
    explained = [
        (move, step)
        for move, step in zip(game.moves, narrate(game), strict=True)
        if (move.note and isinstance(move.action, GiveClue | Transmit))
        or isinstance(move.action, GuessKeywords)
    ]
    if any(move.note for move, _ in explained):
        screen.heading("What the bots meant")
    for move, step in explained:
        screen.say(step.text, _COLOURS.get(move.seat.team or "", "bold"))
        reasons = [] if isinstance(move.action, GuessKeywords) else step.reasons
        for line in (*_keywords_meant(move, step.state), *step.events, *reasons):
            if not line.startswith("Also weighed"):
                screen.say(line, indent=2)
    screen.say()
    screen.say(describe_outcome(game), "bold")


def _keywords_meant(move: Move, state: State) -> Iterator[str]:
    if isinstance(state, CodenamesState) or not isinstance(move.action, Transmit):
        return
    at = state.setup.senders.index(move.seat.team)
    words = (state.setup.keywords[at][slot - 1] for slot in state.setup.codes[at][state.round - 1])
    yield f"Round {state.round}: meant {', '.join(words).upper()}."
