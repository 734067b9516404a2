"""`cluesmith practice`: the debrief, and progress over time."""

from pathlib import Path

from rich.text import Text

from ...agents.chances import percent
from ...engine.codes import format_code
from ..practice import Debrief, describe_leak, describe_result, describe_safer
from ..practice.debrief import SlotBelief
from ..practice.results import Stretch, progress, read_results
from ..practice.rounds import Reading
from .drawing import bar, grid
from .games.decrypto.sheets import slot_table
from .screen import Screen, plain


def show_debrief(screen: Screen, debrief: Debrief) -> None:
    screen.heading("Debrief")
    screen.say(describe_result(debrief), "bold green" if debrief.won else "bold red")
    screen.say()
    whose, who = ("Their", "a bot in your seat") if debrief.reverse else ("Your", "the interceptor")
    screen.say(f"{whose} clues, and what {who} then took each keyword for (* right):")
    table = slot_table([slot.keyword for slot in debrief.slots], lines=True)
    for at, report in enumerate(debrief.rounds):
        table.add_row(str(report.round), *(_cell(slot.beliefs[at]) for slot in debrief.slots))
    screen.show(table)
    if debrief.reverse:
        _show_comparison(screen, debrief)
    for title, lines in (
        ("Leaked most", describe_leak(debrief)),
        ("Safer", describe_safer(debrief)),
    ):
        if lines:
            screen.show("", Text.assemble((f"{title}: ", "bold cyan"), plain(lines[0], "bold")))
            for line in lines[1:]:
                screen.say(line, indent=2)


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
    for file in unread:
        screen.say(f"Left out, as damaged or from a later version: {file}", "yellow")


def _figures(stretch: Stretch) -> tuple[str, ...]:
    share = stretch.intercepted / max(1, stretch.open_rounds)
    return (
        f"{stretch.won} of {stretch.last - stretch.first + 1}",
        f"{stretch.miscommunicated} of {stretch.rounds}",
        f"{bar(share)} {share:4.0%}  {stretch.intercepted} of {stretch.open_rounds}",
    )
