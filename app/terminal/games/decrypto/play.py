"""Decrypto in `cluesmith play`."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from .....agents.narration import Step, describe_deal, describe_reasons
from .....engine import (
    Challenge,
    DecryptoSetup,
    DecryptoView,
    Game,
    GuessCode,
    GuessKeywords,
    InputError,
    Move,
    Seat,
    Transmit,
)
from .....engine.codes import format_code, parse_code
from .....engine.games.decrypto.rounds import encryptor
from .....engine.games.decrypto.state import DecryptoState, Transmission
from .....engine.games.decrypto.variants import VARIANTS
from .....engine.seats import opponent
from .....engine.text import shown_list
from ....companion import parse_cards
from ...drawing import quoted
from ...per_game import Line, Play, Position
from ...screen import Screen
from .clue_prompts import ask_transmission
from .sheets import sheet


class DecryptoPlay(Play[DecryptoSetup, DecryptoState, DecryptoView]):
    help = (
        "An encryptor gives a clue for each digit of the code: a word, a name or a phrase.",
        "A decoder or an interceptor types the code, such as 314 or 3-1-4.",
        "/insist sends a refused clue anyway, marked so. /challenge disputes a given one.",
    )
    default_position = "white"
    roles_rotate = True

    def positions(self, setup: DecryptoSetup) -> tuple[Position, ...]:
        return (*setup.teams, *setup.seats)

    def everyone(self, setup: DecryptoSetup) -> tuple[Position, ...]:
        if setup.facts.lone_interceptor:
            return setup.seats
        return tuple(place.team for place in setup.facts.places for _ in range(place.least))

    def mover(self, people: Sequence[int], seat: Seat, state: DecryptoState) -> int | None:
        """The next round's encryptor guesses. A lone person has a bot teammate, and intercepts."""
        players: list[int | None] = [*people]
        if len(people) == 1 and seat.role != "interceptor":
            players.append(None)
        return encryptor(players, state.round + (seat.role != "encryptor"))

    def take_turn(self, screen: Screen, game: Game, view: DecryptoView) -> Game:
        seat = view.seat
        assert seat.team
        sender = opponent(seat.team) if seat.role == "interceptor" else seat.team
        stage = "Tiebreak" if view.phase == "tiebreak" else f"Round {view.round} of {view.rounds}"
        screen.heading(f"{stage}: {seat}")
        screen.say(_tokens(view), "dim")
        history = [sent for sent in view.history if sent.team == sender]
        screen.show(sheet(history, view.keywords.get(sender)), "")
        if view.phase == "tiebreak":
            prompt = f"{sender.capitalize()}'s four keywords, with commas:"
            return screen.ask(prompt, lambda s: game.play(seat, _keywords(s)), free_text=True)
        if view.current is None:
            return game.play(seat, ask_transmission(screen, view, may_insist=True))
        screen.say(f"{sender.capitalize()}'s clues: {quoted(view.current.clues)}", "bold")
        if view.current.insisted:
            screen.say("The referee refused one of these, and the encryptor insisted.", "yellow")
        extra: dict[str, Callable[[], Game]] = {}
        if view.can_challenge:
            extra["challenge"] = lambda: game.play(seat, Challenge())
        prompt = "Your decode:" if seat.role == "decoder" else "Your interception:"
        return screen.ask(prompt, lambda s: game.play(seat, GuessCode(parse_code(s))), extra=extra)

    def news(self, before: DecryptoState, move: Move, after: DecryptoState) -> Iterator[Line]:
        for sent in after.history[len(before.history) :]:
            yield from _revealed(sent)

    def show_secrets(self, screen: Screen, setup: DecryptoSetup, view: DecryptoView) -> None:
        for (team, keywords), line in zip(view.keywords.items(), describe_deal(setup), strict=True):
            screen.say(line, "bold")
            screen.show(sheet((sent for sent in view.history if sent.team == team), keywords), "")

    def explain(self, move: Move, step: Step) -> Iterable[str] | None:
        if isinstance(move.action, GuessKeywords):
            return step.events
        if not (move.note and isinstance(move.action, Transmit) and move.seat.team):
            return None
        assert isinstance(step.state, DecryptoState)
        view = step.state.view(move.seat)
        meant = shown_list(view.keywords[move.seat.team][slot - 1] for slot in view.code or ())
        return (f"Round {view.round}: meant {meant}.", *step.events, *describe_reasons(move))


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


def _tokens(view: DecryptoView) -> str:
    white, black = view.tokens["white"], view.tokens["black"]
    if VARIANTS[view.variant].lone_interceptor:
        return f"Intercepted: {black.interceptions}. Misread: {white.miscommunications}."
    return (
        f"Interceptions: White {white.interceptions}, Black {black.interceptions}. "
        f"Miscommunications: White {white.miscommunications}, Black {black.miscommunications}."
    )


def _keywords(line: str) -> GuessKeywords:
    words = parse_cards(line)
    if len(words) == 1:
        words = words[0].split()
    if len(words) != 4:
        raise InputError("Give four guesses, with commas between them.")
    return GuessKeywords(tuple(words))
