"""The prompts for Codenames with real cards."""

from functools import partial
from random import SystemRandom

from .....agents import Agent
from .....agents.requests import Side
from .....engine import InputError
from .....engine.text import text_key
from .....engine.variants import Variant
from ....companion import find_word, parse_cards, parse_clue, parse_side
from ....companion.board_text import board_of, check_card
from ....companion.games.codenames import (
    ANY_BOARD,
    CodenamesCompanion,
    edition,
    key_doubt,
    sides_of,
)
from ....companion.labels import SIDE_NAMES, side_named
from ...board_prompts import ask_board, completions
from ...drawing import quoted
from ...hints import SIDE_WORDS, scored, show_clues
from ...loading import Loading
from ...per_game import RealCards
from ...screen import Screen, Undo

_HELP = {
    "spymaster": (
        "Press Enter when it is your team's turn, and the bot gives a clue.",
        "Type each card that either team touches (Tab completes it), and pass if your team stops.",
    ),
    "guesser": (
        "Type your spymaster's clue and number, such as: sea 2",
        "Type each card that the other team touches (Tab completes it).",
    ),
}
_ANSWERS = {
    "own": "ours",
    "opponent": "theirs",
    "bystander": "a bystander",
    "assassin": "the assassin",
}
_VERDICTS = {
    "won": "All your agents are covered: your team wins.",
    "lost": "All their agents are covered: the other team wins.",
    None: "Every card is covered.",
}


class CodenamesRealCards(RealCards[CodenamesCompanion]):
    jobs = ("spymaster", "guesser")

    def set_up(self, screen: Screen, job: str, variant: Variant) -> CodenamesCompanion:
        if variant.deck == "pictures":
            screen.say("Name each picture by one or two things in it, such as: octopus guitar")
        return (_ask_for_key if job == "spymaster" else _ask_for_words)(screen, variant)

    def cards(self, companion: CodenamesCompanion) -> tuple[str, ...]:
        return companion.uncovered

    def help(self, companion: CodenamesCompanion) -> tuple[str, ...]:
        return _HELP[companion.role]

    def step(
        self, screen: Screen, companion: CodenamesCompanion, bot: Loading[Agent]
    ) -> CodenamesCompanion:
        if companion.plan:
            return _ask_side(screen, companion, companion.plan[0], "The bot touches")
        turn = "It is your turn." if companion.mover == "own" else "It is their turn."
        left = companion.remaining
        screen.say(
            f"{turn} Left: ours {left.own}, theirs {left.opponent}." if left else turn, "dim"
        )
        step = _guesser_step if companion.role == "guesser" else _spymaster_step
        return step(screen, companion, bot)

    def say_result(self, screen: Screen, companion: CodenamesCompanion) -> None:
        if companion.verdict != "assassin":
            screen.say(_VERDICTS[companion.verdict], "bold")
        elif companion.winner == "own":
            screen.say("That was the assassin, in their turn: your team wins.", "bold")
        else:
            screen.say("That was the assassin, in your turn: the other team wins.", "bold")

    def correct(
        self, screen: Screen, companion: CodenamesCompanion, card: str, right: str
    ) -> CodenamesCompanion:
        if not (side := side_named(right, plain=True)):
            return companion.correct(card, right)
        screen.holds_secrets = companion.role == "spymaster"
        screen.hide_secrets()
        word = find_word(card, (each.word for each in companion.cards))
        return companion.correct(word, word, side)

    def show_secrets(
        self, screen: Screen, companion: CodenamesCompanion, bot: Loading[Agent]
    ) -> None:
        if companion.meant:
            screen.heading("What the bot meant")
            show_clues(screen, companion.meant)


