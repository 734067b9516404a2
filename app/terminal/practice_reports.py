"""`cluesmith practice`: the debrief, and progress over time."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.text import Text

from ...agents.chances import percent
from ...engine.codes import format_code
from ..practice import (
    Debrief,
    Finding,
    advice,
    describe_result,
    describe_suggestion,
    turning_points,
)
from ..practice.beliefs import SlotBelief
from ..practice.results import Result, Stretch, progress, read_results, suggestion
from ..practice.rounds import Reading
from .drawing import bar, grid
from .games.decrypto.sheets import slot_table
from .screen import Screen, plain

_TONES = {"good": "bold green", "bad": "bold red", "plain": "bold cyan"}


def show_debrief(screen: Screen, debrief: Debrief) -> None:
    screen.heading("Debrief")
    screen.say(describe_result(debrief), "bold green" if debrief.won else "bold red")
    _show_findings(screen, turning_points(debrief))
    _show_findings(screen, advice(debrief))
    screen.say()
    screen.say(
        "Their clues, and what a bot in your seat then took each keyword for (* right):"
        if debrief.reverse
        else "Your clues, and what the interceptor then took each keyword for (* right):"
    )
    table = slot_table([slot.keyword for slot in debrief.slots], lines=True)
    for at, report in enumerate(debrief.rounds):
        table.add_row(str(report.round), *(_cell(slot.beliefs[at]) for slot in debrief.slots))
    screen.show(table)
    if debrief.reverse:
        _show_comparison(screen, debrief)


def _show_findings(screen: Screen, findings: Iterable[Finding]) -> None:
    for finding in findings:
        screen.say()
        screen.say(finding.title, _TONES[finding.tone])
        for line in finding.lines:
            screen.say(line, indent=2)


def show_suggestion(screen: Screen, results: Sequence[Result]) -> None:
    if not (next_game := suggestion(results)):
        return
    screen.say()
    screen.say(describe_suggestion(next_game), "bold")
    if next_game.step != "stay":
        flags = f"--level {next_game.level} --variant {next_game.variant}"
        screen.say(f"cluesmith practice {flags}{' --reverse' * next_game.reverse}", indent=2)


def show_shared(screen: Screen, shared: str) -> None:
    screen.heading("Your result, which spoils nothing")
    for line in shared.splitlines():
        screen.say(line)


def _cell(belief: SlotBelief) -> Text:
    clue = plain(f'"{belief.clue}"' if belief.clue else "")
    if not belief.likeliest:
        return clue
    best = belief.likeliest[0]
    text = f"{'*' * best.right}{best.word.upper()} {'' if best.p is None else percent(best.p)}"
    style = "bold red" if best.right else "yellow" if belief.clue else "dim"
    return Text("\n").join([clue, plain(text, style)])


def _show_comparison(screen: Screen, debrief: Debrief) -> None:
    def guess(reading: Reading) -> Text:
        fate, style = ("caught", "green") if reading.right else ("missed", "")
        return plain(f"{format_code(reading.guess)} {fate}", style)

    table = grid("Round", "Code", "You", "A bot in your seat")
    for report, bot in zip(debrief.rounds, debrief.bot_in_your_seat, strict=True):
        if report.interceptor and bot:
            code = format_code(report.code)
            table.add_row(str(report.round), code, guess(report.interceptor), guess(bot))
    screen.show("", table)


def show_stats(screen: Screen, folder: Path) -> None:
    results, unread = read_results(folder)
    if not results:
        screen.say("No results yet. Finish a game of 'cluesmith practice' first.")
    for kind in progress(results):
        seat = "Intercepting" if kind.reverse else "Encrypting"
        screen.heading(f"{seat}, {kind.level}, {kind.variant}")
        aim = "higher" if kind.reverse else "lower"
        table = grid("Games", "Until", "Won", "Misread", f"Intercepted ({aim} is better)")
        for stretch in kind.stretches:
            games = "-".join(map(str, sorted({stretch.first, stretch.last})))
            table.add_row(games, stretch.until.isoformat(), *_figures(stretch))
        table.add_row("All", "", *_figures(kind.total), style="bold")
        screen.show(table)
    show_suggestion(screen, results)
    for file in unread:
        screen.say(f"Left out, as damaged or from a later version: {file}", "yellow")


def _figures(stretch: Stretch) -> tuple[str, ...]:
    share = stretch.intercepted / max(1, stretch.open_rounds)
    return (
        f"{stretch.won} of {stretch.last - stretch.first + 1}",
        f"{stretch.miscommunicated} of {stretch.rounds}",
        f"{bar(share)} {share:4.0%}  {stretch.intercepted} of {stretch.open_rounds}",
    )
