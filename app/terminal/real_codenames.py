"""The prompts for Codenames with real cards."""

from functools import partial
from random import SystemRandom

from ...agents import Agent
from ...agents.requests import Side
from ...engine import InputError
from ...engine.rules import variant_of
from ...engine.text import text_key
from ..companion import CodenamesTable, parse_cards, parse_clue, parse_side
from ..companion.board_text import board_of, check_card
from ..companion.labels import SIDE_NAMES, side_named
from .drawing import quoted
from .hints import SIDE_WORDS, scored, show_clues
from .loading import Loading
from .screen import Screen

HELP = {
    "spymaster": (
        "Press Enter when it is your team's turn, and the bot gives a clue.",
        "Type each card that either team touches (Tab completes it), and pass if your team stops.",
    ),
    "guesser": (
        "Type your spymaster's clue and number, such as: sea 2",
        "Type each card that the other team touches (Tab completes it).",
    ),
}
VERDICTS = {
    "won": "All your agents are covered: your team wins.",
    "lost": "All their agents are covered: the other team wins.",
    "assassin": "That was the assassin: the team that touched it loses.",
    None: "Every card is covered.",
}


def ask_for_key(screen: Screen) -> CodenamesTable:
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

    while missing := [side for side in SIDE_NAMES if side not in key]:
        prompt = f"{SIDE_NAMES[missing[0]].capitalize()}:"
        screen.ask(prompt, partial(file_under, missing[0]), free_text=True, secret=True)
    board = board_of([(card, side) for side, cards in key.items() for card in cards])
    counts = ", ".join(f"{name} {board.sides.count(side)}" for side, name in SIDE_NAMES.items())
    screen.say(f"That is {len(board.board)} cards: {counts}.")
    if screen.interactive:
        screen.ask("Press Enter to hide the key, or /undo to type it again.", str)
    screen.hide_secrets()
    return CodenamesTable.as_spymaster(board)


def ask_for_words(screen: Screen) -> CodenamesTable:
    screen.say("Type the board with commas between the cards, on one line or several.")
    words: list[str] = []

    def add(line: str) -> bool:
        cards = parse_cards(line)
        if len(words + cards) > 1 or not cards:
            CodenamesTable.as_guesser(words + cards)
        words.extend(cards)
        return bool(cards) and len(words) < variant_of("codenames").cards

    while screen.ask(
        f"Cards ({len(words)} so far; Enter ends):" if words else "Cards:", add, free_text=True
    ):
        pass
    first = (
        screen.confirm("Does your team go first?")
        if len(words) == variant_of("codenames").cards
        else None
    )
    return CodenamesTable.as_guesser(words, first)


def step(screen: Screen, table: CodenamesTable, bot: Loading[Agent]) -> CodenamesTable:
    if table.plan:
        return _ask_side(screen, table, table.plan[0], "The bot touches")
    if left := table.remaining:
        screen.say(f"Left: ours {left.own}, theirs {left.opponent}.", "dim")
    if table.role == "guesser":
        return _guesser_step(screen, table, bot)
    touched = screen.ask(
        "Card touched, pass, or Enter for a clue:"
        if table.guessing
        else "Card touched, or Enter for a clue:",
        lambda line: [table.find(card).word for card in parse_cards(line)],
        words=table.uncovered,
        extra={"pass": lambda: None},
    )
    if touched is None:
        return table.end_turn()
    for word in dict.fromkeys(touched):
        if not table.over:
            screen.say(f"{word.upper()}: {SIDE_WORDS[table.find(word).was or '']}", indent=2)
            table = table.cover(word)
    if not touched:
        if table.guessing and not table.history[-1].guesses:
            # A second clue for the same turn would tell the table more than the rules allow.
            answer = table.meant[-1]
            screen.say("No card has been touched yet. For a new clue, type pass first.", "dim")
        else:
            with screen.busy("The bot is thinking"):
                table, answer = table.give_clue(bot.get(), SystemRandom().getrandbits(48))
        screen.say()
        screen.say(f"Clue: {answer.clue.upper()} {answer.number}", "bold green")
    return table


def _guesser_step(screen: Screen, table: CodenamesTable, bot: Loading[Agent]) -> CodenamesTable:
    def read(line: str) -> str | tuple[str, int | str]:
        """A card comes first: CATCH 22 is no clue, if it is on the board."""
        try:
            return table.find(line).word
        except InputError as not_a_card:
            try:
                return parse_clue(line)
            except InputError:
                raise InputError(f"{not_a_card} A clue needs its number: sea 2") from None

    typed = screen.ask("Clue and number, or a card they touched:", read, words=table.uncovered)
    if isinstance(typed, str):
        return _ask_side(screen, table, typed, "They touched")
    with screen.busy("The bot is thinking"):
        table, answer = table.hear_clue(bot.get(), *typed)  # type: ignore[arg-type]
    if answer.unknown:
        screen.say(f"The bot could make nothing of {quoted(answer.unknown)}.", "yellow")
    if answer.ranking:
        screen.say(f"Likeliest: {scored(answer.ranking[: len(answer.guesses) + 2])}", "dim")
    return table


def _ask_side(screen: Screen, table: CodenamesTable, word: str, who: str) -> CodenamesTable:
    screen.say(f"{who} {word.upper()}.", "bold green" if table.plan else "")
    side = screen.ask(
        "Was it ours, theirs, a bystander or the assassin? (o/t/b/a)",
        parse_side,
        words=("ours", "theirs", "bystander", "assassin"),
        extra={"pass": lambda: None},
    )
    after = table.end_turn() if side is None else table.cover(word, side)
    if table.plan and not after.plan and not after.over:
        screen.say("The bot stops there." if side == "own" else "The turn is over.")
    return after


def show_meanings(screen: Screen, table: CodenamesTable) -> None:
    if table.meant:
        screen.heading("What the bot meant")
        show_clues(screen, table.meant)