def _ask_for_key(screen: Screen, variant: Variant) -> CodenamesCompanion:
    screen.say("Someone who will not be guessing types the key, with commas between the cards.")
    screen.holds_secrets = True
    key: dict[Side, list[str]] = {}

    def file_under(asked: Side, line: str) -> None:
        """A pasted line may bring its own label."""
        label, colon, rest = line.partition(":")
        side = side_named(label) if colon else asked
        if side is None:
            raise InputError(f"'{label[:40]}' is an unknown label.")
        cards = parse_cards(rest if colon else line)
        if side == "own" and not cards:
            raise InputError("Type your team's cards, such as: whale, ship, ice cream")
        for card in cards:
            check_card(card)
            for other, earlier in key.items():
                if other != side and text_key(card) in map(text_key, earlier):
                    raise InputError(f"'{card}' is already under {SIDE_NAMES[other]}.")
        key[side] = cards

    while missing := [side for side in sides_of(edition(variant.name)) if side not in key]:
        prompt = f"{SIDE_NAMES[missing[0]].capitalize()}:"
        screen.ask(prompt, partial(file_under, missing[0]), free_text=True, secret=True)
    board = board_of([(card, side) for side, cards in key.items() for card in cards])
    companion = CodenamesCompanion.as_spymaster(board, variant.name)
    counts = ", ".join(f"{name} {board.sides.count(side)}" for side, name in SIDE_NAMES.items())
    screen.say(f"That is {len(board.board)} cards: {counts}.")
    if doubt := key_doubt(board, edition(variant.name)):
        screen.say(doubt, "yellow")
    if doubt and screen.interactive:
        if not screen.confirm("Hide the key, and start with it anyway?"):
            raise Undo
    elif screen.interactive:
        screen.ask("Press Enter to hide the key, or /undo to type it again.", str)
    screen.hide_secrets()
    return companion


def _ask_for_words(screen: Screen, variant: Variant) -> CodenamesCompanion:
    words = ask_board(screen, variant, whole=variant.name != ANY_BOARD)
    first = screen.confirm("Does your team go first?") if len(words) == variant.cards else None
    return CodenamesCompanion.as_guesser(words, first, variant.name)


def _spymaster_step(
    screen: Screen, companion: CodenamesCompanion, bot: Loading[Agent]
) -> CodenamesCompanion:
    touched = screen.ask(
        "Card touched, pass, or Enter for a clue:"
        if companion.guessing
        else "Card touched, or Enter for a clue:",
        lambda line: [companion.find(card).word for card in parse_cards(line)],
        words=completions(companion.uncovered),
        extra={"pass": lambda: None},
    )
    if touched is None:
        return companion.end_turn()
    for word in dict.fromkeys(touched):
        if not companion.over:
            screen.say(f"{word.upper()}: {SIDE_WORDS[companion.find(word).was or '']}", indent=2)
            companion = companion.cover(word)
    if not touched:
        # A second clue for the same turn would tell the table more than the rules allow.
        if companion.guessing and (screen.interactive or not companion.history[-1].guesses):
            answer = companion.meant[-1]
            screen.say("Your team is still guessing. For a new clue, type pass first.", "dim")
        else:
            with screen.busy("The bot is thinking"):
                companion, answer = companion.give_clue(bot.get(), SystemRandom().getrandbits(48))
        screen.say()
        screen.say(f"Clue: {answer.clue.upper()} {answer.number}", "bold green")
    return companion


def _guesser_step(
    screen: Screen, companion: CodenamesCompanion, bot: Loading[Agent]
) -> CodenamesCompanion:
    def read(line: str) -> str | tuple[str, int | str]:
        """A card comes first: CATCH 22 is no clue, if it is on the board."""
        try:
            return companion.find(line).word
        except InputError as not_a_card:
            try:
                return parse_clue(line)
            except InputError:
                raise InputError(f"{not_a_card} A clue needs its number: sea 2") from None

    typed = screen.ask(
        "Clue and number, or a card they touched:", read, words=completions(companion.uncovered)
    )
    if isinstance(typed, str):
        return _ask_side(screen, companion, typed, "They touched")
    with screen.busy("The bot is thinking"):
        companion, answer = companion.hear_clue(bot.get(), *typed)  # type: ignore[arg-type]
    if answer.unknown:
        screen.say(f"The bot could make nothing of {quoted(answer.unknown)}.", "yellow")
    if answer.ranking:
        screen.say(f"Likeliest: {scored(answer.ranking[: len(answer.guesses) + 2])}", "dim")
    return companion


def _ask_side(
    screen: Screen, companion: CodenamesCompanion, word: str, who: str
) -> CodenamesCompanion:
    screen.say(f"{who} {word.upper()}.", "bold green" if companion.plan else "")
    *others, last = answers = [_ANSWERS[side] for side in sides_of(companion.facts)]
    names = [answer.split()[-1] for answer in answers]
    side = screen.ask(
        f"Was it {', '.join(others)} or {last}? ({'/'.join(name[0] for name in names)})",
        parse_side,
        words=names,
        extra={"pass": lambda: None},
    )
    after = companion.end_turn() if side is None else companion.cover(word, side)
    if companion.plan and not after.plan and not after.over:
        screen.say("The bot stops there." if side == "own" else "The turn is over.")
    return after
