"""A person's turn in Decrypto."""

from collections.abc import Callable

from ...engine import Challenge, DecryptoView, Game, GuessCode, GuessKeywords, InputError
from ...engine.codes import parse_code
from ...engine.seats import opponent
from ..companion import parse_cards
from .clue_prompts import ask_transmission
from .drawing import quoted, sheet
from .screen import Screen

HELP = (
    "An encryptor gives a clue for each digit of the code: a word, a name or a phrase.",
    "A decoder or an interceptor types the code, such as 314 or 3-1-4.",
    "/insist sends a refused clue anyway, marked so. /challenge disputes a given one.",
)


def take_decrypto_turn(screen: Screen, game: Game, view: DecryptoView) -> Game:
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


def _tokens(view: DecryptoView) -> str:
    white, black = view.tokens["white"], view.tokens["black"]
    if view.variant != "standard":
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
