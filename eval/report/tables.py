"""Results as tables of text, which the terminal, Markdown and the web page each lay out."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.text import tidy
from ..lineups import ROLES
from ..pairings import ONE_TEAM_VARIANTS, SELF_PLAY
from ..stats.cross_play import CrossPlay
from ..stats.intervals import Estimate
from ..stats.results import Results, Standing
from .figures import LABELS, Figure

Cell = str | Figure


@dataclass(frozen=True)
class Table:
    title: str
    header: tuple[str, ...]
    rows: list[tuple[Cell, ...]]
    note: str = ""
    kind: str = "plain"  # or leaderboard, rounds, matrix, or detail: a matrix for the page alone


def heading(results: Results) -> str:
    named = results.name not in (results.game, f"{results.game} {results.variant}")
    what = f"{results.game.capitalize()}, {results.variant}"
    return tidy(f"{results.name} ({what})" if named else what)


def subheading(results: Results) -> str:
    format = results.format.replace("round-robin", "round robin").capitalize()
    who = f" of {tidy(results.first_agent)}" if results.format == SELF_PLAY else ""
    partial = f" of {results.planned:,} planned" if results.games < results.planned else ""
    games = f"{_count(results.games, 'game')}{partial} on {_count(results.deals, 'deal')}"
    better = {"single-team": " A lower score is better.", "co-op": " A higher score is better."}
    return f"{format}{who}: {games}. Brackets hold 95% intervals.{better.get(results.variant, '')}"


def tables_of(results: Results) -> Iterator[Table]:
    if results.agents:
        yield from _standings(results)
        yield _differences(results)
    if results.cross_play:
        yield from _cross_play(results, results.cross_play)
    yield _overall(results)
    if by_round := results.interception_by_round:
        rows = [(str(n), Figure("interception", e), f"{e.deals:,}") for n, e in by_round.items()]
        yield Table(
            "Interception by round", ("Round", "Intercepted", "Deals"), [*rows], "", "rounds"
        )
    if results.variant not in ("classic", *ONE_TEAM_VARIANTS):
        ways = [(way.capitalize(), Figure("ending", e)) for way, e in results.endings.items()]
        yield Table("How games ended", ("Ending", "Share of games"), [*ways])
    if results.failures:
        yield _failures(results)
    if results.usage:
        units = sorted({unit for spent in results.usage.values() for unit in spent})
        totals = [
            (tidy(agent), *(f"{spent.get(unit, 0):,}" for unit in units))
            for agent, spent in results.usage.items()
        ]
        yield Table("Usage", ("Agent", *map(tidy, units)), [*totals])


def _overall(results: Results) -> Table:
    figures = results.rates | results.means
    if not figures["forfeit"].value:
        del figures["win_played"]
    labels = LABELS | {"win": f"Games that {tidy(results.first_agent)} won"}
    if results.format == SELF_PLAY:
        labels["win"] = "Wins"
        if same := next((name for name in ("win_starting", "win_white") if name in figures), None):
            labels["win"] = LABELS[same]
            del figures[same]
    rows = [(labels[name], Figure(name, estimate)) for name, estimate in figures.items()]
    return Table("All games", ("Measure", "Result"), [*rows])


def _standings(results: Results) -> Iterator[Table]:
    ranked = sorted(results.agents.items(), key=lambda item: _rank(item[1]))
    forfeits = bool(results.rates["forfeit"].value)

    def table(title: str, names: list[str], note: str = "", kind: str = "plain") -> Table:
        rows: list[tuple[Cell, ...]] = []
        for agent, standing in ranked:
            figures = {"rating": standing.rating or _NOTHING, **standing.rates, **standing.means}
            rows.append((tidy(agent), *(Figure(name, figures[name]) for name in names)))
        return Table(title, ("Agent", *(LABELS[name] for name in names)), rows, note, kind)

    alone = results.variant in ONE_TEAM_VARIANTS
    note = "Ratings are Bradley-Terry: a lead of 400 is odds of ten to one"
    note += " on the better score." if alone else " on winning."
    if forfeits:
        note += " A forfeit is a loss in Wins, and is left out of the ratings."
    names = ["rating", "win", *["score"] * alone, *["forfeit"] * forfeits]
    yield table("Leaderboard", names, note, "leaderboard")
    illegal = ["illegal"] if results.rates["illegal"].value else []
    if results.game == "decrypto":
        yield table("Play", ["interception", "intercepted", "miscommunication", *illegal])
    else:
        yield table("Play", ["words_per_clue", "assassin", *illegal])


_NOTHING = Estimate(0, 0, 0, 0)


def _rank(standing: Standing) -> float:
    return -standing.rating.value if standing.rating else float("inf")


def _differences(results: Results) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for pair in results.differences:
        verdict = "Cannot be told apart" if pair.difference.deals else "No deal played out"
        if pair.better:
            verdict = "A is better" if pair.better == pair.first else "B is better"
        gap = Figure(pair.measure, pair.difference, signed=True)
        rows.append((tidy(pair.first), tidy(pair.second), gap, verdict))
    measure = results.differences[0].measure
    what = "win rate, against the same opponents" if measure == "win" else "score"
    note = f"The difference in {what}, on the same deals."
    if len(rows) > 1:
        note += " No allowance is made for the number of pairs."
    return Table("Paired differences", ("A", "B", "A minus B", "Verdict"), rows, note)


def _cross_play(results: Results, cross: CrossPlay) -> Iterator[Table]:
    giver, receiver = ROLES[results.game][:2]
    main = cross.partnering[0].measure
    rows: list[tuple[Cell, ...]] = [
        (
            tidy(each.agent),
            *(Figure(main, e) for e in (each.with_itself, each.giving, each.receiving)),
            Figure(main, each.gap, signed=True),
        )
        for each in cross.partnering
    ]
    private = ", ".join(tidy(each.agent) for each in cross.partnering if each.better_with_itself)
    note = "The gap is self-play minus play with others, paired by deal. "
    note += (
        f"Better with itself: {private}." if private else "No agent is clearly better with itself."
    )
    header = ("Agent", "With itself", f"As {giver} for others", f"As {receiver} for others", "Gap")
    yield Table(f"Self-play and play with others: {LABELS[main].lower()}", header, rows, note)
    names = [each.agent for each in cross.partnering]
    cells = {(cell.giver, cell.receiver, cell.interceptor): cell.figures for cell in cross.cells}

    def matrix(measure: str, interceptor: str | None, kind: str) -> Table:
        against = "" if interceptor is None else f" against {tidy(interceptor)}"
        rows: list[tuple[Cell, ...]] = [
            (tidy(g), *(Figure(measure, cells[g, r, interceptor][measure]) for r in names))
            for g in names
        ]
        title = f"{LABELS[measure]}{against}: {giver} (rows) by {receiver}"
        return Table(title, ("", *map(tidy, names)), rows, kind=kind)

    for measure in sorted(cross.cells[0].figures, key=lambda name: name != main):
        yield matrix(measure, None, "matrix" if measure == main else "detail")
    if results.game == "decrypto":
        yield from (matrix("win", interceptor, "matrix") for interceptor in names)
        yield from (matrix("intercepted", interceptor, "detail") for interceptor in names)


def _failures(results: Results) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (
            tidy(f"{each.agent} as {each.role}"),
            each.kind,
            f"{each.count:,}",
            tidy(f"Game {each.first_game}: {each.first_detail}")[:160],
        )
        for each in results.failures
    ]
    note = "Three failed tries at one move forfeit the game. An illegal clue takes the penalty."
    return Table("Failures", ("Agent", "Kind", "Count", "First"), rows, note)


def _count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
