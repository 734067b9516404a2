"""The prompts for Duet with real cards."""

from collections.abc import Callable, Iterator
from functools import partial

from .....agents import Agent
from .....engine import EndTurn, GiveClue, Guess, InputError, Options, Pass
from .....engine.games.duet.variants import Identity
from .....engine.variants import Variant
from ....companion import parse_cards
from ....companion.games.duet import (
    BOT,
    PERSON,
    SIDE_COUNTS,
    DuetAction,
    DuetCompanion,
    DuetMove,
    Finish,
    marked,
)
from ...board_prompts import ask_board, completions
from ...drawing import quoted
from ...hints import show_clues
from ...loading import Loading
from ...per_game import RealCards
from ...screen import Screen
from .board import both_sides
from .prompts import HELP, ask_move

_INITIALS: dict[Identity, str] = {"agent": "a", "bystander": "b", "assassin": "x"}
_CALLED = {"agent": "an agent", "bystander": "a bystander", "assassin": "an assassin"}
_RESULTS = {
    "agents": "You both win: every agent is found.",
    "assassin": "You both lose: that was an assassin.",
    "time": "You both lose: that guess in sudden death missed.",
}


class DuetRealCards(RealCards[DuetCompanion]):
    jobs = ("duet",)

    def set_up(self, screen: Screen, job: str, variant: Variant) -> DuetCompanion:
        screen.say("The bot is your partner. Give the cards row by row, as you see them.")
        words = ask_board(screen, variant, whole=True)
        options = screen.ask(
            "Options, such as tokens=10 mistakes=4 (Enter for none):",
            lambda line: Options.parse(line.replace(",", " ").split(), among=variant.options),
        )
        screen.say("The bot can deal a key, and show you your side. Or use a real key card:")
        screen.say("then someone else must type the bot's side, while you look away.")
        if screen.choose("Deal or card?", ("deal", "card")) == "deal":
            return DuetCompanion.with_dealt_key(words, options)
        screen.holds_secrets = True
        agents, assassins = _ask_for_side(screen, words)
        if screen.interactive:
            screen.ask("Press Enter to hide the key, or /undo to start again.", str)
        screen.hide_secrets()
        return DuetCompanion.with_key_card(words, agents, assassins, options)

    def cards(self, companion: DuetCompanion) -> tuple[str, ...]:
        return companion.words

    def help(self, companion: DuetCompanion) -> tuple[str, ...]:
        if companion.person_side:
            return HELP
        return (*HELP, "finished tells the bot that every agent on your side is covered.")

    def step(self, screen: Screen, companion: DuetCompanion, bot: Loading[Agent]) -> DuetCompanion:
        def thinking(move: Callable[[Agent], DuetCompanion]) -> DuetCompanion:
            with screen.busy("The bot is thinking"):
                return move(bot.get())

        def play(action: DuetAction) -> DuetCompanion:
            return thinking(lambda agent: companion.play(agent, action))

        extra = {"finished": lambda: play(Finish())} if companion.may_finish else {}
        if companion.touching:
            screen.say(f"The bot touches {companion.touching.upper()}.", "bold green")
            after = screen.ask(
                "On your side, is it an agent, a bystander or an assassin? (a/b/x)",
                lambda line: thinking(partial(companion.tell, was=_identity(line))),
                words=tuple(SIDE_COUNTS),
                extra=extra,
            )
        else:
            screen.say()
            hand_over = partial(thinking, companion.hand_over)
            after = ask_move(screen, companion.view, play, hand_over, extra)
        for line in _news(companion, after):
            screen.say(line)
        if after.unknown and not companion.unknown:
            screen.say(f"The bot could make nothing of {quoted(after.unknown)}.", "yellow")
        if after.may_finish and after.view.agents_left < companion.view.agents_left:
            screen.say("Once every agent on your side is covered, type finished.", "dim")
        return after

    def say_result(self, screen: Screen, companion: DuetCompanion) -> None:
        outcome = companion.view.outcome
        assert outcome
        screen.say(f"{_RESULTS[outcome.reason]} Score: {outcome.score}.", "bold")

    def show_secrets(self, screen: Screen, companion: DuetCompanion, bot: Loading[Agent]) -> None:
        names = {PERSON: "Your", BOT: "The bot's"}
        screen.show(both_sides(companion.view, {names[t]: s for t, s in companion.sides.items()}))
        if companion.meant:
            screen.heading("What the bot meant")
            show_clues(screen, companion.meant)


def _ask_for_side(screen: Screen, words: list[str]) -> tuple[list[str], list[str]]:
    def ask(identity: Identity, earlier: dict[str, Identity]) -> dict[str, Identity]:
        return screen.ask(
            f"The {SIDE_COUNTS[identity]} {identity}s on the bot's side, with commas:",
            lambda line: marked(words, earlier, identity, parse_cards(line)),
            words=completions(words),
            free_text=True,
            secret=True,
        )

    agents = ask("agent", {})
    return list(agents), [word for word in ask("assassin", agents) if word not in agents]


def _identity(line: str) -> Identity:
    typed = line.lower()
    for identity, initial in _INITIALS.items():
        if typed in (identity, initial):
            return identity
    raise InputError("Answer agent, bystander or assassin (a, b or x).")


def _news(before: DuetCompanion, after: DuetCompanion) -> Iterator[str]:
    for move in after.moves[len(before.moves) :]:
        if told := _told(move):
            yield told
    if BOT in after.view.finished and BOT not in before.view.finished and not after.over:
        yield "Every agent on the bot's side is found."


def _told(move: DuetMove) -> str | None:
    match move.action, move.team == BOT:
        case Guess(word), by_bot if move.was:
            return f"{'The bot touches ' * by_bot}{word.upper()}: {_CALLED[move.was]}."
        case GiveClue(clue, number), True:
            return f'The bot gives "{clue}" for {number}.'
        case EndTurn(), True:
            return "The bot stops there."
        case Pass(), True:
            return "The bot passes, and will give no more clues."
    return None
